### German, model-written. The English file has the notes for translators.

practice-page-title = Üben
practice-page-leave = Üben beenden
practice-page-who = Wer übt?
practice-page-another-name = Anderer Name
practice-page-me = Das bin ich
practice-page-learn = Lernen
practice-page-learn-text = Eine Regel nach der anderen.
practice-page-learnt = gelernt
practice-page-fast = Schnell werden
practice-page-fast-text = Was du falsch oder langsam ansagst, kommt früher wieder.
practice-page-pack = Paket
practice-page-start-drill = Training starten
practice-page-drill-weakest =
    Schwächste Regel üben: { $rule ->
       *[animal-colour] Farben
        [hat-colour] verbotene Farben
        [cluck] Schnalzer
        [same-animal] gleiche Tiere
        [copy] Sprechblase
        [parra] Plappara-Ansagen
        [race] Wettrufen
    }
practice-page-opponents = Gegen Stimmen spielen
practice-page-opponents-text = Sie sagen laut an und patzen manchmal. Unsere Stimmen sind synthetisch; die eines Pakets haben Vorrang.
practice-page-how-many = Wie viele
practice-page-pace = Ihr Tempo
practice-page-gentle = Sanft
practice-page-steady = Stetig
practice-page-quick = Flink
practice-page-fierce = Wild
practice-page-start-game = Spiel starten
practice-page-progress = Fortschritt
practice-page-packs = Pakete
practice-page-studio = Paket aufnehmen
practice-page-back = Zurück zum Üben
practice-page-next-lesson = Nächste Lektion
practice-page-pause = Pause
practice-page-hand =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
practice-page-cards-done = { $done } von { $count } Karten geschafft
practice-page-call-before = Die Ansage davor
practice-page-heard = Was zu hören war
practice-page-reaction = Reaktionszeit
practice-page-out-of = { $count } von { $total }
practice-page-right = richtig
practice-page-usual-time = übliche Zeit
practice-page-fastest = Bestzeit
practice-page-caught = Patzer erwischt
practice-page-records = Persönlicher Rekord: { $records }
practice-page-record = { $label } { $figure }
practice-page-progress-of = Fortschritt: { $player }
practice-page-no-progress = Mach eine Lektion oder ein Training, dann stehen hier deine Diagramme.
practice-page-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
practice-page-percent = { $percent } %
practice-page-streak = { $count } in Folge
practice-page-best =
    { $kind ->
        [fastest] schnellste Ansage
        [sitting] beste Einheit
       *[streak] längste Serie
    }
practice-page-weakest = schwächste Regel
practice-page-time-by-sitting = Reaktionszeit je Einheit
practice-page-right-by-sitting = Richtige Ansagen je Einheit
practice-page-time-by-rule = Reaktionszeit je Regel
practice-page-right-by-rule = Richtige Ansagen je Regel
practice-page-point = { $label }: { $value }
practice-page-export-progress = Als CSV exportieren
practice-page-delete = Löschen
practice-page-forget = Diesen Fortschritt löschen?
practice-page-forget-text = Alle Antworten von { $player } sind dann für immer weg.
practice-page-pack-facts =
    { $prompts ->
        [one] { $prompts } Aufgabe
       *[other] { $prompts } Aufgaben
    } · { $voices ->
        [one] { $voices } Stimme
       *[other] { $voices } Stimmen
    }
practice-page-drill = Üben
practice-page-export = Exportieren
practice-page-delete-pack = Dieses Paket löschen
practice-page-delete-pack-question = Dieses Paket löschen?
practice-page-delete-pack-text = Seine Aufgaben und Aufnahmen sind dann für immer weg.
practice-page-add-pack = ZIP oder Aufgabentabelle hinzufügen
practice-page-too-large = { $name } ist größer als { $megabytes } MB. Teile es in kleinere Pakete auf.
practice-page-lost = Ein Paket aus den Zügen machen, die jemand verloren hat
practice-page-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
practice-page-studio-text = Jede Ansage wird zu einer Aufgabe für die Sprechblase. Nimm alle { $calls } auf, dann kann deine Stimme ein Gegner sein.
practice-page-position = Eine eigene Stellung
practice-page-add-position = Hinzufügen
practice-page-record-take = Aufnehmen
practice-page-record-call = { $call } aufnehmen
practice-page-record-next = Nächste aufnehmen
practice-page-play = Abspielen
practice-page-again = Nochmal
practice-page-remove = Entfernen
practice-page-say =
    { $call ->
        [cluck] Jetzt
       *[other] Sag
    }
practice-page-say-anything = Sag irgendetwas zu dieser Karte
practice-page-listening = Ich höre zu …
practice-page-take-text = Die Aufnahme stoppt von selbst und wird geschnitten und ausgesteuert.
practice-page-recorded = Aufgenommen: { $seconds } s.
practice-page-pack-name = Name des Pakets
practice-page-own-voice = Stimme von { $player }
practice-page-save = Paket speichern
