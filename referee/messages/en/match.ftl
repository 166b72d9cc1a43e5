## Why a game is paused. Each follows "Paused: ".

match-paused = Paused: { $cause }.
match-cause-asked = the table asked for it
match-cause-aside = carry on when everyone is ready
match-cause-resumed = the match was resumed
match-cause-unseen = the table was out of sight
match-cause-deserted = nobody is answering
match-cause-no-sound = the microphone gives no sound at all
# Only records of version 1 hold this one.
match-cause-mute = the microphone gives no sound at all. Check that it is plugged in, allowed and not muted

## What the referee says aloud, in any game

match-cue = { $headline }: { $reason }
match-say-undone = Taken back.
match-say-paused = Paused.
match-say-fault = Paused
match-say-cause = { $cause }.

## Refusals

match-no-such-action = That is nothing the referee can do: this game has no action "{ $name }".
match-faulty-action = That is nothing the referee can do: { $fault }.
match-unknown = There is no match "{ $id }". Pick one from the list of matches.
match-unknown-game = Match { $id } is of the game "{ $game }", which is not installed here. Start a new match.
match-in-use = Match { $id } is being played. Close it there first.
match-damaged = Match { $id } is damaged. Start a new match.
match-damaged-file = { $path } is damaged. Delete the match, or put back a copy.
match-too-large = { $path } is over { $megabytes } MB, too large to be a match. Delete it.
match-unreadable = { $path } cannot be read: { $cause }.
match-not-deleted = Match { $id } cannot be deleted: { $cause }.
match-not-saved = This match is not being saved in { $folder }: { $cause }.
