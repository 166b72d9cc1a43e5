evening-help = den Stand des letzten Spieleabends zeigen
evening-line =
    { $place }. { $player }: { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }, { $won } von { $played } gewonnen
evening-none = An diesem Abend wurde noch kein Spiel gewonnen.
evening-say =
    { $games ->
        [one] Der Stand nach einem Spiel: { $scores }.
       *[other] Der Stand nach { $games } Spielen: { $scores }.
    }
evening-score = { $player } hat { $points }
