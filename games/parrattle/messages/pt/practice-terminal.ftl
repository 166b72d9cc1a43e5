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
practice-terminal-tally =
    { $right ->
        [1] { $right } certa
       *[other] { $right } certas
    } de { $answers }{ $seconds ->
        [0] { "" }
       *[other] , normalmente em { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
    }.
practice-terminal-record = { $tally } Recorde pessoal: { $bests }!
practice-terminal-best =
    { $kind ->
        [fastest] resposta mais rápida { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
        [sitting] melhor sessão { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
       *[streak] { $best } certas seguidas
    }
practice-terminal-player = { $player }: { $tally }
practice-terminal-seconds-trend = Segundos por sessão  { $trend }
practice-terminal-right-trend = Certas por sessão    { $trend }
practice-terminal-column =
    { $name ->
       *[rule] Regra
        [answers] Respostas
        [right] Certas
        [seconds] Segundos
    }
practice-terminal-bests = Recordes pessoais: { $bests }.
practice-terminal-no-bests = nenhum ainda
practice-terminal-weakest = Ponto fraco: { $title }. Treine com `referee practice --only { $rule }`.
