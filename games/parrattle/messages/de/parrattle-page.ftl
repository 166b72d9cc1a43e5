### German, model-written. The English file has the notes for translators.

parrattle-page-dealt = Am Bildschirm
parrattle-page-who-starts = Wer beginnt?
parrattle-page-which-forbidden = Welche zwei Farben sind verboten?
parrattle-page-watch = Ich höre verbotene Farben, Stottern, „Ähs“ und langes Grübeln. Die Karten sehe ich nicht: Achtet selbst auf falsche Farben, gleiche Tiere und Sprechblasen.
parrattle-page-card-caption = { $colour } · Hut { $hat }
parrattle-page-card-back = eine verdeckte Karte
parrattle-page-pawn = Figur in { CAPITAL($colour) }
parrattle-page-pad = Ansage antippen
parrattle-page-sound =
    { $kind ->
        [filler] äh …
        [stutter] Stottern
        [noise] ein Geräusch
       *[other] Gerede
    }
parrattle-page-replay = Anhören
parrattle-page-overrule = Ändern
parrattle-page-cards =
    { $estimated ->
        [yes] etwa{ " " }
       *[no] { "" }
    }{ parrattle-page-cards-exactly }
parrattle-page-cards-exactly =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
parrattle-page-count =
    { $estimated ->
        [yes] ≈{ $count }
       *[no] { $count }
    }
parrattle-page-forbidden = Verboten
parrattle-page-maybe-forbidden = { $colour }?
parrattle-page-what-was-heard = Was zu hören war
parrattle-page-heard =
    { $sure ->
        [no] Vielleicht
       *[yes] Gehört
    }
parrattle-page-lead =
    { $phase ->
        [between] Als Nächstes spielt
        [race] Alle rufen
        [over] Gewonnen hat
       *[other] Dran ist
    }
parrattle-page-shout = Plapparagei!
parrattle-page-last-calls = Die letzten Ansagen
parrattle-page-right-call = Was gilt?
parrattle-page-pawns = Figuren
parrattle-page-pawns-title = Die Figuren
parrattle-page-pile = Stapel
parrattle-page-pile-title = Wer nimmt den Stapel?
parrattle-page-winner = Sieg
parrattle-page-winner-title = Wer hat keine Karten mehr?
parrattle-page-starts = { $player } beginnt
parrattle-page-first-hint = Sag die Farbe des Tiers. Ist sie verboten, die des Huts. Sind es beide: schnalzen!
parrattle-page-turn = { $player }: aufdecken
parrattle-page-call-it = { $player }, sag an!
parrattle-page-just-play = Spielt einfach: Ich folge den Runden nach Gehör. Auf die Karten achtet ihr selbst.
parrattle-page-between = Wer die nächste Runde eröffnet, hat den Stapel genommen.
parrattle-page-start-round = Runde starten
parrattle-page-end-round = Runde beenden
parrattle-page-round-on = Die Runde läuft
parrattle-page-wrong-player = Falsche Person? Tipp den richtigen Namen an oder sag „{ $referee }“, den Namen und „ist dran“.
parrattle-page-fair = Richtig
parrattle-page-foul = Foul
parrattle-page-headline =
    { $verdict ->
        [fair] Richtig, { $player }!
        [foul] Foul von { $player }
       *[unsure] { $player }: richtig oder Foul?
    }
parrattle-page-heard-call = Gehört: { $call }
parrattle-page-missed-call = Eine Ansage ging unter
parrattle-page-probably = Ein Foul, vermutlich von { $player }
parrattle-page-takes =
    { $count ->
        [1] { $players } nimmt den Stapel
       *[other] { $players } teilen den Stapel
    }
parrattle-page-goes-in = Richtig! { CAPITAL($colour) } kommt rein
parrattle-page-which-swap = Welche Figuren werden getauscht?
parrattle-page-which-out = Welche Figur geht raus? Sag „{ $colour } raus“ oder tipp sie an.
parrattle-page-out = { $out } raus
parrattle-page-in-and-out = { $into } rein, { $out } raus
parrattle-page-wins = { $player } gewinnt!
parrattle-page-wins-text =
    Keine Karte mehr. { $mode ->
        [real] Für noch ein Spiel: austeilen und „{ $referee }, nochmal“ sagen.
       *[dealt] Gut angesagt!
    }
parrattle-page-has-won = Hat { $player } gewonnen?
parrattle-page-has-won-text = Wenn ja, sagt „{ $referee }, { $player } gewinnt“. Wenn nicht, spielt einfach weiter.
parrattle-page-again = Nochmal
parrattle-page-new-game = Neues Spiel
parrattle-page-who-slowest = Wer war am langsamsten?
parrattle-page-was-slowest = War { $player } am langsamsten?
parrattle-page-last-to-buzz = Wer zuletzt buzzert, nimmt den Stapel.
parrattle-page-last-to-shout = Wer zuletzt „Plapparagei“ ruft, nimmt den Stapel.
parrattle-page-few-microphones = Ich habe nur { $count } Mikrofone, also entscheidet ihr.
parrattle-page-shout-time = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) }
parrattle-page-one-shout = Nur ein Ruf war zu erkennen, bei { $times } s.
parrattle-page-shouts = Die Rufe begannen bei { $times } s.
parrattle-page-shouts-like = { parrattle-page-shouts } Der letzte klang nach { $player }.
parrattle-page-tie = Gleichstand
parrattle-page-or-tie = Oder war es Gleichstand?
parrattle-page-share = Sie teilen ihn
parrattle-page-last-shout = Letzter Ruf
parrattle-page-no-race = Kein Wettrufen
parrattle-page-buzzers = Buzzer
parrattle-page-buzzer = Buzzer von { $player }
parrattle-page-finish = Fotofinish
parrattle-page-finish-heading = { $turn }. { $headline }
parrattle-page-finish-turn = Zug { $turn }
parrattle-page-finish-before = Der Zug davor
parrattle-page-finish-after = Der Zug danach
parrattle-page-no-clock = { $why } In diesem Zug lief keine Uhr.
parrattle-page-uphold = Bestätigen
parrattle-page-or-slowest = Oder am langsamsten war
parrattle-page-it-was =
    { $fair ->
        [yes] Es war richtig
       *[no] Es war ein Foul
    }
