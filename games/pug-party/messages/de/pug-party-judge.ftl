### German, model-written. The English file has the notes for translators.

pug-party-judge-line =
    { $turn }  { $player }: { $corrects ->
        [yes] nein, { $heard }
       *[no] { $heard }
    }. { $verdict ->
        [fair] Richtig
        [refused] Abgelehnt
       *[unsure] Unsicher
    }. { $why } { pug-party-judge-pile }{ $over ->
        [yes] { "" }
       *[no] { " " }Dran ist { $next }.
    }
pug-party-judge-pile =
    Stapel: { $pile }, { $direction ->
       *[up] aufwärts
        [down] abwärts
    }.
pug-party-judge-no-play = Das ist kein Zug, also ändert sich nichts. Ein Zug ist etwa „zwei Siebenen“ oder „aufnehmen“.
pug-party-judge-over = Das Spiel ist aus.
pug-party-judge-outcome = Fertig, der Reihe nach: { $out }. { $loser } verliert.
pug-party-judge-nothing-heard = { $path }: Es war kein Zug zu hören.
pug-party-judge-one-source = Pug Party wird anhand einer Aufnahme oder von --turns DATEI beurteilt. Gib eins von beiden an.
pug-party-judge-one-microphone = Bei Pug Party sprechen alle der Reihe nach, da reicht ein Mikrofon. Lass --mic-per-player weg.
pug-party-judge-no-rows = { $path }: Unter der Kopfzeile stehen keine Züge. Ergänze eine Zeile pro Zug.
pug-party-judge-too-many-rows = { $path }: Es sind über { NUMBER($most, useGrouping: 1) } Züge. Gib immer nur ein Spiel an.
pug-party-judge-too-long = Das Gesagte ist länger als { $most } Zeichen. Such ein Anführungszeichen, das nie geschlossen wird.
