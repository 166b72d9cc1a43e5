### German, model-written. The English file has the notes for translators.

commands-game = Standard: { $usual }
commands-json = ein JSON-Objekt pro Zeile ausgeben, sonst nichts
commands-lang = die Sprache der Ansagen und des Schiris
commands-players = im Uhrzeigersinn; wer zuerst genannt ist, beginnt
commands-rule = eine Hausregel, etwa limit=5 für alle oder Nord.limit=5 für eine Person. { $rules }
commands-rules-of = { $game } hat { $names }.
commands-judge = ein Spiel anhand einer Liste seiner Züge beurteilen, mit oder ohne Aufnahme
commands-judge-audio = die Aufnahme des Spiels
commands-judge-turns = eine CSV-, .xlsx- oder .ods-Datei. { $columns }
commands-judge-mic-per-player = Kanal n von AUDIO ist das Mikrofon von Person n
commands-judge-other-game = { $flag } gehört zu { $title }. Ergänze --game { $game } oder lass es weg.
commands-matches = frühere Partien auflisten, anzeigen oder löschen
commands-matches-show = jeder Zug dieser Partie, so wie er entschieden wurde
commands-matches-delete = diese löschen, samt Ton
commands-play = im Terminal spielen, mit Stimme oder Tastatur
commands-play-seed = legt fest, wie gemischt wird
commands-play-pace = die Wartezeit vor jeder Karte (Standard: { $usual })
commands-play-attention = das Wort, mit dem ein Sprachbefehl beginnt, statt „Schiri“
commands-play-manual = Karten nur mit Enter oder „Schiri, nächste“ aufdecken
commands-play-resume = diese Partie fortsetzen, oder die letzte
