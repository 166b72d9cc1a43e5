pug-party-story-run = Maior sequência
pug-party-story-run-figure = { $count } jogadas sem pegar
pug-party-story-piles = Mais montes
pug-party-story-piles-figure =
    { $count ->
        [one] { $count } monte
       *[other] { $count } montes
    }
pug-party-story-combo = Maior combo
pug-party-story-combo-figure = { $count } cartas de uma vez
pug-party-story-cleared = Mais montes limpos
pug-party-story-cleared-figure =
    { $count ->
        [one] { $count } monte
       *[other] { $count } montes
    }
