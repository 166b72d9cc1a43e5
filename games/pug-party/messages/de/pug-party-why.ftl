### German, model-written. The English file has the notes for translators.

pug-party-why-starts = Jede Karte kann einen Stapel beginnen.
pug-party-why-fits = Das passt: Der Stapel verlangte { $need }.
pug-party-why-burn =
    Vier { $cards } obenauf verbrennen den Stapel{ $again ->
        [yes] , und dieselbe Person legt noch einmal
       *[no] { "" }
    }.
pug-party-why-megapug =
    Der MegaPug räumt den Stapel ab{ $again ->
        [yes] , und dieselbe Person legt noch einmal
       *[no] { "" }
    }.
pug-party-why-poop = Der Haufen passt auf alles, und der Stapel fängt wieder unten an.
pug-party-why-breakdancer =
    { $count ->
        [one] Ein
       *[other] Jeder
    } BreakDancer dreht die Richtung, es geht also { $direction ->
       *[up] aufwärts
        [down] abwärts
    }.
pug-party-why-pass = Wer den Stapel verbrannt hat, darf passen.
pug-party-why-pick-up =
    { $count ->
        [one] { $count } Karte kommt
       *[other] { $count } Karten kommen
    } auf die Hand, und wer danach dran ist, beginnt einen neuen Stapel.
pug-party-why-table-allows = Ihr lasst es gelten.
pug-party-why-misfit =
    { CAPITAL($card) } ist zu { $direction ->
       *[up] niedrig: Es geht aufwärts
        [down] hoch: Es geht abwärts
    }, und der Stapel verlangt { $need }.
pug-party-why-blind-misfit = { $misfit } Die Karte war verdeckt und kommt mit dem Stapel auf die Hand.
pug-party-why-mixed = Zusammen gelegte Karten müssen gleich sein, nicht { $cards }.
pug-party-why-one-at-a-time = Karten vom Tisch werden einzeln gelegt.
pug-party-why-too-many =
    Das sind { $count } Karten, auf der Hand { $held ->
        [one] ist
       *[other] sind
    } aber nur { $held }.
pug-party-why-not-held =
    { CAPITAL($cards) }? Das ist nicht { $source ->
        [hand] auf der Hand
       *[up] bei den offenen Karten
    }.
pug-party-why-blind-named = Eine verdeckte Karte wird umgedreht, nicht ausgesucht: Tipp eine an.
pug-party-why-blind-untried = Zuerst muss eine verdeckte Karte versucht werden.
pug-party-why-blind-early = Verdeckte Karten kommen nach der Hand und den offenen Karten.
pug-party-why-empty-pile = Es gibt keinen Stapel zum Aufnehmen, und jede Karte darf gelegt werden.
pug-party-why-must-play = Wer eine passende Karte hat, darf nicht aufnehmen.
pug-party-why-no-pass = Passen darf nur, wer gerade den Stapel verbrannt hat.
pug-party-why-table-refuses = Ihr lasst es nicht gelten.
pug-party-why-unsure =
    Das klang wie { $names_cards ->
       *[yes] { $play }
        [no] „{ $play }“
    }, und das geht nicht. Sag es noch einmal.
pug-party-why-unheard = Das war nicht zu hören, aber es wurde weitergespielt.
