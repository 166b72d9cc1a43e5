## The home screen

pug-party-page-on-phones = On our phones
pug-party-page-computers = Computer players
pug-party-page-no-computers = None
pug-party-page-who-starts = Who starts?
pug-party-page-deck = Deck
pug-party-page-the-deck = The deck
pug-party-page-deck-size = { $cards } cards, for up to { $most } players.
pug-party-page-deck-hint = Is your box different? Load a CSV file or a workbook with the columns “card” and “count”, such as 7,4 and MegaPug,2.
pug-party-page-deck-load = Load a deck
pug-party-page-deck-usual = Use the usual deck
pug-party-page-deck-too-large = { $file } is too large for a deck. Save just the cards and counts, as CSV.

## Cards

pug-party-page-times = ×{ $count }
pug-party-page-several = { $count } × { $card }
pug-party-page-face-down = a card, face down
pug-party-page-table-cards = face up: { $up }; blind: { $blind }
pug-party-page-pile = Pile
pug-party-page-cleared =
    { $by ->
       *[burn] Burnt!
        [megapug] Cleared!
    }
pug-party-page-one-more = One more burns it
pug-party-page-going =
    { $direction ->
       *[up] Going up
        [down] Going down
    }
pug-party-page-need = { CAPITAL($need) }

## The players

pug-party-page-holds =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
pug-party-page-in-hand =
    { $note ->
        [computer] { $count } in hand · computer
        [away] { $count } in hand · no phone
       *[none] { $count } in hand
    }
pug-party-page-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
pug-party-page-out = Out, { pug-party-page-place }
pug-party-page-last-place = Loses
pug-party-page-stand-in = Let a computer play
pug-party-page-take-back = Take the seat back

## The banner

pug-party-page-starts = { $player } starts
pug-party-page-how-to-start =
    { $mode ->
        [real] Lay any card, and say it: “seven”, “two sevens”, “MegaPug”.
       *[dealt] Tap any of your cards, or say it: “seven”, “two sevens”, “MegaPug”.
    }
pug-party-page-lays =
    { $out ->
        [yes] { $player } lays { $cards }, and is out!
       *[no] { $player } lays { $cards }
    }
pug-party-page-passes = { $player } passes
pug-party-page-takes = { $player } takes the pile
pug-party-page-unsure = { $player }: what was that?
pug-party-page-refused = Not allowed, { $player }
pug-party-page-loses = { $player } loses
pug-party-page-first-out = { $player } was the first out.
pug-party-page-new-game = New game
pug-party-page-put-right = Put it right:
pug-party-page-correct-to = Correct it to { $play }
pug-party-page-correct-to-pick-up = Correct it to a pick-up
pug-party-page-allow = Allow it
pug-party-page-refuse = Refuse it

## Playing

pug-party-page-may-be-laid = What may be laid
pug-party-page-next = Next
pug-party-page-lay = Lay { $cards }
pug-party-page-pick-a-card = Pick a card
pug-party-page-pick-up = Pick up
pug-party-page-pick-up-pile = Pick up the pile
pug-party-page-pass = Pass
pug-party-page-turn-blind = Turn a blind card
pug-party-page-hope = Turn one, and hope!
pug-party-page-your-cards = Your cards

## A phone

pug-party-page-source =
    { $source ->
       *[hand] Your hand
        [up] Your face-up cards
        [blind] Your blind cards
    }
pug-party-page-for-later = For later
pug-party-page-your-turn = Your turn!
pug-party-page-their-turn = { $player }’s turn
pug-party-page-computer-plays = A computer plays for you
pug-party-page-you-are-out = You are out, { pug-party-page-place }!
pug-party-page-you-came = You came { pug-party-page-place }!
pug-party-page-you-lose = You lose this time

## The last plays

pug-party-page-plays = Plays
pug-party-page-last-plays = The last plays
pug-party-page-numbered = { $turn }. { $headline }
pug-party-page-hear = Hear it
pug-party-page-overrule = Overrule
pug-party-page-go-back = Go back to play { $turn }?
pug-party-page-go-back-text = The game goes on from that play, and the later ones no longer count. Undo brings them back.

## Counting the cards

pug-party-page-counts = Counts
pug-party-page-count-cards = Count the cards
pug-party-page-count-deck = Cards in the deck
pug-party-page-count-head =
    { $source ->
       *[hand] In hand
        [up] Face up
        [blind] Blind
    }
pug-party-page-count-of =
    { $source ->
       *[hand] { $player }: in hand
        [up] { $player }: face up
        [blind] { $player }: blind
    }
pug-party-page-set-counts = Set the counts

## How to play

pug-party-page-help = How to play
pug-party-page-help-aim = Shed your hand, then your face-up cards, then your blind ones. Whoever is left with cards loses.
pug-party-page-help-numbers = Match the top number or beat it. Cards of one kind may go together. Then draw back up to three.
pug-party-page-help-burn = Four of a kind on top burn the pile. Go again, or say “pass”.
pug-party-page-help-poop = Poop goes on anything. Any card may follow, going up.
pug-party-page-help-breakdancer = BreakDancer goes on anything, and turns the direction. The number under it still counts.
pug-party-page-help-megapug = MegaPug goes on anything, and clears the pile. Go again.
pug-party-page-help-words = Say what you lay: “seven”, “two sevens”, “MegaPug”. If nothing fits, say “pick up”. “No, one seven” puts a play right. Say “{ $referee }”, and then “undo”, “pause”, “go on”, “fair”, “foul”, “replay” or “again”.
pug-party-page-help-real = With real cards you can also say “{ $referee }”, and then “Ben’s turn”, “Ben takes it”, “Ben is out”, “Ben has two in hand” or “the deck is empty”.
pug-party-page-help-blind = Deal each player three blind cards, face down. Nobody looks.
pug-party-page-help-up = Lay three more face up on top of them.
pug-party-page-help-hand = Deal three for the hand, which only you see.
pug-party-page-help-deck = The rest is the deck. The first player starts a pile beside it.
pug-party-page-help-table-cards = If nothing fits, pick up the pile. When the deck and your hand are gone, play your face-up cards one at a time, and last the blind ones. A blind card that does not fit goes into your hand with the pile.

## Practice

pug-party-page-level = How well they play
pug-party-page-level-name =
    { $level ->
        [easy] Easy
        [hard] Hard
       *[normal] Normal
    }
pug-party-page-against = Play the computer
pug-party-page-against-text = A whole game, with your hand on this screen. It counts for no evening.
pug-party-page-drill = What can go on this?
pug-party-page-drill-text = A synthetic voice lays a card, and you answer aloud. What you miss comes back.
