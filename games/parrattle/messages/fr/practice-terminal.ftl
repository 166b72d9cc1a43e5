### French, model-written. The English file has the notes for translators.

practice-terminal-type = { $deaf } Tape chaque annonce puis Entrée. Tu peux aussi taper « pause » ou « quitter ».
practice-terminal-listening = J’écoute sur { $microphone }. Tu peux aussi taper « pause » ou « quitter ».
practice-terminal-call-before = L’annonce d’avant : { $call }
practice-terminal-says = { $player } dit « { $words } ». Entrée signale une erreur.
practice-terminal-timed = { $title } ({ NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s)
practice-terminal-choice =
    { $name ->
        [next] { "[" }Entrée]
        [fair] { "[" }correct]
        [foul] { "[" }faute]
       *[other] { "[" }{ $name }]
    } { $label }
practice-terminal-record = { $tally } Record personnel : { $bests } !
