pablo-story-combo = Maior combo
pablo-story-combo-figure = { $count } cartas numa música
pablo-story-song = Melhor música
pablo-story-song-figure =
    { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
pablo-story-run = Maior sequência
pablo-story-run-figure = { $count } músicas sem tomate
pablo-story-hit = Mais tomates
pablo-story-hit-figure =
    { $count ->
        [one] levou um
       *[other] levou { $count }
    }
pablo-story-streak = Maior sequência
pablo-story-streak-figure = { $count } cartas seguidas
pablo-story-refused = Mais largadas em falso
pablo-story-refused-figure =
    { $count ->
        [one] { $count } música
       *[other] { $count } músicas
    }
