### German, model-written. The English file has the notes for translators.

parrattle-title = Plapparagei
parrattle-tagline = Karte aufdecken und ansagen. Der Laptop sagt, wer den Stapel nimmt.
parrattle-word =
    { $word ->
        [blue] blau
        [yellow] gelb
        [green] grün
        [purple] lila
        [red] rot
        [parrot] Papagei
        [gorilla] Gorilla
        [tiger] Tiger
        [parra-blue] Plappara-blau
        [parra-yellow] Plappara-gelb
        [parra-green] Plappara-grün
        [parra-purple] Plappara-lila
        [parra-red] Plappara-rot
        [parrattle] Plapparagei
        [cluck] Schnalzer
        [um] äh
       *[other] { $word }
    }
parrattle-quoted =
    { $word ->
        [cluck] Schnalzen
       *[other] „{ parrattle-word }“
    }
parrattle-spoken =
    { $word ->
        [cluck] Schnalzen
       *[other] { parrattle-word }
    }
parrattle-colour-card = Farbkarte
parrattle-card =
    { $animal } { $colour }, Hut { $hat }{ $bubble ->
        [yes] , Sprechblase
       *[no] { "" }
    }
parrattle-verdict =
    { $verdict ->
        [fair] Richtig.
        [foul] Foul.
       *[unsure] Unsicher.
    }
parrattle-prompt-ready = { $player }, deck eine Karte auf.
parrattle-prompt-call = { $player } sagt an.
parrattle-prompt-turn = { $player } ist dran.
parrattle-prompt-swap = { $player }, welche Farbe geht raus?
parrattle-prompt-unsure = War das richtig oder ein Foul?
parrattle-prompt-between = { $player } beginnt die nächste Runde.
parrattle-prompt-over = { $player } gewinnt!
parrattle-rule-limit = Sekunden von der Karte bis zum Beginn der Ansage
parrattle-rule-limit-value = { $value } s
parrattle-rule-stutters = Stottern ist ein Foul
parrattle-rule-fillers = Ein „äh“ ist ein Foul
parrattle-rule-strict = Jedes andere Wort ist eine falsche Ansage
parrattle-rule-identical-animals = Zwei gleiche Tiere werden benannt, und Papageien können ein Wettrufen starten
parrattle-rule-tie = Sekunden, die beim Wettrufen als Gleichstand gelten
parrattle-rule-tie-value = { $value } s
parrattle-rule-buzzers = Beim Wettrufen wird gebuzzert, mit einer Taste pro Person
parrattle-rule-cards-each = Karten pro Person; 0 verteilt das ganze Deck
parrattle-rule-cards-each-value =
    { $value ->
        [0] alle
       *[other] { $value }
    }
