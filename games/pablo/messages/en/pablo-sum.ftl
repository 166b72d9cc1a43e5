## The working of a score, such as "(1 + 2 + 3) × 2 combo × 2 token = 24". $terms is the working so far.

pablo-sum-combo = { $terms } × { $factor } combo
pablo-sum-token = { $terms } × { $factor } token
pablo-sum-total = { $terms } = { $points }
pablo-sum-hit = 0: hit by the tomato
pablo-sum-stake =
    { $won ->
        [yes] + { $points } for the tomato
       *[no] − { $points } for the tomato
    }
pablo-sum-staked =
    { $loss ->
        [yes] { $terms }, { $stake } = −{ $points }
       *[no] { $terms }, { $stake } = { $points }
    }
