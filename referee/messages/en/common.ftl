common-verbatim = { $text }
common-list =
    { $joiner ->
        [and] { $head } and { $last }
        [or] { $head } or { $last }
        [space] { $head } { $last }
       *[comma] { $head }, { $last }
    }
# The usual word for calling the referee, as the words file has it.
common-referee = referee
common-warning = warning: { $warning }
common-in-file = { $path }: { $problem }
# What a sound was.
common-kind =
    { $kind ->
        [call] call
        [cluck] cluck
        [filler] filler
        [stutter] stutter
        [swap] swap
        [command] command
        [noise] noise
       *[other] other
    }
