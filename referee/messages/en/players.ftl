players-name-length = Give each player a name of 1 to { $most } characters.
players-same-name = Two players have the same name. Give each their own.
players-not-playing = "{ $name }" is not playing. The players are { $players }.
players-count = { $game } is for { $least } to { $most } players, not { $count }.
players-no-starter = The player who starts is not at the table. Pick one of the players.
players-no-such-language = Referee does not know the language "{ $text }" here. Write { $languages }.

## House rules

players-no-such-rule = "{ $setting }" is no house rule. Write NAME=VALUE with one of { $names }.
players-rule-is-for-everyone = The rule { $name } is the same for everyone. Leave out "{ $player }.".
players-rule-is-a-switch = The rule { $name } is "on" or "off", not "{ $text }".
players-rule-is-a-number =
    { $whole ->
        [yes] The rule { $name } takes a whole number from { $least } to { $most }, not "{ $text }".
       *[no] The rule { $name } takes a number from { $least } to { $most }, not "{ $text }".
    }
players-rule-on = on
players-rule-off = off
players-nobody-practises = Nobody is practising. Open Practice first.

## Renaming and deleting a player

players-former = Former player { $number }
players-name-taken = There is a player called { $name } already. Choose another name.
players-played-together = { $old } has played a match with somebody called { $new }. Choose another name.
players-in-a-match = Leave the match first. Then a player can be renamed or deleted.
