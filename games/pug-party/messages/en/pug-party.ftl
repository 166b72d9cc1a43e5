pug-party-title = Pug Party
pug-party-tagline = Say what you lay. The laptop keeps the pile, the turn and the count.
pug-party-rule-must-play = A player who can play may not pick up
pug-party-robot = Robot { $number }

## Cards. $card is a number from 1 to 10, or poop, breakdancer or megapug. Records hold these ids and their values.

# As it is printed on the card. The page also shows real cards that are unknown.
pug-party-card =
    { $card ->
        [poop] Poop
        [breakdancer] BreakDancer
        [megapug] MegaPug
        [unknown] unknown
       *[number] { $card }
    }
pug-party-word =
    { $card ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[special] { pug-party-card }
    }
pug-party-plural =
    { $card ->
        [6] sixes
       *[other] { pug-party-word }s
    }
pug-party-cards =
    { $count ->
        [1]
            { $card ->
                [8] an eight
               *[other] a { pug-party-word }
            }
        [2] two { pug-party-plural }
        [3] three { pug-party-plural }
        [4] four { pug-party-plural }
        [5] five { pug-party-plural }
        [6] six { pug-party-plural }
        [7] seven { pug-party-plural }
        [8] eight { pug-party-plural }
        [9] nine { pug-party-plural }
        [10] ten { pug-party-plural }
       *[other] { $count } { pug-party-plural }
    }
pug-party-unheard-card = a card
pug-party-act =
    { $act ->
        [pass] pass
        [blind] blind
       *[pick_up] pick up
    }

## What the pile takes. Records hold the three needs.

pug-party-need-any = any card
pug-party-need-another = another { $number }
pug-party-need-from =
    { $direction ->
       *[up] { $number } or higher
        [down] { $number } or lower
    }
pug-party-prompt =
    { $over ->
        [yes] { $player } loses.
       *[no] { $player }: { $need }.
    }

## Refusals

pug-party-no-room =
    { $limit ->
        [table] The table has room for at most { $most } players, not { $count }: each is dealt { $each } cards.
       *[deck] A deck of { $cards } cards has room for at most { $most } players, not { $count }: each is dealt { $each } cards.
    }
pug-party-too-few = Pug Party needs at least { $least } players. Add another.
pug-party-real-computer = A computer cannot hold real cards. Let the referee deal, or play without one.
pug-party-no-such-play = "{ $text }" is no play. A play is like "7 7" or "pick up".
pug-party-no-cards-left = Somebody must still have cards. Count at least one.
pug-party-cannot-allow = That cannot be allowed. { $why }
