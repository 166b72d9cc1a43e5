### French, model-written. The English file has the notes for translators.

pablo-sum-combo = { $terms } × { $factor } combo
pablo-sum-token = { $terms } × { $factor } jeton
pablo-sum-total = { $terms } = { $points }
pablo-sum-hit = 0 : la tomate a fait mouche
pablo-sum-stake =
    { $won ->
        [yes] +
       *[no] −
    } { $points } pour la tomate
pablo-sum-staked =
    { $loss ->
        [yes] { $terms }, { $stake } = −{ $points }
       *[no] { $terms }, { $stake } = { $points }
    }
