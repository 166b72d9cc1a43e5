common-verbatim = { $text }
common-list =
    { $joiner ->
        [and] { $head } and { $last }
        [or] { $head } or { $last }
        [space] { $head } { $last }
       *[comma] { $head }, { $last }
    }
common-warning = warning: { $warning }
common-in-file = { $path }: { $problem }
