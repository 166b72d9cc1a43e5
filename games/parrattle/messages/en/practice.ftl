## The names of the recorded voices. A player who gives no name is North.

practice-north = North
practice-east = East
practice-south = South
practice-west = West

## What the player can choose

practice-again = Again
practice-skip = Skip
practice-replay = Hear it

## A card and its verdict

practice-call-it = Call it!
practice-once-more = Once more
practice-does-not-count = { $why } It does not count against you.
practice-wrong-call = Not { $call }
practice-miss =
    { $reason ->
        [hesitation] Too slow
        [slowest] Too slow
        [stutter] A stutter
        [filler] Um…
       *[wrong-call] A miss
    }

## A drill

practice-drill-cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
practice-drill-how = Call the card in the bright frame within { $limit } s. If a voice speaks, let it finish.
practice-drill-length = A drill has from 1 to { $most } cards, not { $cards }.
practice-drill-no-position = "{ $pack }" has no position for that rule. Pick another pack or rule.

## A game against recorded voices

practice-opponents-count = There can be from 1 to { $most } opponents, not { $count }.
practice-opponents-pace = The opponents' pace is from { $least } to { $most } seconds, not { $pace }.
practice-game = Recorded opponents
practice-game-against = You against { $players }
practice-game-how = I judge your calls, and you judge the others. When one of them slips, catch it: "{ $referee } foul".
practice-game-call =
    { $yours ->
        [yes] Your call!
       *[no] { $player }'s call
    }
practice-game-foul =
    { $tie ->
        [yes] A tie
       *[no] You take the pile
    }
practice-game-shout-unclear = I could not make out your shout.
practice-game-catch = Caught you!
practice-game-caught = Caught! { $player } takes the pile
practice-game-false-catch = That was right: you take the pile
practice-game-got-away = { $player } got away with { $call }
practice-game-in = In goes { $colour }
practice-game-which-out = Which pawn goes out? Say it, or tap it.
practice-game-out = { $colour } out
practice-game-swap = { $player }: { $into } in, { $out } out
practice-game-forbidden = { CAPITAL($colours) } are forbidden
practice-game-won = You win!
practice-game-won-text = Not a card left. Well called!
practice-game-lost = { $player } wins

## Recorded answers

practice-answers-unreadable = { $folder }: { $cause }. Name the folder with 1.wav, 2.wav and so on.
practice-answers-missing =
    { $more ->
        [0] { $folder }: there is no answer to row { $row }. Add { $row }.wav or { $row }.flac.
       *[other] { $folder }: there is no answer to row { $row } ({ $more } more are missing too). Add { $row }.wav or { $row }.flac.
    }

## Making a pack

practice-lost-title = { $player }'s lost turns, { $date }
practice-lost-other-game = Match { $id } is damaged, or is no game of Parrattle. Start a new match.
practice-lost-unseen = The referee did not see the cards of that match. Pick one that was dealt on the screen.
practice-lost-none = { $player } lost no turn in that match, so there is nothing to practise.
practice-upload-unsaved = { $name } cannot be saved: { $cause }.
practice-studio-no-line = There is no such line to record. Reload the page.
practice-studio-full = A pack that is recorded here has at most { $most } positions. Save this one.
practice-studio-deaf = Recording needs the microphone. { $cause }
practice-studio-broken = Not recorded: { $cause }.
practice-studio-nothing = I heard nothing. Try again, a little closer.
practice-studio-doubt = That may not be "{ $call }". Listen, and record it again if you like.
practice-start = Start
practice-next = Next
practice-go-on = Go on
practice-overrule = It was right
practice-listen = Listen…
practice-done-text =
    { $flawed ->
        [yes] What was missed or slow comes back first.
       *[no] Well called.
    }
practice-studio-no-prompt = No speech bubble can copy { $calls }, so there is no prompt yet. Record another call too.
