### German, model-written. The English file has the notes for translators.

progress-help = den Übungsfortschritt aller anzeigen oder exportieren
progress-help-player = nur den dieser Person
progress-help-csv = jede Antwort in eine neue CSV-Datei schreiben
progress-help-forget = den Fortschritt von --player löschen
progress-forget-whom = --forget löscht den Fortschritt einer Person. Gib sie mit --player an.
progress-unknown-player = „{ $name }“ hat noch nicht geübt. `referee progress` zeigt, wer geübt hat.
progress-nobody = Noch hat niemand geübt. `referee practice --lesson` startet die erste Lektion.
progress-unsaved = Der Fortschritt wird nicht in { $folder } gespeichert: { $cause }.
progress-in-use = er wird gerade verwendet
progress-unreadable = { $path } kann nicht gelesen werden: { $cause }.
