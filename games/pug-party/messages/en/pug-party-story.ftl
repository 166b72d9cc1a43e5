pug-party-story-run = Longest clean run
pug-party-story-run-figure = { $count } plays with no pick-up
pug-party-story-piles = Most piles
pug-party-story-piles-figure =
    { $count ->
        [one] { $count } pile
       *[other] { $count } piles
    }
pug-party-story-combo = Biggest combo
pug-party-story-combo-figure = { $count } cards at once
pug-party-story-cleared = Most piles cleared
pug-party-story-cleared-figure =
    { $count ->
        [one] { $count } pile
       *[other] { $count } piles
    }
