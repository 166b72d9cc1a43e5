evening-help = show the standings of the latest evening
evening-line =
    { $place }. { $player }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $won } of { $played } won
evening-none = No game has been won this evening.
evening-say =
    { $games ->
        [one] The standings after one game: { $scores }.
       *[other] The standings after { $games } games: { $scores }.
    }
evening-score = { $player } has { $points }
