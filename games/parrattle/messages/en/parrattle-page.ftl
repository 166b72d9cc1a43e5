## The first screen

parrattle-page-dealt = On the screen
parrattle-page-who-starts = Who starts?
parrattle-page-which-forbidden = Which two colours are forbidden?
parrattle-page-watch = I hear forbidden colours, stutters, “um”s and long thinks. I cannot see the cards, so watch for wrong colours, missed pairs of animals and missed speech bubbles yourselves.

## Cards and calls

parrattle-page-card-caption = { $colour } · { $hat } hat
parrattle-page-card-back = a card, face down
parrattle-page-pawn = { $colour } pawn
parrattle-page-pad = Tap a call
parrattle-page-sound =
    { $kind ->
        [filler] um…
        [stutter] a stutter
        [noise] a noise
       *[other] talk
    }

## The table

parrattle-page-replay = Replay
parrattle-page-overrule = Overrule
parrattle-page-cards =
    { $estimated ->
        [yes] about { parrattle-page-cards-exactly }
       *[no] { parrattle-page-cards-exactly }
    }
parrattle-page-cards-exactly =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
parrattle-page-count =
    { $estimated ->
        [yes] ≈{ $count }
       *[no] { $count }
    }
parrattle-page-forbidden = Forbidden
parrattle-page-maybe-forbidden = { $colour }?
parrattle-page-what-was-heard = What was heard
parrattle-page-heard =
    { $sure ->
        [no] Perhaps
       *[yes] Heard
    }
# It stands over a player's name, or over "Parrattle!" in a race.
parrattle-page-lead =
    { $phase ->
        [between] Next to play
        [race] Everyone shouts
        [over] The winner is
       *[other] It is the turn of
    }
parrattle-page-shout = Parrattle!
parrattle-page-last-calls = The last calls
parrattle-page-right-call = Right call?
parrattle-page-pawns = Pawns
parrattle-page-pawns-title = The pawns
parrattle-page-pile = Pile
parrattle-page-pile-title = Who takes the pile?
parrattle-page-winner = Winner
parrattle-page-winner-title = Who has no cards left?

## The banner

parrattle-page-starts = { $player } starts
parrattle-page-first-hint = Call the animal’s colour. If that is forbidden, call the hat’s. If both are, cluck!
parrattle-page-turn = { $player }: turn a card
parrattle-page-call-it = { $player }, call it!
parrattle-page-just-play = Just play: I follow the rounds by ear. Watch the cards yourselves.
parrattle-page-between = Whoever opens the next round took the pile.
parrattle-page-start-round = Start the round
parrattle-page-end-round = End the round
parrattle-page-round-on = The round is on
parrattle-page-wrong-player = Wrong player? Tap the right name, or say “{ $referee }”, the name and “next”.
parrattle-page-fair = Fair
parrattle-page-foul = Foul
parrattle-page-headline =
    { $verdict ->
        [fair] Fair, { $player }!
        [foul] A foul by { $player }
       *[unsure] { $player }: fair or foul?
    }
parrattle-page-heard-call = Heard { $call }
parrattle-page-missed-call = A call went unheard
parrattle-page-probably = A foul, probably by { $player }
parrattle-page-takes =
    { $count ->
        [1] { $players } takes the pile
       *[other] { $players } share the pile
    }
parrattle-page-goes-in = Fair! In goes { $colour }
parrattle-page-which-swap = Which pawns swap?
parrattle-page-which-out = Which pawn goes out? Say “{ $colour } out”, or tap it.
parrattle-page-out = { $out } out
parrattle-page-in-and-out = { $into } in, { $out } out
parrattle-page-wins = { $player } wins!
parrattle-page-wins-text =
    { $mode ->
        [real] Not a card left. For another game, deal and say “{ $referee }, again”.
       *[dealt] Not a card left. Well called!
    }
parrattle-page-has-won = Has { $player } won?
parrattle-page-has-won-text = If so, say “{ $referee }, { $player } wins”. If not, just play on.
parrattle-page-again = Again
parrattle-page-new-game = New game

## The race

parrattle-page-who-slowest = Who was slowest?
parrattle-page-was-slowest = Was { $player } slowest?
parrattle-page-last-to-buzz = The last to buzz takes the pile.
parrattle-page-last-to-shout = The last to shout “parrattle” takes the pile.
parrattle-page-few-microphones = I have only { $count } microphones, so you decide.
parrattle-page-shout-time = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) }
parrattle-page-one-shout = Only one shout could be made out, at { $times } s.
parrattle-page-shouts = Shouts began at { $times } s.
parrattle-page-shouts-like = { parrattle-page-shouts } The last sounded like { $player }.
parrattle-page-tie = A tie
parrattle-page-or-tie = Or was it a tie?
parrattle-page-share = They share it
parrattle-page-last-shout = Last shout
parrattle-page-no-race = No race
parrattle-page-buzzers = Buzzers
parrattle-page-buzzer = { $player }’s buzzer

