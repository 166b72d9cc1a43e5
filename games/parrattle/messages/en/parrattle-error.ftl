parrattle-error-card = "{ $text }" is no card. Write one like "blue tiger red hat", "green parrot yellow hat bubble" or "colour card".
parrattle-error-pawns = "{ $text }" is not two different colours. Write two of { $colours }, like "red+green".
parrattle-error-call = "{ $text }" is no call. The calls are { $calls }.
parrattle-error-cards-each = The deck has only { $most } cards each for { $seats } players. Lower cards-each.
parrattle-error-no-pawns = Say which two colours are forbidden: the pawns in the middle of the table.
parrattle-error-no-buzzers = A terminal cannot time keys, so it has no buzzers. Use `referee table` for them.

## A list of turns

parrattle-error-no-list = Parrattle is judged from a list of its turns. Give one with --turns FILE.
parrattle-error-no-turns = { $path }: there are no turns under the header. Add a row for each card.
parrattle-error-no-time-column = { $path }: there is no column "time". Add when each card is shown in the recording.
parrattle-error-no-said-column = { $path }: there is no column "said". Add what was said, or give a recording.
parrattle-error-need-pawns = The first turn needs the two forbidden colours, like "red+green".
parrattle-error-need-card = Write a card like "blue tiger red hat".
parrattle-error-need-time = Add when this card is shown in the recording.
parrattle-error-said-too-long = what was said is over { $most } characters. Look for a quote that is never closed.
parrattle-error-round = "{ $text }" is no round. Number the rounds from 1.
parrattle-error-order = the time { $time } s is not after the one before, { $before } s. Put the rows in order.
parrattle-error-after-the-end = the card is shown at { $time } s, after the recording ends. Check the time.
parrattle-error-no-race = it names the slowest, but these cards make no race.
parrattle-error-swap-untold = a pawn was swapped before this card, but the forbidden colours are not given. Add them, like "red+green".
parrattle-error-swap-assumed = a pawn was swapped before this card, but the forbidden colours are not given, so they are taken to be the same.
parrattle-error-after-the-win = { $player } has won, so the turns from here on are not judged.

## A recording

parrattle-error-channels = { $path }: { $players } players need a channel each, and it has { $channels }. Leave out --mic-per-player.
parrattle-error-no-recording = --mic-per-player needs a recording. Name one, or leave the flag out.
parrattle-error-past-the-end = { $path }: it ends at { NUMBER($end, minimumFractionDigits: 1, maximumFractionDigits: 1) } s, before { $moment } s. Give an earlier moment.
parrattle-error-flag = { $flag }: { $problem }
parrattle-error-limit = --limit is more than 0 and at most { $most } seconds, not { $limit }.
parrattle-error-recording-gone = The recording is no longer here. Drop it on the page again.
parrattle-error-not-copied = { $name } cannot be copied: { $cause }. Use `referee dispute` on it.
