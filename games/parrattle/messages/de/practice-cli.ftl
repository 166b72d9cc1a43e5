### German, model-written. The English file has the notes for translators.

practice-cli-help = Plapparagei allein lernen und üben, oder aufgenommene Antworten bewerten
practice-cli-pack = ein Ordner oder ZIP, oder eins aus `referee packs` (Standard: starter)
practice-cli-answers = 1.wav, 2.wav, … bewerten: eine Datei pro Aufgabe
practice-cli-lesson = diese Lektion machen, oder die nächste
practice-cli-opponents = gegen 1 bis 3 aufgenommene Stimmen spielen
practice-cli-only = nur die Regel dieser Lektion üben
practice-cli-cards = die Länge eines Trainings (Standard: 15)
practice-cli-pace = die übliche Zeit eines Gegners (Standard: 1.3)
practice-cli-player = wessen Fortschritt es ist (Standard: wer zuletzt geübt hat)
practice-cli-rule = eine Hausregel, etwa limit=5
practice-cli-seed = legt die Karten fest
practice-cli-pace-alone = --pace ist das Tempo der Gegner. Ergänze --opponents oder setz die Zeit mit --rule limit=SEKUNDEN.