## The photo finish

parrattle-page-finish = Photo finish
parrattle-page-finish-heading = { $turn }. { $headline }
parrattle-page-finish-turn = Turn { $turn }
parrattle-page-finish-before = The turn before
parrattle-page-finish-after = The turn after
parrattle-page-no-clock = { $why } No clock ran in this turn.
parrattle-page-uphold = Uphold
parrattle-page-or-slowest = Or the slowest was
parrattle-page-it-was =
    { $fair ->
        [yes] It was fair
       *[no] It was a foul
    }
parrattle-page-overturn =
    { $fair ->
        [yes] Overturn: it was fair
       *[no] Overturn: it was a foul
    }
parrattle-page-go-back = Go back to turn { $turn }?
parrattle-page-go-back-text = The game goes on from that turn, and the later ones may no longer count. Undo brings them back.

## An argument about the right call

parrattle-page-argument = What was the right call?
parrattle-page-played-card = The card that was played
parrattle-page-other-card = The card on the other pile
parrattle-page-no-card = none
parrattle-page-animal = Animal
parrattle-page-hat = Hat
parrattle-page-bubble = Speech bubble
parrattle-page-before = The call before
parrattle-page-before-legend = The call before it, for a speech bubble
parrattle-page-before-none = none: a new round
parrattle-page-due = The right call:
# It stands between two calls that are both right.
parrattle-page-due-or = or

## A dropped recording

parrattle-page-dispute = Dispute
parrattle-page-dispute-title = Settle a dispute
parrattle-page-drop = Drop a voice memo or a video here, and I will time any call in it.
parrattle-page-drop-choose = Choose a file
parrattle-page-drop-private = It stays on this computer, and my copy is deleted when you close this.
parrattle-page-drop-too-large = { $file } is over { $gigabytes } GB. Trim it on the phone first.
parrattle-page-drop-unread = { $file } could not be read. Drop one recording, not a folder.
parrattle-page-drop-opening = Opening { $file }…
parrattle-page-drop-listening = Listening…
parrattle-page-moment = Moment
parrattle-page-moment-hint = { $file }: stop where the card is shown. You can move the mark afterwards.
parrattle-page-moment-field = The card is shown at
parrattle-page-moment-limit = Limit
parrattle-page-moment-time = Time the call
parrattle-page-moment-title = { $file } at { $moment }
parrattle-page-moment-another = Pick another moment

## How to play

parrattle-page-help = How to play
parrattle-page-help-intro = Turn a card and call it at once. A slip, an “um” or a long think takes the pile. The first with no cards wins.
parrattle-page-help-colour = Call the animal’s colour.
parrattle-page-help-hat = Is that colour forbidden? Call the hat’s.
parrattle-page-help-cluck = Both forbidden? Cluck your tongue, once.
parrattle-page-help-animal = Two of the same animal? Name it.
parrattle-page-help-bubble = A speech bubble copies the last call.
parrattle-page-help-parra = “Parra-” and a colour that is neither forbidden nor showing. Then swap a pawn.
parrattle-page-help-race = Two parrots and a bubble: all shout. The slowest loses.
parrattle-page-help-real-commands = With real cards, “{ $referee }” can also be followed by “Ben takes it”, “Ben was slowest”, “Ben’s turn”, “Ben wins”, “red and green”, “end round” or “again”.
parrattle-page-help-commands = You have the last word. Say “{ $referee }”, and then “undo”, “pause”, “go on”, “fair”, “foul”, “next” or “replay”.
parrattle-page-help-deal = Shuffle, and share out all the cards face down. Nobody looks at theirs.
parrattle-page-help-pawns = Stand two pawns in the middle. Their colours are forbidden.
parrattle-page-help-piles = Going clockwise, turn your top card onto two piles, left and right by turns.
parrattle-page-if-moved =
    With the card moved: { $verdict ->
        [fair] fair, { $player }
        [foul] a foul by { $player }
       *[unsure] not sure about { $player }
    }
parrattle-page-measuring = Measuring the network’s delay…
parrattle-page-delay = Your buzzer for the race, timed to ± { $milliseconds } ms
