### German, model-written. The English file has the notes for translators.

packs-help = Übungspakete auflisten, hinzufügen, exportieren oder löschen
packs-help-add = diesen Ordner oder dieses ZIP in die Liste kopieren
packs-help-lost = ein Paket aus den Zügen machen, die jemand verloren hat
packs-help-export = ein Paket in ein neues ZIP schreiben
packs-line = { $pack }  { $title } (Aufgaben: { $prompts }, Stimmen: { $voices })
packs-faulty-line = { $pack }  { $problem }
packs-missing = { $path }: Dieses Paket gibt es nicht. Gib einen Ordner mit { $sheet } an, oder ein ZIP davon.
packs-unreadable = { $path } kann nicht gelesen werden: { $cause }.
packs-no-sheet = { $path }: Darin fehlt { $sheet }. Speichere die Aufgaben unter diesem Namen.
packs-count = { $path }: Es sind { $count } Aufgaben. Erlaubt sind 1 bis { $most }, eine pro Zeile.
packs-damaged-manifest = { $path } ist beschädigt. Schreib die Zeilen version = { $version } und title = "…".
packs-no-call = „{ $text }“ ist keine Ansage. Die Ansagen sind { $calls }.
packs-card-cure = Schreib eine Karte wie „blue tiger red hat“.
packs-forbidden-cure = Jede Aufgabe braucht ihre zwei verbotenen Farben, etwa „red+green“.
packs-leads-outside = „{ $name }“ führt aus dem Paket hinaus. Leg die Datei ins Paket und gib sie von dort aus an.
packs-no-file = Das Paket hat keine Datei „{ $name }“. Füge sie hinzu oder leere die Zelle.
packs-cut-sound = { $path }: Die Datei ist beschädigt oder abgeschnitten. Nimm sie neu auf oder kopiere sie noch einmal.
packs-long-sound = { $path }: Die Aufnahme ist länger als { $seconds } Sekunden. Kürze sie auf die Aufgabe.
packs-silent-sound = { $path }: Die Aufnahme ist stumm. Nimm sie neu auf.
packs-starter = Startpaket
packs-unknown = Ein Paket „{ $pack }“ gibt es nicht. Wähle eins aus der Liste der Pakete.
packs-incomplete = Ein Paket braucht einen Namen und mindestens eine Aufgabe.
packs-too-much-sound = Das Paket hat über { $minutes } Minuten Ton. Teile es in kleinere Pakete auf.
packs-unsaved = Das Paket lässt sich nicht in { $folder } speichern: { $cause }.
packs-starter-stays = Das Startpaket gehört zu Referee und lässt sich nicht löschen.
packs-undeleted = Das Paket „{ $pack }“ lässt sich nicht löschen: { $cause }.
