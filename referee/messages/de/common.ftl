### German, model-written. The English file has the notes for translators.

common-verbatim = { $text }
common-list =
    { $joiner ->
        [and] { $head } und { $last }
        [or] { $head } oder { $last }
        [space] { $head } { $last }
       *[comma] { $head }, { $last }
    }
common-referee = Schiri
common-warning = Warnung: { $warning }
common-in-file = { $path }: { $problem }
common-kind =
    { $kind ->
        [call] Ansage
        [cluck] Schnalzer
        [filler] Füllwort
        [stutter] Stottern
        [swap] Tausch
        [command] Befehl
        [noise] Geräusch
       *[other] Sonstiges
    }
