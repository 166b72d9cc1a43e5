counting-title = Counting
counting-tagline = Count aloud in turn. A wrong number starts the count again.
counting-rule-target = The number that wins
counting-rule-target-value = { $value }
counting-turn = { $player } counts.
counting-wins = { $player } wins!
counting-again = From the start
counting-why = It was { $due }.
