### German, model-written. The English file has the notes for translators.

pug-party-say-lays = { $player } legt { $cards }.
pug-party-say-takes = { $player } nimmt den Stapel.
pug-party-say-cleared =
    { $by ->
       *[burn] Vier gleiche verbrennen den Stapel.
        [megapug] Der MegaPug räumt den Stapel ab.
    }
pug-party-say-going =
    { $direction ->
       *[up] Es geht aufwärts.
        [down] Es geht abwärts.
    }
pug-party-say-again = { $player } legt noch einmal.
pug-party-say-out = { $player } ist fertig!
pug-party-say-loses = { $player } verliert das Spiel.
pug-party-say-wins = { $player } war zuerst fertig und gewinnt!
pug-party-say-turn = { $player } ist dran.
pug-party-say-unsure = Welche Karte war das?
pug-party-say-corrected = Korrigiert
pug-party-say-play = { $play }.
pug-party-say-blind = { $player } nimmt den Stapel
pug-party-say-blind-cause = die Karte passt nicht.
pug-party-say-refused = Das geht nicht, { $player }
pug-party-say-cause =
    { $reason ->
        [too-low] das ist zu niedrig.
        [too-high] das ist zu hoch.
        [mixed] nur eine Sorte auf einmal.
        [too-many] das sind zu viele Karten.
        [one-at-a-time] Tischkarten gehen nur einzeln.
        [not-held] das hast du nicht.
        [blind-due] dreh eine verdeckte Karte um.
        [blind-early] verdeckte Karten kommen zuletzt.
        [empty-pile] es gibt keinen Stapel.
        [must-play] du hast eine passende Karte.
        [no-pass] du darfst jetzt nicht passen.
       *[table] ihr habt so entschieden.
    }
