progress-help = show or export each player's progress in practice
progress-help-player = only this player's
progress-help-csv = write every answer to a new CSV file
progress-help-forget = delete the progress of --player, in every game
progress-forget-whom = --forget deletes one player's progress. Name them with --player.
progress-unknown-player = "{ $name }" has not practised. `referee progress` shows who has.
progress-nobody = Nobody has practised yet. `referee practice --lesson` starts the first lesson.
progress-unsaved = Progress is not being saved in { $folder }: { $cause }.
progress-in-use = it is in use
progress-unreadable = { $path } cannot be read: { $cause }.
progress-best =
    { $kind ->
        [fastest] fastest call { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
        [sitting] best sitting { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
       *[streak] { $best } right in a row
    }
progress-tally =
    { $seconds ->
        [0] { $right } of { $answers } right.
       *[other] { $right } of { $answers } right, usually in { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.
    }
progress-player = { $player }: { $tally }
progress-seconds-trend = Seconds by sitting  { $trend }
progress-right-trend = Right by sitting    { $trend }
progress-column =
    { $name ->
       *[rule] Rule
        [answers] Answers
        [right] Right
        [seconds] Seconds
    }
progress-bests = Personal bests: { $bests }.
progress-no-bests = none yet
progress-weakest = Weakest rule: { $title }.
progress-drill-it = Drill it with `{ $command }`.
