### German, model-written. The English file has the notes for translators.

progress-help = den Übungsfortschritt aller anzeigen oder exportieren
progress-help-player = nur den dieser Person
progress-help-csv = jede Antwort in eine neue CSV-Datei schreiben
progress-help-forget = den Fortschritt von --player in allen Spielen löschen
progress-forget-whom = --forget löscht den Fortschritt einer Person. Gib sie mit --player an.
progress-unknown-player = „{ $name }“ hat noch nicht geübt. `referee progress` zeigt, wer geübt hat.
progress-nobody = Noch hat niemand geübt. `referee practice --lesson` startet die erste Lektion.
progress-unsaved = Der Fortschritt wird nicht in { $folder } gespeichert: { $cause }.
progress-in-use = er wird gerade verwendet
progress-unreadable = { $path } kann nicht gelesen werden: { $cause }.
progress-best =
    { $kind ->
        [fastest] schnellste Ansage { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
        [sitting] beste Einheit { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
       *[streak] { $best } richtige in Folge
    }
progress-tally =
    { $right } von { $answers } richtig{ $seconds ->
        [0] { "" }
       *[other] , meist in { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
    }.
progress-player = { $player }: { $tally }
progress-seconds-trend = Sekunden je Einheit  { $trend }
progress-right-trend = Richtige je Einheit  { $trend }
progress-column =
    { $name ->
       *[rule] Regel
        [answers] Antworten
        [right] Richtig
        [seconds] Sekunden
    }
progress-bests = Persönliche Rekorde: { $bests }.
progress-no-bests = noch keine
progress-weakest = Schwächste Regel: { $title }.
progress-drill-it = Übe sie mit `{ $command }`.
