### German, model-written. The English file has the notes for translators.

lessons-heading = Lektion { $number } von { $count }
lessons-try = Ausprobieren
lessons-title =
    { $rule ->
       *[animal-colour] Farben
        [hat-colour] Verbotene Farben
        [cluck] Der Schnalzer
        [same-animal] Gleiche Tiere
        [copy] Die Sprechblase
        [parra] Plappara-Ansagen
        [race] Das Wettrufen
    }
lessons-text =
    { $rule ->
       *[animal-colour] Die Karten kommen abwechselnd auf zwei Stapel. Liegt deine, sag laut die Farbe des Tiers, ohne „äh“.
        [hat-colour] Die zwei Figuren zeigen Farben, die niemand sagen darf. Hat das Tier eine davon, sag die Farbe des Huts.
        [cluck] Sind die Farben von Tier und Hut beide verboten, sag nichts: Schnalz mit der Zunge, nur einmal.
        [same-animal] Zeigen beide Stapel dasselbe Tier, vergiss die Farben und nenn es: Papagei, Gorilla oder Tiger.
        [copy] Ein Papagei mit Sprechblase wiederholt die Ansage davor, auch eine verbotene. Hör zu und sag dasselbe.
        [parra] Bei einer Farbkarte sag „Plappara“ und eine Farbe, die weder verboten noch auf der anderen Karte ist.
        [race] Zwei Papageien, einer mit Sprechblase: Alle rufen, und wer zuletzt anfängt, nimmt den Stapel.
    }
lessons-example = { $text } Hier: { $calls }.
lessons-name = { $number } ({ $rule })
lessons-unknown = Eine Lektion „{ $name }“ gibt es nicht. Gib eine davon an: { $names }.
