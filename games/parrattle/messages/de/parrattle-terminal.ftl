### German, model-written. The English file has the notes for translators.

parrattle-terminal-colour-card = FARBKARTE
parrattle-terminal-animal = { $animal } { $colour }
parrattle-terminal-bubble = ( Sprechblase )
parrattle-terminal-hat = Hut { $colour }
parrattle-terminal-played = gespielt
parrattle-terminal-forbidden = Verboten
parrattle-terminal-cards-left = Restkarten
parrattle-terminal-hand = { $player } { $cards }
parrattle-terminal-heard = Gehört: { $call } nach { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.
parrattle-terminal-takes =
    { $count ->
        [one] { $players } nimmt den Stapel.
       *[other] { $players } teilen den Stapel.
    }
parrattle-terminal-position = { $card }  (verboten: { $colours })
parrattle-terminal-tally =
    { $fair } richtig, { $foul ->
        [one] { $foul } Foul
       *[other] { $foul } Fouls
    }, { $unsure } unsicher.
parrattle-terminal-type = { $deaf } Gib jede Ansage ein (blau, Plappara-rot, Schnalzer) und drück Enter, innerhalb von { $limits } Sekunden.
parrattle-terminal-listening = Ich höre über { $microphone } zu. Sag jede Karte innerhalb von { $limits } Sekunden an.
parrattle-terminal-hint-swap = Sag oder schreib „{ $first } raus“ oder „{ $second } raus“.
parrattle-terminal-hint-unsure = Gib „richtig“ oder „Foul“ ein, oder sag „{ $referee }, richtig“ oder „{ $referee }, Foul“.
parrattle-terminal-hint-race = Gib { $seats } ein; bei Gleichstand mehrere.
parrattle-terminal-seat = { $number } für { $player }
parrattle-terminal-gap = { $gap } s ± { $error } von { $start } s bis „{ $call }“ bei { $end } s
parrattle-terminal-no-call = Nach { $start } s folgt keine Ansage
parrattle-terminal-sound =
    { $start } s  { $kind }{ $sure ->
        [yes] { "" }
       *[no] { " " }(unsicher)
    }
parrattle-terminal-no-gap = Es waren weniger als zwei Ansagen zu hören, also gibt es keine Pause dazwischen. Gib mit --from einen Zeitpunkt an.
parrattle-terminal-at = { $time }  { $what }
parrattle-terminal-opens = { $player } eröffnet Runde { $round }.
parrattle-terminal-followed =
    { $verdict ->
        [fair] { $player }: { $call } gehört
        [foul] { $player }: Foul. { $why } Der Stapel geht an { $takers }.
       *[unsure] { $player }: unsicher. { $why }
    }
