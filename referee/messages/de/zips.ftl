### German, model-written. The English file has the notes for translators.

zips-large = Die Datei ist größer als { $megabytes } MB. Teile sie in kleinere Pakete auf.
zips-unpacks-large = Die Datei ist entpackt größer als { $megabytes } MB. Teile sie in kleinere Pakete auf.
zips-many = Das Archiv enthält über { $most } Dateien. Teile es in kleinere Pakete auf.
zips-deep = Die Ordner sind über { $most } Ebenen tief. Pack den Ordner des Pakets selbst noch einmal ein.
zips-leads-outside = „{ $name }“ führt aus dem Paket hinaus. Pack den Ordner des Pakets selbst noch einmal ein.
zips-unusual = Die Datei hat ein Passwort oder eine ungewöhnliche Kompression. Erstelle ein gewöhnliches ZIP.
zips-damaged = Die Datei ist beschädigt oder kein ZIP. Ein Paket ist ein Ordner oder ein ZIP davon.
zips-unreadable = Die Datei lässt sich nicht entpacken: { $cause }. Pack das Paket noch einmal ein.
