### German, model-written. The English file has the notes for translators.

parrattle-say-takes = { $players } nimmt den Stapel
parrattle-say-foul = Das war ein Foul
parrattle-say-share = { $players } teilen den Stapel.
parrattle-say-unsure = War das richtig oder ein Foul?
parrattle-say-race = Wer war am langsamsten?
parrattle-say-swapped = { CAPITAL($colours) } sind verboten.
parrattle-say-corrected = Korrigiert
parrattle-say-was-fair = { $player } lag richtig.
parrattle-say-wins = { $player } gewinnt!
parrattle-say-who-won = Hat { $player } gewonnen?
parrattle-say-last-cards =
    { $player } hat noch { $exact ->
        [yes] { "" }
       *[no] etwa{ " " }
    }{ parrattle-say-cards }.
parrattle-say-cards =
    { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }
parrattle-say-table = ihr habt so entschieden.
parrattle-say-call = richtig war { $calls }.
parrattle-say-forbidden = { CAPITAL($colour) } ist verboten.
parrattle-say-impossible = das kann nicht stimmen.
parrattle-say-two-clucks = nur einmal schnalzen.
parrattle-say-hesitation = zu langsam.
parrattle-say-stutter = das war gestottert.
parrattle-say-filler = kein Herumdrucksen.
parrattle-say-slowest = zuletzt gerufen.
