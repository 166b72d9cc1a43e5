pablo-practice-topic =
    { $rule ->
       *[easy] Leichte Wörter
        [medium] Mittlere Wörter
        [hard] Schwere Wörter
        [wild] Joker
        [combo] Kombis
        [tomato] Die Tomate
    }
pablo-practice-tomato = Tomate oder nicht?
pablo-practice-how = Hör dir die Zeile an. Sag „ja“, wenn das Wort der Karte in irgendeiner Form vorkam. Sonst sag „Tomate“.
pablo-practice-was-it-sung = Kam das Wort vor?
