parrattle-story-fastest = Schnellste Ansage
parrattle-story-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
parrattle-story-run = Längste fehlerfreie Serie
parrattle-story-run-figure = { $count } Ansagen am Stück
parrattle-story-piles = Die meisten Stapel
parrattle-story-piles-figure = { $count } Stapel
parrattle-story-closest = Knappstes Fotofinish
parrattle-story-margin =
    { $late ->
        [yes] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s über der Zeit
       *[no] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s vor Ablauf der Zeit
    }
parrattle-story-race = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s zurück im Wettrufen
