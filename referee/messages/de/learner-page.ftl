learner-page-title = Üben
learner-page-leave = Üben beenden
learner-page-who = Wer übt?
learner-page-another-name = Anderer Name
learner-page-me = Das bin ich
learner-page-learn = Lernen
learner-page-learn-text = Eine Regel nach der anderen.
learner-page-learnt = gelernt
learner-page-progress = Fortschritt
learner-page-back = Zurück zum Üben
learner-page-next-lesson = Nächste Lektion
learner-page-pause = Pause
learner-page-cards-done = { $done } von { $count } Karten geschafft
learner-page-out-of = { $count } von { $total }
learner-page-right = richtig
learner-page-usual-time = übliche Zeit
learner-page-fastest = Bestzeit
learner-page-records = Persönlicher Rekord: { $records }
learner-page-record = { $label } { $figure }
learner-page-progress-of = Fortschritt: { $player }
learner-page-no-progress = Mach eine Lektion oder ein Training, dann stehen hier deine Diagramme.
learner-page-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
learner-page-percent = { $percent } %
learner-page-streak = { $count } in Folge
learner-page-best =
    { $kind ->
        [fastest] schnellste Antwort
        [sitting] beste Einheit
       *[streak] längste Serie
    }
learner-page-weakest = schwächste Regel
learner-page-time-by-sitting = Reaktionszeit je Einheit
learner-page-right-by-sitting = Richtige Antworten, je Einheit
learner-page-time-by-rule = Reaktionszeit je Regel
learner-page-right-by-rule = Richtige Antworten, je Regel
learner-page-point = { $label }: { $value }
learner-page-export-progress = Als CSV exportieren
learner-page-delete = Löschen
learner-page-forget = Diesen Fortschritt löschen?
learner-page-forget-text = Alle Antworten von { $player } in diesem Spiel sind dann für immer weg.
learner-page-start-drill = Training starten
learner-page-start-game = Spiel starten
learner-page-as = als { $player }
learner-page-next =
    { $phase ->
        [intro] Los
        [paused] Weiter
       *[other] Weiter
    }
learner-page-hear-again = Noch einmal hören
learner-page-overrule = Das war richtig
