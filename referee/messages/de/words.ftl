### German, model-written. The English file has the notes for translators.

words-unreadable = { $path } lässt sich nicht als Wortdatei lesen: { $cause }. Sie muss TOML sein, gespeichert als UTF-8.
words-faulty-entry = { $path }: „{ $entry }“ gehört nicht in eine Wortdatei oder hat die falsche Form. Vergleiche mit words.en.toml.
words-no-such-event = { $path }: „{ $entry }“ gibt es im Spiel nicht. Lass links von jedem „=“ die englischen Namen stehen.
words-newer = { $path } ist für einen neueren Referee. Aktualisiere Referee, um die Datei zu verwenden.
