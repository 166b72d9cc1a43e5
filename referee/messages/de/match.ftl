### German, model-written. The English file has the notes for translators.

match-paused = Pause: { $cause }.
match-cause-asked = ihr habt es so gewollt
match-cause-aside = macht weiter, wenn alle bereit sind
match-cause-resumed = die Partie wurde wieder geöffnet
match-cause-unseen = der Tisch war nicht zu sehen
match-cause-deserted = niemand antwortet
match-cause-no-sound = das Mikrofon liefert überhaupt keinen Ton
match-cause-mute = das Mikrofon liefert überhaupt keinen Ton. Prüfe, ob es angeschlossen, freigegeben und nicht stumm ist
match-cue = { $headline }: { $reason }
match-say-undone = Zurückgenommen.
match-say-paused = Wir machen Pause.
match-say-fault = Wir machen Pause
match-say-cause = { $cause }.
match-no-such-action = Das kann der Schiri nicht: In diesem Spiel gibt es keine Aktion „{ $name }“.
match-faulty-action = Das kann der Schiri nicht: { $fault }.
match-unknown = Es gibt keine Partie „{ $id }“. Wähle eine aus der Liste der Partien.
match-unknown-game = Partie { $id } gehört zum Spiel „{ $game }“, das hier nicht installiert ist. Beginne eine neue Partie.
match-in-use = Partie { $id } wird gerade gespielt. Schließ sie zuerst dort.
match-damaged = Partie { $id } ist beschädigt. Beginne eine neue Partie.
match-damaged-file = { $path } ist beschädigt. Lösch die Partie oder spiel eine Kopie zurück.
match-too-large = { $path } ist mit über { $megabytes } MB zu groß für eine Partie. Lösch die Datei.
match-unreadable = { $path } kann nicht gelesen werden: { $cause }.
match-not-deleted = Partie { $id } kann nicht gelöscht werden: { $cause }.
match-not-saved = Diese Partie wird nicht in { $folder } gespeichert: { $cause }.
