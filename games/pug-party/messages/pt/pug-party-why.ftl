### Brazilian Portuguese, model-written. The English file has the notes for translators.

pug-party-why-starts = Qualquer carta começa um monte.
pug-party-why-fits = Serve: o monte pedia { $need }.
pug-party-why-burn =
    Quatro { $cards } no topo queimam o monte{ $again ->
        [yes] , e a mesma pessoa joga de novo
       *[no] { "" }
    }.
pug-party-why-megapug =
    O MegaPug limpa o monte{ $again ->
        [yes] , e a mesma pessoa joga de novo
       *[no] { "" }
    }.
pug-party-why-poop = O cocô vai sobre qualquer carta, e o monte recomeça de baixo.
pug-party-why-breakdancer =
    { $count ->
        [1] Um
       *[other] Cada
    } BreakDancer inverte o sentido, então o monte está { $direction ->
       *[up] subindo
        [down] descendo
    }.
pug-party-why-pass = Quem queimou o monte pode passar.
pug-party-why-pick-up =
    { $count ->
        [1] { $count } carta vai
       *[other] { $count } cartas vão
    } para a mão, e o próximo começa um novo monte.
pug-party-why-table-allows = A mesa deixa valer.
pug-party-why-misfit =
    { CAPITAL($card) } é { $direction ->
       *[up] baixo demais: o monte está subindo
        [down] alto demais: o monte está descendo
    } e pede { $need }.
pug-party-why-blind-misfit = { $misfit } A carta era fechada, então vai para a mão junto com o monte.
pug-party-why-mixed = Cartas jogadas juntas têm que ser iguais, e não { $cards }.
pug-party-why-one-at-a-time = As cartas da mesa são jogadas uma por vez.
pug-party-why-too-many = São { $count } cartas, de uma mão com { $held }.
pug-party-why-not-held =
    { $source ->
        [hand] A mão não tem
       *[up] As cartas abertas não têm
    } { $cards }.
pug-party-why-blind-named = Uma carta fechada é virada, não escolhida: toque em uma.
pug-party-why-blind-untried = Primeiro é preciso tentar uma carta fechada.
pug-party-why-blind-early = As cartas fechadas vêm depois da mão e das abertas.
pug-party-why-empty-pile = Não há monte para pegar, e qualquer carta pode ser jogada.
pug-party-why-must-play = Quem tem uma carta que serve não pode pegar o monte.
pug-party-why-no-pass = Só quem acabou de queimar o monte pode passar.
pug-party-why-table-refuses = A mesa não deixa valer.
pug-party-why-unsure =
    Pareceu { $names_cards ->
       *[yes] { $play }
        [no] “{ $play }”
    }, o que não pode. Diga de novo.
pug-party-why-unheard = Isto não foi ouvido, mas o próximo jogador continuou.
