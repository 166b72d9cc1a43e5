### German, model-written. The English file has the notes for translators.

words-page-title = Unsere eigenen Wörter
words-page-open = Wort hinzufügen oder ändern
words-page-intro = Ändere ein Wort oder füge weitere mit Kommas hinzu. Leere ein Feld, um das übliche Wort zurückzubekommen.
words-page-game = Spiel
words-page-language = Sprache
words-page-ways = Was wir für „{ $word }“ sagen
words-page-heard =
    { $state ->
        [sure] Ich habe das markierte Wort gehört.
        [unsure] Das war vielleicht das markierte Wort. Sag es noch einmal oder schreib es, wie es klingt.
        [other] Das war keines dieser Wörter.
        [deaf] Wörter lassen sich ausprobieren, sobald das Mikrofon an ist.
        [playing] Wörter lassen sich ausprobieren, wenn keine Partie läuft.
       *[waiting] Sag ein Wort, um es auszuprobieren.
    }
