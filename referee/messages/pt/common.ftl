### Brazilian Portuguese, model-written. The English file has the notes for translators.

common-verbatim = { $text }
common-list =
    { $joiner ->
        [and] { $head } e { $last }
        [or] { $head } ou { $last }
        [space] { $head } { $last }
       *[comma] { $head }, { $last }
    }
common-referee = juiz
common-warning = aviso: { $warning }
common-in-file = { $path }: { $problem }
common-kind =
    { $kind ->
        [call] resposta
        [cluck] estalo
        [filler] hesitação
        [stutter] gaguejo
        [swap] troca
        [command] comando
        [noise] ruído
       *[other] outro
    }
