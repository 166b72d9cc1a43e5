parrattle-title = Parrattle
parrattle-tagline = Turn a card and call it. The laptop says who takes the pile.

# A colour, an animal or a call.
parrattle-word =
    { $word ->
        [blue] blue
        [yellow] yellow
        [green] green
        [purple] purple
        [red] red
        [parrot] parrot
        [gorilla] gorilla
        [tiger] tiger
        [parra-blue] parra-blue
        [parra-yellow] parra-yellow
        [parra-green] parra-green
        [parra-purple] parra-purple
        [parra-red] parra-red
        [parrattle] parrattle
        [cluck] cluck
       *[other] { $word }
    }
# A call within a sentence, as it is written and as it is spoken.
parrattle-quoted =
    { $word ->
        [cluck] a cluck
       *[other] "{ parrattle-word }"
    }
parrattle-spoken =
    { $word ->
        [cluck] a cluck
       *[other] { parrattle-word }
    }
parrattle-colour-card = colour card
parrattle-card =
    { $bubble ->
        [yes] { $colour } { $animal } { $hat } hat bubble
       *[no] { $colour } { $animal } { $hat } hat
    }
parrattle-verdict =
    { $verdict ->
        [fair] Fair.
        [foul] Foul.
       *[unsure] Unsure.
    }

## What the table is waiting for

parrattle-prompt-ready = { $player }, turn a card.
parrattle-prompt-call = { $player }'s call.
parrattle-prompt-turn = { $player }'s turn.
parrattle-prompt-swap = { $player }, which colour goes out?
parrattle-prompt-unsure = Was that fair or a foul?
parrattle-prompt-between = { $player } starts the next round.
parrattle-prompt-over = { $player } wins!

## House rules

parrattle-rule-limit = Seconds from the card to the start of the call
parrattle-rule-limit-value = { $value } s
parrattle-rule-stutters = A stutter is a foul
parrattle-rule-fillers = An "um" is a foul
parrattle-rule-strict = Any other word is a wrong call
parrattle-rule-identical-animals = Two of the same animal are called by name, and parrots can start a race
parrattle-rule-tie = Seconds within which the slowest in a race tie
parrattle-rule-tie-value = { $value } s
parrattle-rule-buzzers = A race is run on buzzers, a key for each player
parrattle-rule-cards-each = Cards dealt to each player; 0 shares out the whole deck
parrattle-rule-cards-each-value =
    { $value ->
        [0] all
       *[other] { $value }
    }
