evening-help = afficher le classement de la dernière soirée
evening-line =
    { $place }. { $player } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, victoires : { $won } sur { $played }
evening-none = Aucune partie n’a encore été gagnée ce soir.
evening-say =
    { $games ->
        [one] Le classement après une partie : { $scores }.
       *[other] Le classement après { $games } parties : { $scores }.
    }
evening-score = { $player } a { $points }
