evening-page-tonight = Heute Abend
evening-page-after =
    { $count ->
        [one] Nach { $count } Spiel
       *[other] Nach { $count } Spielen
    }
evening-page-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
evening-page-tally =
    { evening-page-points } · { $won ->
        [one] { $won } Sieg
       *[other] { $won } Siege
    }
evening-page-story = So lief das Spiel
evening-page-replay = Noch einmal anhören
evening-page-podium = Podest
evening-page-heading = Spieleabend, { $date }
evening-page-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    } · { $titles }
evening-page-file = podest
evening-page-new-group = Neue Runde
evening-page-new-group-ask = Mit einer neuen Runde von vorn anfangen?
evening-page-new-group-text = Stand und Plätze werden geleert, und Handys müssen neu beitreten. Spieler und Partien bleiben erhalten.
