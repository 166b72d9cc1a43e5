### German, model-written. The English file has the notes for translators.

models-help-command = die Sprachmodelle auflisten, herunterladen, prüfen, entfernen oder installieren
models-help-actions = Aktionen
models-help-list = jedes Modell anzeigen, und ob es da ist (Standard)
models-help-fetch = Modelle für einen Abend ohne Netz vorab herunterladen (Standard: die, die die Spiele brauchen)
models-help-verify = gespeicherte Modelle ganz durchlesen und beschädigte neu herunterladen
models-help-remove = gespeicherte Modelle löschen
models-help-install = ein Modell aus einem Ordner übernehmen, auf einem Rechner ohne Netz
models-help-folder = seine heruntergeladenen Dateien oder die Kopie eines anderen Rechners
