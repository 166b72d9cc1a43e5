### German, model-written. The English file has the notes for translators.

words-unreadable = { $path } lässt sich nicht als Wortdatei lesen: { $cause }. Sie muss TOML sein, gespeichert als UTF-8.
words-faulty-entry = { $path }: „{ $entry }“ gehört nicht in eine Wortdatei oder hat die falsche Form. Vergleiche mit words.en.toml.
words-no-such-event = { $path }: „{ $entry }“ gibt es im Spiel nicht. Lass links von jedem „=“ die englischen Namen stehen.
words-newer = { $path } ist für einen neueren Referee. Aktualisiere Referee, um die Datei zu verwenden.

words-own-damaged = { $path } ist beschädigt, deshalb gelten eure eigenen Wörter nicht. Repariere die Datei oder lösche sie, um neu anzufangen.
words-own-too-many = Gib höchstens { $most } Wörter an, mit Kommas dazwischen.
words-own-no-word = Auf „{ $text }“ kann ich nicht hören. Schreib es, wie man es spricht, mit höchstens { $most } Buchstaben.
words-own-taken = „{ $word }“ bedeutet in diesem Spiel schon etwas anderes. Wähle ein anderes Wort.
words-own-unknown = „{ $word }“ hat kein Wort, das sich ändern lässt.
words-own-alike = „{ $word }“ klingt fast wie „{ $other }“. Probiert vor dem Spiel beide aus.
