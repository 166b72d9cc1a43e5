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
practice-terminal-record = { $tally } A personal best: { $bests }!
