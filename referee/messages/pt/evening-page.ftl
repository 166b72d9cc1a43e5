evening-page-tonight = Esta noite
evening-page-after =
    { $count ->
        [one] Após { $count } partida
       *[other] Após { $count } partidas
    }
evening-page-points =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
evening-page-tally =
    { evening-page-points } · { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    }
evening-page-story = A história da partida
evening-page-replay = Ouvir de novo
evening-page-podium = Pódio
evening-page-heading = Noite de jogos, { $date }
evening-page-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } · { $titles }
evening-page-file = podio
evening-page-new-group = Novo grupo
evening-page-new-group-ask = Recomeçar com um novo grupo?
evening-page-new-group-text = A classificação e os lugares são zerados, e os celulares precisam entrar de novo. Jogadores e partidas ficam guardados.
