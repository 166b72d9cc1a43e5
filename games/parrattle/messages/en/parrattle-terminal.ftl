## Cards and verdicts

parrattle-terminal-colour-card = COLOUR CARD
parrattle-terminal-animal = { $colour } { $animal }
parrattle-terminal-bubble = ( speech bubble )
parrattle-terminal-hat = { $colour } hat
parrattle-terminal-played = played
parrattle-terminal-forbidden = Forbidden
parrattle-terminal-cards-left = Cards left
parrattle-terminal-hand = { $player } { $cards }
parrattle-terminal-heard = Heard { $call } at { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.
parrattle-terminal-takes =
    { $count ->
        [one] { $players } takes the pile.
       *[other] { $players } share the pile.
    }
parrattle-terminal-position = { $card }  (forbidden: { $colours })
parrattle-terminal-tally = { $fair } fair, { $foul } foul, { $unsure } unsure.

## A live game

parrattle-terminal-type = { $deaf } Type each call (blue, parra-red, cluck) and Enter, within { $limits } seconds.
parrattle-terminal-listening = Listening on { $microphone }. Say each call within { $limits } seconds.
parrattle-terminal-hint-swap = Say or type "{ $first } out" or "{ $second } out".
parrattle-terminal-hint-unsure = Type fair or foul, or say "{ $referee } fair" or "{ $referee } foul".
parrattle-terminal-hint-race = Type { $seats }; several for a tie.
parrattle-terminal-seat = { $number } for { $player }

## A dispute. Each number of seconds comes with its two decimals.

parrattle-terminal-gap = { $gap } s ± { $error } from { $start } s to "{ $call }" at { $end } s
parrattle-terminal-no-call = No call follows { $start } s
parrattle-terminal-sound =
    { $sure ->
        [yes] { $start } s  { $kind }
       *[no] { $start } s  { $kind } (unsure)
    }
parrattle-terminal-no-gap = Fewer than two calls were heard, so there is no gap between calls. Give a moment with --from.

## Following a recording

parrattle-terminal-at = { $time }  { $what }
parrattle-terminal-opens = { $player } opens round { $round }.
parrattle-terminal-followed =
    { $verdict ->
        [fair] { $player }: heard { $call }
        [foul] { $player }: foul. { $why } The pile goes to { $takers }.
       *[unsure] { $player }: unsure. { $why }
    }
