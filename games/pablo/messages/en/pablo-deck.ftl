pablo-deck-no-room = A deck of { $cards } cards has room for at most { $most } players. Load a larger one.
pablo-deck-too-small = { $path }: it has { $cards } cards, and a game needs { $least }. Add a row for each.
pablo-deck-none-of-level = This deck has no { $level } cards. Pick another level.

## A cell of a deck's file, or a card on the command line. The levels and the columns are named as the file has them.

pablo-deck-level-cure = Write easy, medium, hard or wild.
pablo-deck-no-level = "{ $text }" is no level. { pablo-deck-level-cure }
pablo-deck-long-word = "{ $text }…" is over { $most } characters. Write a word or two.
pablo-deck-no-word = "{ $text }" is no word. Write the word on the card.
pablo-deck-lost-letter = "{ $text }" has lost a letter. Mend it, and save the file as CSV UTF-8.
pablo-deck-unknown = "{ $word }" is not in the deck. Give its level too, like { $word }:easy.
pablo-deck-misspelt = "{ $word }" is not in the deck. Did you mean "{ $near }"? If not, give its level too, like { $word }:easy.

## Each of these follows the number of a row.

pablo-deck-many-members = it lists more than { $most } members, which is the most. Shorten the list.
pablo-deck-empty-row = it has no word. Write one under "word", "en", "de", "fr" or "pt".
pablo-deck-too-large = that makes more than { $most } cards, which is the most.
