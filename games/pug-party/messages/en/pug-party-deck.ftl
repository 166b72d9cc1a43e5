pug-party-deck-too-small = { $path }: it has { $count } cards, and two players need { $least }. List every card under "card", with how many there are under "count".

## Each follows a row's number and a colon.

pug-party-deck-no-card = "{ $text }" is no card. The cards are 1 to 10, Poop, MegaPug and BreakDancer.
pug-party-deck-no-count = "{ $text }" is no count. Write how many of that card there are, like 4.
pug-party-deck-twice = the { $card } is listed twice. Give it one row, with its whole count.
pug-party-deck-too-large = that makes more than { $most } cards, which is the most. Check the counts.

## What to do about an empty cell

pug-party-deck-card-needed = Name the card, like 7 or MegaPug.
pug-party-deck-count-needed = Write how many of that card there are.
