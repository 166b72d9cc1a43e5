### German, model-written. The English file has the notes for translators.

parrattle-cli-turns = Bei Parrattle hat sie die Spalten card und forbidden, dazu time (mit AUDIO) oder said.
parrattle-cli-demo = eine kurze mitgelieferte Aufnahme beurteilen
parrattle-cli-demo-intro = North und East, zwei synthetische Stimmen, spielen Plapparagei auf Englisch. Der Schiri kennt die Karten und hört zu.
parrattle-cli-demo-folder = Die Aufnahme und ihre Zugliste liegen in { $folder }
parrattle-cli-demo-next = Um selbst zu spielen, starte `referee`.
parrattle-cli-dispute = in einem Sprachmemo oder Video die Pause vor einer Ansage messen
parrattle-cli-dispute-audio = WAV, FLAC, OGG, MP3, M4A oder ein Video
parrattle-cli-dispute-from = wann die Karte aufgedeckt wurde, als 83.5 oder 1:23.5; sonst wird jede Pause zwischen zwei Ansagen aufgelistet
parrattle-cli-dispute-limit = die erlaubte Zeit (Standard: { $usual })
parrattle-cli-follow = eine Aufnahme von Plapparagei mit echten Karten beurteilen, so wie es der Tisch live täte
parrattle-cli-follow-forbidden = die zwei Farben, die zu Beginn verboten sind
