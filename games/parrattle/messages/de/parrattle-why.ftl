### German, model-written. The English file has the notes for translators.

parrattle-why-race = Zwei Papageien und eine Sprechblase: Alle rufen „Plapparagei“.
parrattle-why-copy = Ein Papagei mit Sprechblase wiederholt die letzte Ansage, richtig ist also { $calls }.
parrattle-why-copy-unknown = Ein Papagei mit Sprechblase wiederholt die letzte Ansage, egal welche.
parrattle-why-parra = Eine Farbkarte braucht eine Farbe, die weder verboten noch auf der anderen Karte ist, richtig ist also { $calls }.
parrattle-why-same-animal = Beide Karten zeigen einen { $animal }, richtig ist also { $calls }.
parrattle-why-animal-colour = Der { $animal } ist { $colour }, richtig ist also { $calls }.
parrattle-why-hat-colour = { CAPITAL($colour) } ist verboten und der Hut ist { $hat }, richtig ist also { $calls }.
parrattle-why-cluck-same = { CAPITAL($colour) } ist verboten und der Hut ist auch { $hat }, richtig ist also { $calls }.
parrattle-why-cluck-both = { CAPITAL($colour) } und { CAPITAL($hat) } sind beide verboten, richtig ist also { $calls }.
parrattle-why-unseen = Nur ihr könnt diese Karte sehen.
parrattle-why-can-be-right = Ich sehe die Karten nicht, und { $call } kann stimmen.
parrattle-why-forbidden = { CAPITAL($colour) } ist verboten.
parrattle-why-forbidden-already = { CAPITAL($colour) } ist schon verboten.
parrattle-why-on-the-other-card = { CAPITAL($colour) } ist auf der anderen Karte, also kann { $call } nicht stimmen.
parrattle-why-no-card = Mit keiner Karte wäre { $call } hier richtig.
parrattle-why-no-pair = Der { $animal } kann nicht zweimal auf dem Tisch liegen, also stimmt { $call } nicht.
parrattle-why-maybe-forbidden = Ich habe { $call } gehört: Ist { CAPITAL($colour) } jetzt verboten?
parrattle-why-card-unheard = Ich habe die Karte nicht gehört und weiß es deshalb nicht: Hat { $player } gezögert?
parrattle-why-maybe-late = Die Ansage kam vielleicht zu spät, aber ich weiß nicht genau, wann die Karte lag.
parrattle-why-opened = { $player } hat die nächste Runde eröffnet, ihr habt also wohl einen Fehler bemerkt.
parrattle-why-let-stand = Vielleicht stimmte etwas nicht, aber ich war zu unsicher, um es zu sagen.
parrattle-why-missed = Ich habe die Ansage verpasst, und ihr habt weitergespielt.
parrattle-why-stutter = Das war gestottert: Die Ansage muss in einem Stück kommen.
parrattle-why-stalled = Die Ansage blieb nach „Plappara“ stecken.
parrattle-why-other-word = Das war ein anderes Wort. { $due }
parrattle-why-filler = Bei der Ansage war ein „äh“ dabei.
parrattle-why-filler-alone = Es kam ein „äh“ und keine rechtzeitige Ansage.
parrattle-why-dragged = Die Ansage war zu lang gezogen.
parrattle-why-two-clucks = Das waren zwei Schnalzer, richtig ist nur einer.
parrattle-why-late =
    Die Ansage kam nicht innerhalb von { $limit ->
        [one] { $limit } Sekunde
       *[other] { $limit } Sekunden
    }.
parrattle-why-maybe-filler = Die Ansage war richtig, aber vielleicht kam vorher ein „äh“.
parrattle-why-maybe-stutter = Die Ansage war richtig, aber vielleicht gestottert.
parrattle-why-maybe-two-clucks = Vielleicht waren das zwei Schnalzer statt einem.
parrattle-why-several-voices = Ich habe { $call } gehört, aber mehrere haben gleichzeitig geredet.
parrattle-why-no-race = Jemand hat { $call } gerufen, aber es gibt kein Wettrufen.
parrattle-why-maybe-wrong = Das war vielleicht { $call }, aber ich bin nicht sicher.
parrattle-why-din = Der Raum ist zu laut, vielleicht habe ich die Ansage verpasst.
parrattle-why-deaf = Das Mikrofon lieferte keinen Ton, deshalb kann ich es nicht sagen.
parrattle-why-silent-recording = Die Aufnahme hat keinen Ton, deshalb kann ich es nicht sagen.
parrattle-why-unclear = Ich habe die Ansage nicht verstanden.
parrattle-why-talking-to-me = Jemand hat mit mir geredet, als die Zeit ablief.
parrattle-why-cut-short = Ich habe keine Ansage gehört, und der Zug endete vor Ablauf der Zeit.
parrattle-why-too-soon = Vielleicht kam eine Ansage, bevor die Uhr lief.
parrattle-why-who-was-slowest = Alle rufen „Plapparagei“: Wer war am langsamsten?
parrattle-why-nobody-shouted = Ich habe niemanden „Plapparagei“ rufen hören.
parrattle-why-slowest =
    { $players } { $count ->
        [one] hat
       *[other] haben
    } zuletzt „Plapparagei“ gerufen.
parrattle-why-shouted-in-time = Du hast rechtzeitig „Plapparagei“ gerufen.
parrattle-why-no-shout-in-time =
    Zwei Papageien und eine Sprechblase: Alle rufen „Plapparagei“, innerhalb von { $limit ->
        [one] { $limit } Sekunde
       *[other] { $limit } Sekunden
    }.
parrattle-why-table-fair = Ihr sagt, es war richtig.
parrattle-why-table-foul = Ihr sagt, es war ein Foul.
parrattle-why-table-pile = Ihr sagt, der Stapel geht an { $players }.
parrattle-why-gap-within = Die Ansage kam innerhalb des Limits von { $limit } s.
parrattle-why-gap-within-error = Die Ansage kam am Limit von { $limit } s, innerhalb der Messgenauigkeit.
parrattle-why-gap-deaf = Hier ist gar kein Ton, deshalb kann ich es nicht sagen.
parrattle-why-gap-doubt = Das Geräusch nach { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s war vielleicht die Ansage.
parrattle-why-gap-unclear = Die Ansage war undeutlich und zu nah am Limit von { $limit } s, um es zu sagen.
parrattle-why-gap-late = Die Ansage kam nach dem Limit von { $limit } s.
parrattle-why-gap-none = Innerhalb des Limits von { $limit } s kam keine Ansage.
parrattle-why-gap-cut-short = Der Ton endet, bevor das Limit von { $limit } s sicher verstrichen ist.
