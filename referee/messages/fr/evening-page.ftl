evening-page-tonight = Ce soir
evening-page-after =
    { $count ->
        [one] Après { $count } partie
       *[other] Après { $count } parties
    }
evening-page-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
evening-page-tally =
    { evening-page-points } · { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }
evening-page-story = L’histoire de la partie
evening-page-replay = Réécouter
evening-page-podium = Podium
evening-page-heading = Soirée jeux, { $date }
evening-page-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } · { $titles }
evening-page-file = podium
evening-page-new-group = Nouveau groupe
evening-page-new-group-ask = Repartir avec un nouveau groupe ?
evening-page-new-group-text = Le classement et les places sont remis à zéro, et les téléphones doivent revenir. Joueurs et parties sont gardés.
