pablo-story-combo = Plus gros combo
pablo-story-combo-figure = { $count } cartes dans une chanson
pablo-story-song = Meilleure chanson
pablo-story-song-figure =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
pablo-story-run = Plus longue série
pablo-story-run-figure = { $count } chansons sans tomate
pablo-story-hit = Le plus de tomates
pablo-story-hit-figure =
    { $count ->
        [one] une tomate reçue
       *[other] { $count } tomates reçues
    }
pablo-story-streak = Plus longue série
pablo-story-streak-figure = { $count } cartes de suite
pablo-story-refused = Le plus de faux départs
pablo-story-refused-figure =
    { $count ->
        [one] { $count } chanson
       *[other] { $count } chansons
    }
