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
practice-terminal-tally =
    { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    } sur { $answers }{ $seconds ->
        [0] { "" }
       *[other] , en général en { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
    }.
practice-terminal-record = { $tally } Record personnel : { $bests } !
practice-terminal-best =
    { $kind ->
        [fastest] annonce la plus rapide { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
        [sitting] meilleure séance { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
       *[streak] { $best } justes d’affilée
    }
practice-terminal-player = { $player } : { $tally }
practice-terminal-seconds-trend = Secondes par séance  { $trend }
practice-terminal-right-trend = Justes par séance    { $trend }
practice-terminal-column =
    { $name ->
       *[rule] Règle
        [answers] Réponses
        [right] Justes
        [seconds] Secondes
    }
practice-terminal-bests = Records personnels : { $bests }.
practice-terminal-no-bests = aucun pour l’instant
practice-terminal-weakest = Point faible : { $title }. Travaille-le avec `referee practice --only { $rule }`.
