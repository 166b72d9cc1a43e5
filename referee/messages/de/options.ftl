### German, model-written. The English file has the notes for translators.

options-engine = die Spracherkennung (Standard: { $default })
options-model = das Modell von hier nehmen und nichts herunterladen
options-mic = das Mikrofon, als Nummer oder Teil seines Namens
options-mic-per-player = Eingang n von --mic gehört Person n, um ein Wettrufen zu messen
options-no-mic = nicht zuhören: Ansagen werden eingegeben oder angetippt
options-speaker = der Lautsprecher, als Nummer oder Teil seines Namens
options-announce = wie viel der Schiri sagt
options-mic-off = Das Mikrofon ist mit --no-mic ausgeschaltet.
options-speech-model = das Sprachmodell
options-progress =
    { $fetching ->
        [yes] Ich lade { $title } herunter, nur dieses eine Mal
       *[no] Ich bereite { $title } vor
    }
