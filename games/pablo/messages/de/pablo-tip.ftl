pablo-tip-hint =
    Ein Tipp, { $player }. { $fault ->
        [token] Spiel einen Chip nur bei einem Lied mit einem Laut, der kein Wort ist.
        [not-the-lyric] Sing das Lied so, wie es wirklich geht.
       *[not-sung] Sing weiter, bis das Wort auf deiner Karte kommt.
    }
pablo-tip-rule =
    { $rule ->
        [deal] Alle bekommen fünf Karten und drei Chips. Legt fünf Karten offen neben das Deck und die Tomate in die Mitte.
       *[song] Denk an ein Lied, in dem ein Wort deiner Karten vorkommt, und sing die Stelle. Jede Karte bringt einen, zwei oder drei Punkte.
        [name] Sagt mir, wer singt, mit dem Knopf oder laut. Sagt mir nach dem Lied, welche Karten gelegt wurden.
        [tap] Drück den Knopf auf deinem Handy, wenn du singst, und tipp jede Karte an, deren Wort vorkommt.
        [wild] Ein Joker nennt eine Kategorie, und alles daraus gilt. Er bringt einen Punkt für jede Karte, die du legst.
        [audience] Kein Lied zu deinen Karten? Bist du dran, darfst du stattdessen das Publikum fragen und beliebig viele tauschen.
        [tomato] Ein Wort kam gar nicht vor? Wirf die Tomate. Hast du recht, bekommst du drei Punkte und der andere keine. Sonst verlierst du drei.
        [arbiter] Wo ich unsicher bin, entscheidet die Jury für den Tisch.
        [draw] Nach einem Lied ziehen alle auf fünf Karten nach, aus der Auslage oder vom Deck.
        [recover] Bis das nächste Lied beginnt, dürfen sich alle eine eben abgeworfene Karte für zwei eigene holen.
        [combo] Drei Karten oder mehr in einem Lied sind eine Kombi, und die verdoppelt deine Punkte.
        [along] Du kennst das Lied, das jemand singt? Sing mit und werte auch deine Karten.
        [token] Hat dein Lied einen Laut, der kein Wort ist, spiel einen deiner drei Chips und verdopple deine Punkte.
        [hasty] Eine Karte wird für alle aufgedeckt. Wer sich zuerst meldet und ein Lied mit ihrem Wort singt, bekommt sie. Die meisten Karten gewinnen.
        [kind] Dieser Joker nennt eine Kategorie, und alles daraus gilt.
    }