parrattle-page-overturn =
    { $fair ->
        [yes] Ändern: Es war richtig
       *[no] Ändern: Es war ein Foul
    }
parrattle-page-go-back = Zurück zu Zug { $turn }?
parrattle-page-go-back-text = Das Spiel geht ab diesem Zug weiter, spätere zählen vielleicht nicht mehr. „Zurück“ holt sie wieder.
parrattle-page-argument = Was war die richtige Ansage?
parrattle-page-played-card = Die gespielte Karte
parrattle-page-other-card = Die Karte auf dem anderen Stapel
parrattle-page-no-card = keine
parrattle-page-animal = Tier
parrattle-page-hat = Hut
parrattle-page-bubble = Sprechblase
parrattle-page-before = Die Ansage davor
parrattle-page-before-legend = Die Ansage davor, für eine Sprechblase
parrattle-page-before-none = keine: neue Runde
parrattle-page-due = Die richtige Ansage:
parrattle-page-due-or = oder
parrattle-page-dispute = Streitfall
parrattle-page-dispute-title = Einen Streit klären
parrattle-page-drop = Zieh ein Sprachmemo oder ein Video hierher, und ich messe jede Ansage darin.
parrattle-page-drop-choose = Datei wählen
parrattle-page-drop-private = Die Datei bleibt auf diesem Computer, und meine Kopie wird beim Schließen gelöscht.
parrattle-page-drop-too-large = { $file } ist größer als { $gigabytes } GB. Kürze die Aufnahme zuerst am Handy.
parrattle-page-drop-unread = { $file } ließ sich nicht lesen. Zieh eine Aufnahme hierher, keinen Ordner.
parrattle-page-drop-opening = { $file } wird geöffnet …
parrattle-page-drop-listening = Ich höre zu …
parrattle-page-moment = Zeitpunkt
parrattle-page-moment-hint = { $file }: Halte an, wo die Karte aufgedeckt wird. Die Marke kannst du danach verschieben.
parrattle-page-moment-field = Die Karte kommt bei
parrattle-page-moment-limit = Limit
parrattle-page-moment-time = Ansage messen
parrattle-page-moment-title = { $file } bei { $moment }
parrattle-page-moment-another = Anderen Zeitpunkt wählen
parrattle-page-help = So geht’s
parrattle-page-help-intro = Deck eine Karte auf und sag sie sofort an. Wer sich verspricht, „äh“ sagt oder grübelt, nimmt den Stapel. Wer zuerst keine Karten hat, gewinnt.
parrattle-page-help-colour = Sag die Farbe des Tiers.
parrattle-page-help-hat = Ist sie verboten? Sag die des Huts.
parrattle-page-help-cluck = Beide verboten? Schnalz einmal mit der Zunge.
parrattle-page-help-animal = Zweimal dasselbe Tier? Nenn es.
parrattle-page-help-bubble = Eine Sprechblase wiederholt die letzte Ansage.
parrattle-page-help-parra = „Plappara-“ und eine Farbe, die weder verboten noch zu sehen ist. Dann tausch eine Figur.
parrattle-page-help-race = Zwei Papageien und eine Sprechblase: Alle rufen. Wer zuletzt ruft, verliert.
parrattle-page-help-real-commands = Mit echten Karten geht nach „{ $referee }“ auch „Ben nimmt“, „Ben war zu langsam“, „Ben ist dran“, „Ben gewinnt“, „rot und grün“, „Runde beenden“ oder „nochmal“.
parrattle-page-help-commands = Ihr habt das letzte Wort. Sagt „{ $referee }“ und dann „zurück“, „Pause“, „weiter“, „richtig“, „Foul“, „nächste“ oder „Wiederholung“.
parrattle-page-help-deal = Mischt und teilt alle Karten verdeckt aus. Niemand schaut seine an.
parrattle-page-help-pawns = Stellt zwei Figuren in die Mitte. Ihre Farben sind verboten.
parrattle-page-help-piles = Deckt reihum eure oberste Karte auf, abwechselnd auf den linken und den rechten Stapel.
parrattle-page-if-moved =
    Mit verschobener Karte: { $verdict ->
        [fair] richtig, { $player }
        [foul] Foul von { $player }
       *[unsure] unklar bei { $player }
    }
parrattle-page-measuring = Die Verzögerung im Netz wird gemessen …
parrattle-page-delay = Dein Buzzer fürs Wettrufen, auf ± { $milliseconds } ms genau
