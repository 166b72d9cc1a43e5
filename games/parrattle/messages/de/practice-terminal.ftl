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
practice-terminal-tally =
    { $right } von { $answers } richtig{ $seconds ->
        [0] { "" }
       *[other] , meist in { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
    }.
practice-terminal-record = { $tally } Persönlicher Rekord: { $bests }!
practice-terminal-best =
    { $kind ->
        [fastest] schnellste Ansage { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
        [sitting] beste Einheit { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
       *[streak] { $best } richtige in Folge
    }
practice-terminal-player = { $player }: { $tally }
practice-terminal-seconds-trend = Sekunden je Einheit  { $trend }
practice-terminal-right-trend = Richtige je Einheit  { $trend }
practice-terminal-column =
    { $name ->
       *[rule] Regel
        [answers] Antworten
        [right] Richtig
        [seconds] Sekunden
    }
practice-terminal-bests = Persönliche Rekorde: { $bests }.
practice-terminal-no-bests = noch keine
practice-terminal-weakest = Schwächste Regel: { $title }. Übe sie mit `referee practice --only { $rule }`.
