## Flags that several commands share

commands-game = default: { $usual }
commands-json = print one JSON object a line, and nothing else
commands-lang = the language of the calls, and of what the referee says
commands-players = clockwise; the first one starts
commands-rule = a house rule, such as limit=5 for all or North.limit=5 for one player. { $rules }
commands-rules-of = { $game } has { $names }.

## referee judge

commands-judge = judge a game from a list of its turns, with or without a recording
commands-judge-audio = the recording of the game
commands-judge-turns = a CSV, .xlsx or .ods file. { $columns }
commands-judge-mic-per-player = channel n of AUDIO is player n's microphone
commands-judge-other-game = { $flag } is for { $title }. Add --game { $game }, or leave it out.

## referee matches

commands-matches = list past matches, show one, or delete some
commands-matches-show = each turn of this match, as it was ruled
commands-matches-delete = delete these, with their sound

## referee play

commands-play = play a game in the terminal, by voice or by typing
commands-play-seed = fixes the deal
commands-play-pace = the wait before each card (default: { $usual })
commands-play-attention = the word that opens a spoken command, in place of "referee"
commands-play-manual = turn a card only on Enter or "referee next"
commands-play-resume = go on with this match, or with the last
