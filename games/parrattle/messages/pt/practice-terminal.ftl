### Brazilian Portuguese, model-written. The English file has the notes for translators.

practice-terminal-type = { $deaf } Digite cada resposta e Enter. Você também pode digitar “pausa” ou “sair”.
practice-terminal-listening = Ouvindo por { $microphone }. Você também pode digitar “pausa” ou “sair”.
practice-terminal-call-before = A resposta anterior: { $call }
practice-terminal-says = { $player } diz “{ $words }”. Enter flagra um erro.
practice-terminal-timed = { $title } ({ NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s)
practice-terminal-choice =
    { $name ->
        [next] { "[" }Enter]
        [fair] { "[" }certo]
        [foul] { "[" }falta]
       *[other] { "[" }{ $name }]
    } { $label }
practice-terminal-record = { $tally } Recorde pessoal: { $bests }!
