### German, model-written. The English file has the notes for translators.

folders-not-plain = Die Sprachbibliothek kann { $path } nicht öffnen, weil Windows ihr nur Pfade aus den Buchstaben A bis Z übergibt und dieses Laufwerk keine Kurznamen führt. Verschiebe es in einen Ordner wie C:\Referee. Für ein heruntergeladenes Modell gib diesen Ordner in REFEREE_CACHE an.
