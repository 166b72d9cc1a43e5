pablo-practice-topic =
    { $rule ->
       *[easy] Easy words
        [medium] Medium words
        [hard] Hard words
        [wild] Wilds
        [combo] Combos
        [tomato] The tomato
    }
pablo-practice-tomato = Tomato or not?
pablo-practice-how = Listen to the line. Say “yes” if the card’s word was in it, in any form. If not, say “tomato”.
pablo-practice-was-it-sung = Was the word in it?
