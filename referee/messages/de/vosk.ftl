### German, model-written. The English file has the notes for translators.

vosk-unsupported = Vosk läuft auf dieser Art von Computer nicht. Lass --engine weg.
vosk-not-whole = { $folder } ist kein vollständiges Vosk-Modell. Entpacke es neu oder lade es noch einmal herunter.
vosk-unreadable-words = Die Wörter in { $folder } ließen sich nicht lesen. Entpacke das Modell neu oder lade es noch einmal herunter.
vosk-lacks-words = Das Vosk-Modell in { $folder } hat kein Wort, das wie { $words } klingt. Nimm ein Modell für die Sprache des Spiels.
vosk-other-language = Dieses Vosk-Modell ist für eine andere Sprache. Gib mit --model ein passendes an oder lass --engine weg.
vosk-no-model-in = In { $folder } liegt kein Vosk-Modell für die Sprache „{ $language }“. Gib mit --model einen Ordner an, der für jede Sprache eines enthält, benannt wie beim Herunterladen, oder lass --model weg, um sie zu laden.
vosk-no-download = Referee kann für die Sprache „{ $language }“ kein Vosk-Modell laden. Gib mit --model eines an oder lass --engine weg.
