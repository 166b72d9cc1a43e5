### German, model-written. The English file has the notes for translators.

pablo-why-sung = „{ $word }“ wurde gesungen.
pablo-why-sung-as = „{ $word }“ wurde gesungen, als „{ $heard }“.
pablo-why-missing = Nichts im Lied passt zu „{ $word }“.
pablo-why-passed = Niemand hat die Karte gesungen.
pablo-why-was-it-sung = Wurde „{ $word }“ gesungen? { $doubt }
pablo-why-all-the-same = { $why } Wurde es trotzdem gesungen?
pablo-why-unnamed = Wurde das Wort der Karte gesungen? Nenn die Karte, dann kann der Schiri nachprüfen.
pablo-why-no-word = Wurde das Wort der Karte gesungen? Es wurde nicht genannt.
pablo-why-question =
    { $fault ->
        [token] Kam im Lied ein Laut wie „la la“ vor?
       *[not-the-lyric] War das der echte Text?
    }
pablo-why-stopped = Das Spiel wurde während des Lieds angehalten, der Schiri kann es also verpasst haben.
pablo-why-shared = Der Schiri hat „{ $heard }“ einmal gehört, und zwei Karten brauchen es.
pablo-why-alike = Der Schiri hat so etwas wie „{ $heard }“ gehört und ist nicht sicher.
pablo-why-no-list = Der Schiri hat keine Liste für diesen Joker.
pablo-why-one-language = Der Schiri kennt es nur in einer Sprache.
pablo-why-unsure = Der Schiri ist nicht sicher.
pablo-why-no-singing = Der Schiri hat keinen Gesang gehört.
pablo-why-no-microphone = Der Schiri hat kein Mikrofon.
pablo-why-no-model = Das Liedmodell war noch nicht bereit.
pablo-why-no-sound = Der Schiri hat den Ton des Lieds nicht mehr.
pablo-why-failed = Das Zuhören ist fehlgeschlagen ({ $cause }).
pablo-why-no-memory = zu wenig Arbeitsspeicher
pablo-why-arbiter = { $arbiter } sagt, dass { $answer }.
pablo-why-table = Ihr sagt, dass { $answer }.
pablo-why-stands =
    { $fault ->
        [not-sung] das Wort gesungen wurde
        [token] der Chip verdient war
       *[not-the-lyric] der Text stimmt
    }
pablo-why-falls =
    { $fault ->
        [not-sung] das Wort nicht gesungen wurde
        [token] der Chip nicht verdient war
       *[not-the-lyric] das Lied anders geht
    }
pablo-why-hasty =
    { $sung ->
        [yes] es gesungen wurde
       *[no] es nicht gesungen wurde
    }
