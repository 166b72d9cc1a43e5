### German, model-written. The English file has the notes for translators.

pablo-deck-no-room = Ein Deck mit { $cards } Karten reicht für höchstens { $most } Personen. Lade ein größeres.
pablo-deck-too-small = { $path }: Es sind { $cards } Karten, ein Spiel braucht { $least }. Ergänze eine Zeile pro Karte.
pablo-deck-none-of-level = Dieses Deck hat keine Karten der Stufe „{ $level }“. Wähle eine andere Stufe.
pablo-deck-level-cure = Schreib easy, medium, hard oder wild.
pablo-deck-no-level = „{ $text }“ ist keine Stufe. { pablo-deck-level-cure }
pablo-deck-long-word = „{ $text } …“ ist länger als { $most } Zeichen. Schreib ein oder zwei Wörter.
pablo-deck-no-word = „{ $text }“ ist kein Wort. Schreib das Wort, das auf der Karte steht.
pablo-deck-lost-letter = In „{ $text }“ fehlt ein Buchstabe. Korrigiere das und speichere die Datei als CSV UTF-8.
pablo-deck-unknown = „{ $word }“ ist nicht im Deck. Gib auch die Stufe an, etwa { $word }:easy.
pablo-deck-misspelt = „{ $word }“ ist nicht im Deck. Meintest du „{ $near }“? Wenn nicht, gib auch die Stufe an, etwa { $word }:easy.
pablo-deck-many-members = Sie nennt mehr als die erlaubten { $most } Begriffe. Kürze die Liste.
pablo-deck-empty-row = Sie hat kein Wort. Schreib eins unter „word“, „en“, „de“, „fr“ oder „pt“.
pablo-deck-too-large = Das ergibt mehr als die erlaubten { $most } Karten.
