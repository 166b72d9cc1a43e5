### Brazilian Portuguese, model-written. The English file has the notes for translators.

parrattle-why-race = Dois papagaios e um balão: todos gritam “parrattle”.
parrattle-why-copy = Um papagaio com balão repete a última resposta, então o certo é { $calls }.
parrattle-why-copy-unknown = Um papagaio com balão repete a última resposta, seja ela qual for.
parrattle-why-parra = Uma carta de cor pede uma cor que não esteja proibida nem na outra carta, então o certo é { $calls }.
parrattle-why-same-animal = As duas cartas mostram um { $animal }, então o certo é { $calls }.
parrattle-why-animal-colour = O { $animal } é { $colour }, então o certo é { $calls }.
parrattle-why-hat-colour = { CAPITAL($colour) } está proibido e o chapéu é { $hat }, então o certo é { $calls }.
parrattle-why-cluck-same = { CAPITAL($colour) } está proibido e o chapéu também é { $hat }, então o certo é { $calls }.
parrattle-why-cluck-both = { CAPITAL($colour) } e { $hat } estão proibidos, então o certo é { $calls }.
parrattle-why-unseen = Só os jogadores veem esta carta.
parrattle-why-can-be-right = Não vejo as cartas, e { $call } pode estar certo.
parrattle-why-forbidden = { CAPITAL($colour) } está proibido.
parrattle-why-forbidden-already = { CAPITAL($colour) } já está proibido.
parrattle-why-on-the-other-card = O { $colour } está na outra carta, então { $call } não pode estar certo.
parrattle-why-no-card = Com nenhuma carta { $call } estaria certo aqui.
parrattle-why-no-pair = Não pode haver dois { $animal }s na mesa, então { $call } não está certo.
parrattle-why-maybe-forbidden = Ouvi { $call }: { $colour } está proibido agora?
parrattle-why-card-unheard = Não ouvi a carta, então não sei dizer: { $player } demorou?
parrattle-why-maybe-late = A resposta pode ter vindo tarde, mas não sei bem quando a carta foi jogada.
parrattle-why-opened = { $player } abriu a rodada seguinte, então a mesa deve ter pegado um erro.
parrattle-why-let-stand = Talvez houvesse algo errado, mas eu estava em dúvida demais para dizer.
parrattle-why-missed = Perdi a resposta, e a mesa continuou jogando.
parrattle-why-stutter = Isso foi um gaguejo: a resposta tem que sair inteira.
parrattle-why-stalled = A resposta travou depois de “parra”.
parrattle-why-other-word = Isso foi outra palavra. { $due }
parrattle-why-filler = Teve um “ahn” junto com a resposta.
parrattle-why-filler-alone = Teve um “ahn” e nenhuma resposta a tempo.
parrattle-why-dragged = A resposta foi arrastada demais.
parrattle-why-two-clucks = Foram dois estalos, e o certo é um só.
parrattle-why-late =
    A resposta não veio em { $limit ->
        [one] { $limit } segundo
       *[other] { $limit } segundos
    }.
parrattle-why-maybe-filler = A resposta estava certa, mas talvez eu tenha ouvido um “ahn” antes.
parrattle-why-maybe-stutter = A resposta estava certa, mas talvez eu tenha ouvido um gaguejo.
parrattle-why-maybe-two-clucks = Talvez eu tenha ouvido dois estalos em vez de um.
parrattle-why-several-voices = Ouvi { $call }, mas várias pessoas falaram ao mesmo tempo.
parrattle-why-no-race = Alguém gritou { $call }, mas não há corrida.
parrattle-why-maybe-wrong = Talvez eu tenha ouvido { $call }, mas não tenho certeza.
parrattle-why-din = A sala está barulhenta demais, então posso ter perdido a resposta.
parrattle-why-deaf = O microfone não captou som, então não sei dizer.
parrattle-why-silent-recording = A gravação não tem som, então não sei dizer.
parrattle-why-unclear = Não consegui entender a resposta.
parrattle-why-talking-to-me = Alguém estava falando comigo quando o tempo acabou.
parrattle-why-cut-short = Não ouvi resposta, e a jogada terminou antes de o tempo acabar.
parrattle-why-too-soon = Talvez eu tenha ouvido uma resposta antes de o relógio começar.
parrattle-why-who-was-slowest = Todos gritam “parrattle”: quem gritou por último?
parrattle-why-nobody-shouted = Não ouvi ninguém gritar “parrattle”.
parrattle-why-slowest =
    { $players } { $count ->
        [1] gritou
       *[other] gritaram
    } “parrattle” por último.
parrattle-why-shouted-in-time = Você gritou “parrattle” a tempo.
parrattle-why-no-shout-in-time =
    Dois papagaios e um balão: todos gritam “parrattle” em até { $limit ->
        [one] { $limit } segundo
       *[other] { $limit } segundos
    }.
parrattle-why-table-fair = A mesa diz que estava certo.
parrattle-why-table-foul = A mesa diz que foi falta.
parrattle-why-table-pile = A mesa diz que o monte vai para { $players }.
parrattle-why-gap-within = A resposta veio dentro do limite de { $limit } s.
parrattle-why-gap-within-error = A resposta veio no limite de { $limit } s, dentro da margem de erro.
parrattle-why-gap-deaf = Aqui não há som nenhum, então não sei dizer.
parrattle-why-gap-doubt = O som depois de { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s pode ter sido a resposta.
parrattle-why-gap-unclear = A resposta não foi clara e veio perto demais do limite de { $limit } s para eu saber.
parrattle-why-gap-late = A resposta veio depois do limite de { $limit } s.
parrattle-why-gap-none = Nenhuma resposta veio dentro do limite de { $limit } s.
parrattle-why-gap-cut-short = O som acaba antes de o limite de { $limit } s ter passado com certeza.
