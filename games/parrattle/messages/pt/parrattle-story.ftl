parrattle-story-fastest = Resposta mais rápida
parrattle-story-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
parrattle-story-run = Maior sequência sem erro
parrattle-story-run-figure = { $count } respostas seguidas
parrattle-story-piles = Mais montes
parrattle-story-piles-figure =
    { $count ->
        [one] { $count } monte
       *[other] { $count } montes
    }
parrattle-story-closest = Tira-teima mais apertado
parrattle-story-margin =
    { $late ->
        [yes] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s depois do limite
       *[no] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s antes do limite
    }
parrattle-story-race = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s atrás numa corrida
