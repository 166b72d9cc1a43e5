evening-help = mostrar a classificação da última noite de jogos
evening-line =
    { $place }. { $player }: { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }, vitórias: { $won } de { $played }
evening-none = Nenhuma partida foi vencida nesta noite.
evening-say =
    { $games ->
        [one] A classificação depois de uma partida: { $scores }.
       *[other] A classificação depois de { $games } partidas: { $scores }.
    }
evening-score = { $player } tem { $points }
