### German, model-written. The English file has the notes for translators.

practice-terminal-type = { $deaf } Gib jede Ansage ein und drück Enter. Du kannst auch „Pause“ oder „Ende“ eingeben.
practice-terminal-listening = Ich höre über { $microphone } zu. Du kannst auch „Pause“ oder „Ende“ eingeben.
practice-terminal-call-before = Die Ansage davor: { $call }
practice-terminal-says = { $player } sagt „{ $words }“. Mit Enter erwischst du einen Patzer.
practice-terminal-timed = { $title } ({ NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s)
practice-terminal-choice =
    { $name ->
        [next] { "[" }Enter]
        [fair] { "[" }richtig]
        [foul] { "[" }Foul]
        [replay] { "[" }Wiederholung]
       *[other] { "[" }{ $name }]
    } { $label }
practice-terminal-record = { $tally } Persönlicher Rekord: { $bests }!
