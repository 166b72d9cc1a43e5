### German, model-written. The English file has the notes for translators.

pablo-title = Pablo
pablo-tagline = Sing ein Lied mit deinen Karten darin. Der Laptop hört die Wörter. Vorsicht, Tomate!
pablo-rule-checked = Der Schiri wirft die Tomate selbst, wenn er sicher ist, dass ein Wort nicht gesungen wurde
pablo-no-arbiter = Die Jury sitzt nicht am Tisch. Wähle jemanden, der mitspielt.
pablo-no-memory = Für das Liedmodell ist zu wenig Arbeitsspeicher frei. Schließ andere Programme.
pablo-target =
    { $points ->
        [30] Inocente
        [50] Ali Babá
       *[100] Raimunda
    }
pablo-level =
    { $level ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[wild] Joker
    }
pablo-hand-is-laid = { $player } hat { $most } Karten gelegt, also die ganze Hand. Nimm zuerst eine zurück.
pablo-tomato-is-thrown = Die Tomate ist schon geworfen, also bleibt das Lied, wie es ist.
