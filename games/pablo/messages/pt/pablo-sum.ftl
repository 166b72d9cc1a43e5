### Brazilian Portuguese, model-written. The English file has the notes for translators.

pablo-sum-combo = { $terms } × { $factor } combo
pablo-sum-token = { $terms } × { $factor } ficha
pablo-sum-total = { $terms } = { $points }
pablo-sum-hit = 0: levou o tomate
pablo-sum-stake =
    { $won ->
        [yes] +
       *[no] −
    } { $points } pelo tomate
pablo-sum-staked =
    { $loss ->
        [yes] { $terms }, { $stake } = −{ $points }
       *[no] { $terms }, { $stake } = { $points }
    }
