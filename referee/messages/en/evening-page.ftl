evening-page-tonight = Tonight
evening-page-after =
    { $count ->
        [one] After { $count } game
       *[other] After { $count } games
    }
evening-page-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
evening-page-tally =
    { evening-page-points } · { $won ->
        [one] { $won } win
       *[other] { $won } wins
    }
evening-page-story = The story of the game
evening-page-replay = Replay it
evening-page-podium = Podium
evening-page-heading = Games night, { $date }
evening-page-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    } · { $titles }
evening-page-file = podium
evening-page-new-group = New group
evening-page-new-group-ask = Start afresh with a new group?
evening-page-new-group-text = The standings and the seats are cleared, and phones have to join again. Players and past matches are kept.
