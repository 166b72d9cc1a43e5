### German, model-written. The English file has the notes for translators.

pablo-sum-combo = { $terms } × { $factor } Kombo
pablo-sum-token = { $terms } × { $factor } Chip
pablo-sum-total = { $terms } = { $points }
pablo-sum-hit = 0: von der Tomate getroffen
pablo-sum-stake =
    { $won ->
        [yes] +
       *[no] −
    } { $points } für die Tomate
pablo-sum-staked =
    { $loss ->
        [yes] { $terms }, { $stake } = −{ $points }
       *[no] { $terms }, { $stake } = { $points }
    }
