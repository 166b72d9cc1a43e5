stored-damaged = { $path } is damaged. Delete it, or put back a copy.
stored-newer = { $path } is from a newer Referee (format { $found }, not { $known }). Update Referee to open it.
stored-unwritten =
    { $path } cannot be written: { $cause }. { $full ->
        [yes] Make room, or save it on another disk.
       *[no] Give another name.
    }
