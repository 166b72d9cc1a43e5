## Words files

words-unreadable = { $path } cannot be read as a words file: { $cause }. It must be TOML, saved as UTF-8.
words-faulty-entry = { $path }: "{ $entry }" is not an entry that a words file can hold, or has the wrong form. Compare it with words.en.toml.
words-no-such-event = { $path }: the game has no "{ $entry }". Keep the English names on the left of each "=".
words-newer = { $path } is for a newer Referee. Update Referee to use it.

## A household's own words

words-own-damaged = { $path } is damaged, so your own words are not used. Mend it, or delete it to start again.
words-own-too-many = Give at most { $most } words, with commas between them.
words-own-no-word = "{ $text }" cannot be listened for. Spell it as it is said, in at most { $most } letters.
words-own-taken = "{ $word }" already means something else in this game. Choose another word.
words-own-unknown = "{ $word }" has no word that can be changed.
words-own-alike = "{ $word }" sounds much like "{ $other }". Try both before you play.
