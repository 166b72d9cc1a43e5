## A session

practice-terminal-type = { $deaf } Type each call and Enter. You can also type pause or quit.
practice-terminal-listening = Listening on { $microphone }. You can also type pause or quit.
practice-terminal-call-before = The call before: { $call }
practice-terminal-says = { $player } says "{ $words }". Enter catches a slip.
practice-terminal-timed = { $title } ({ NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s)
# The name is what the player types.
practice-terminal-choice =
    { $name ->
        [next] [Enter] { $label }
       *[other] [{ $name }] { $label }
    }
practice-terminal-tally =
    { $seconds ->
        [0] { $right } of { $answers } right.
       *[other] { $right } of { $answers } right, usually in { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.
    }
practice-terminal-record = { $tally } A personal best: { $bests }!
practice-terminal-best =
    { $kind ->
        [fastest] fastest call { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
        [sitting] best sitting { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
       *[streak] { $best } right in a row
    }

## A player's progress. The two trends begin in the same column.

practice-terminal-player = { $player }: { $tally }
practice-terminal-seconds-trend = Seconds by sitting  { $trend }
practice-terminal-right-trend = Right by sitting    { $trend }
practice-terminal-column =
    { $name ->
       *[rule] Rule
        [answers] Answers
        [right] Right
        [seconds] Seconds
    }
practice-terminal-bests = Personal bests: { $bests }.
practice-terminal-no-bests = none yet
practice-terminal-weakest = Weakest rule: { $title }. Drill it with `referee practice --only { $rule }`.
