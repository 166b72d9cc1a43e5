## Words files

words-unreadable = { $path } cannot be read as a words file: { $cause }. It must be TOML, saved as UTF-8.
words-faulty-entry = { $path }: "{ $entry }" is not an entry that a words file can hold, or has the wrong form. Compare it with words.en.toml.
words-no-such-event = { $path }: the game has no "{ $entry }". Keep the English names on the left of each "=".
words-newer = { $path } is for a newer Referee. Update Referee to use it.
