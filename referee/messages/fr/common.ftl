### French, model-written. The English file has the notes for translators.

common-verbatim = { $text }
common-list =
    { $joiner ->
        [and] { $head } et { $last }
        [or] { $head } ou { $last }
        [space] { $head } { $last }
       *[comma] { $head }, { $last }
    }
common-referee = arbitre
common-warning = attention : { $warning }
common-in-file = { $path } : { $problem }
common-kind =
    { $kind ->
        [call] annonce
        [cluck] claquement
        [filler] hésitation
        [stutter] bégaiement
        [swap] échange
        [command] commande
        [noise] bruit
       *[other] autre
    }
