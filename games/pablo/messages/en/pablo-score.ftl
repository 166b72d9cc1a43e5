## What `referee score` prints

pablo-score-model = the model for songs
pablo-score-heard = Heard: { $words }
pablo-score-heard-nothing = Heard: no words
pablo-score-met =
    { $met ->
        [yes] yes
        [no] no
       *[unsure] unsure
    }
pablo-score-word = "{ $word }"
pablo-score-word-at = "{ $word }" at { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
pablo-score-points = Points: { $sure }
pablo-score-points-or = Points: { $sure }, or { $hoped } if the unsure cards count

## Refusals

pablo-score-one-song = Give either a recording or --lyrics, and not both. See `referee score --help`.
pablo-score-card-count = --cards names { $count } cards. Give from 1 to { $most }, like amor,lua:medium.
pablo-score-faulty-card = --cards: { $problem }
pablo-score-long-lyrics = --lyrics is over { $most } characters. Give only what was sung.
pablo-score-long-recording = { $path }: it is over { $minutes } minutes long. Cut out the one song.
