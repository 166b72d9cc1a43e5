pablo-story-combo = Biggest combo
pablo-story-combo-figure = { $count } cards in one song
pablo-story-song = Best song
pablo-story-song-figure =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
pablo-story-run = Longest clean run
pablo-story-run-figure = { $count } songs with no tomato
pablo-story-hit = Most tomatoes
pablo-story-hit-figure =
    { $count ->
        [one] hit once
       *[other] hit { $count } times
    }
pablo-story-streak = Longest run
pablo-story-streak-figure = { $count } cards in a row
pablo-story-refused = Most false starts
pablo-story-refused-figure =
    { $count ->
        [one] { $count } song
       *[other] { $count } songs
    }
