parrattle-story-fastest = Fastest call
parrattle-story-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
parrattle-story-run = Longest clean run
parrattle-story-run-figure = { $count } calls in a row
parrattle-story-piles = Most piles
parrattle-story-piles-figure =
    { $count ->
        [one] { $count } pile
       *[other] { $count } piles
    }
parrattle-story-closest = Closest photo finish
parrattle-story-margin =
    { $late ->
        [yes] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s over the limit
       *[no] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s inside the limit
    }
parrattle-story-race = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s behind in a race
