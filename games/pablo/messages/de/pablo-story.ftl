pablo-story-combo = Größte Kombi
pablo-story-combo-figure = { $count } Karten in einem Lied
pablo-story-song = Bestes Lied
pablo-story-song-figure =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
pablo-story-run = Längste Serie
pablo-story-run-figure = { $count } Lieder ohne Tomate
pablo-story-hit = Die meisten Tomaten
pablo-story-hit-figure =
    { $count ->
        [one] einmal getroffen
       *[other] { $count }-mal getroffen
    }
pablo-story-streak = Längste Serie
pablo-story-streak-figure = { $count } Karten am Stück
pablo-story-refused = Die meisten Fehlstarts
pablo-story-refused-figure =
    { $count ->
        [one] { $count } Lied
       *[other] { $count } Lieder
    }
