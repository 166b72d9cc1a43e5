learner-page-title = Practice
learner-page-leave = Leave practice
learner-page-who = Who is practising?
learner-page-another-name = Another name
learner-page-me = That's me
learner-page-learn = Learn
learner-page-learn-text = One rule at a time.
learner-page-learnt = learnt
learner-page-progress = Progress
learner-page-back = Back to practice
learner-page-next-lesson = Next lesson
learner-page-pause = Pause
learner-page-cards-done = { $done } of { $count } cards done
learner-page-out-of = { $count } of { $total }
learner-page-right = right
learner-page-usual-time = usual time
learner-page-fastest = fastest
learner-page-records = A personal best: { $records }
learner-page-record = { $label } { $figure }
learner-page-progress-of = Progress: { $player }
learner-page-no-progress = Take a lesson or a drill, and your charts will be here.
learner-page-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
learner-page-percent = { $percent }%
learner-page-streak = { $count } in a row
learner-page-best =
    { $kind ->
        [fastest] fastest answer
        [sitting] best sitting
       *[streak] longest run
    }
learner-page-weakest = weakest rule
learner-page-time-by-sitting = Reaction time, by sitting
learner-page-right-by-sitting = Right answers, by sitting
learner-page-time-by-rule = Reaction time, by rule
learner-page-right-by-rule = Right answers, by rule
learner-page-point = { $label }: { $value }
learner-page-export-progress = Export as CSV
learner-page-delete = Delete
learner-page-forget = Delete this progress?
learner-page-forget-text = Every answer of { $player }’s in this game will be gone for good.
learner-page-start-drill = Start a drill
learner-page-start-game = Start a game
learner-page-as = as { $player }
learner-page-next =
    { $phase ->
        [intro] Start
        [paused] Go on
       *[other] Next
    }
learner-page-hear-again = Hear it again
learner-page-overrule = It was right
