## What the referee says aloud. It is short, because no card turns while it speaks. The screen has the full reason.

parrattle-say-takes = { $players } takes the pile
parrattle-say-foul = Foul
parrattle-say-share = { $players } share the pile.
parrattle-say-unsure = Was that fair or a foul?
parrattle-say-race = Who was the slowest?
parrattle-say-swapped = { CAPITAL($colours) } are forbidden.
parrattle-say-corrected = Corrected
parrattle-say-was-fair = { $player } was fair.
parrattle-say-wins = { $player } wins!
parrattle-say-who-won = Has { $player } won?
parrattle-say-last-cards =
    { $exact ->
        [yes] { $player } has { parrattle-say-cards } left.
       *[no] { $player } has about { parrattle-say-cards } left.
    }
parrattle-say-cards =
    { $count ->
        [one] one card
       *[other] { $count } cards
    }

## Why someone takes the pile

parrattle-say-table = the table says so.
parrattle-say-call = it was { $calls }.
parrattle-say-forbidden = { $colour } is forbidden.
parrattle-say-impossible = that call cannot be right.
parrattle-say-two-clucks = only one cluck.
parrattle-say-hesitation = too slow.
parrattle-say-stutter = that was a stutter.
parrattle-say-filler = no umming.
parrattle-say-slowest = last to shout.
