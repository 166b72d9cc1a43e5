### German, model-written. The English file has the notes for translators.

players-name-length = Gib allen einen Namen mit 1 bis { $most } Zeichen.
players-same-name = Zwei haben denselben Namen. Gib allen einen eigenen.
players-not-playing = „{ $name }“ spielt nicht mit. Dabei sind { $players }.
players-count = { $game } ist für { $least } bis { $most } Personen, nicht für { $count }.
players-no-starter = Wer beginnen soll, sitzt nicht am Tisch. Wähle jemanden, der mitspielt.
players-no-such-language = Die Sprache „{ $text }“ kennt Referee hier nicht. Schreib { $languages }.
players-no-such-rule = „{ $setting }“ ist keine Hausregel. Schreib NAME=WERT mit einem dieser Namen: { $names }.
players-rule-is-for-everyone = Die Regel { $name } gilt für alle gleich. Lass „{ $player }.“ weg.
players-rule-is-a-switch = Die Regel { $name } ist „on“ oder „off“, nicht „{ $text }“.
players-rule-is-a-number =
    Die Regel { $name } braucht eine { $whole ->
        [yes] ganze Zahl
       *[no] Zahl
    } von { $least } bis { $most }, nicht „{ $text }“.
players-rule-on = an
players-rule-off = aus
players-nobody-practises = Gerade übt niemand. Öffne zuerst „Üben“.

## Renaming and deleting a player

players-former = Ehemalig { $number }
players-name-taken = Es gibt schon jemanden namens { $name }. Wähl einen anderen Namen.
players-played-together = { $old } hat schon mit jemandem namens { $new } gespielt. Wähl einen anderen Namen.
players-in-a-match = Verlass zuerst die Partie. Dann lässt sich jemand umbenennen oder löschen.
