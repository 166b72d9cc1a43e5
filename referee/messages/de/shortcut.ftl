### German, model-written. The English file has the notes for translators.

shortcut-made = Angelegt: { $path }
shortcut-in-cache = Dieser Referee läuft aus einem Cache, wie bei uvx, und sein Symbol ginge nach dem Leeren des Caches nicht mehr. Installiere ihn mit `uv tool install` und führe `referee shortcut` von dort aus.
shortcut-cannot-write = Das Symbol lässt sich nicht in { $folder } ablegen: { $cause }.
shortcut-about = Ein Schiedsrichter für Party-Kartenspiele, der zuhört
shortcut-microphone = Referee hört euren Ansagen zu. Kein Ton verlässt diesen Computer.
shortcut-network = Referee zeigt allen ihre Karten auf dem eigenen Handy.
