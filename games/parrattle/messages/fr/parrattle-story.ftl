parrattle-story-fastest = Annonce la plus rapide
parrattle-story-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
parrattle-story-run = Plus longue série sans faute
parrattle-story-run-figure = { $count } annonces de suite
parrattle-story-piles = Le plus de tas
parrattle-story-piles-figure = { $count } tas
parrattle-story-closest = Photo-finish la plus serrée
parrattle-story-margin =
    { $late ->
        [yes] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s après la limite
       *[no] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s avant la limite
    }
parrattle-story-race = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s de retard dans une course
