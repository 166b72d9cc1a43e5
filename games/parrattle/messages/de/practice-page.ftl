### German, model-written. The English file has the notes for translators.

practice-page-fast = Schnell werden
practice-page-fast-text = Was du falsch oder langsam ansagst, kommt früher wieder.
practice-page-pack = Paket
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
practice-page-packs = Pakete
practice-page-studio = Paket aufnehmen
practice-page-hand =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
practice-page-call-before = Die Ansage davor
practice-page-heard = Was zu hören war
practice-page-reaction = Reaktionszeit
practice-page-caught = Patzer erwischt
practice-page-pack-facts =
    { $prompts ->
        [one] { $prompts } Aufgabe
       *[other] { $prompts } Aufgaben
    } · { $voices ->
        [one] { $voices } Stimme
       *[other] { $voices } Stimmen
    }
practice-page-drill = Üben als { $player }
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
practice-page-no-prompt = Keine Sprechblase kann diese Ansage wiederholen, also wird keine Aufgabe daraus. Sie bleibt für deine Stimme als Gegner, die alle { $calls } braucht.
