### Why a play was ruled as it was. Records hold these ids and their values, so neither may be renamed or removed.

## Fair

pug-party-why-starts = Any card starts a pile.
pug-party-why-fits = That fits: the pile asked for { $need }.
pug-party-why-burn =
    { $again ->
        [yes] Four { $cards } on top burn the pile, and the same player goes again.
       *[no] Four { $cards } on top burn the pile.
    }
pug-party-why-megapug =
    { $again ->
        [yes] MegaPug clears the pile, and the same player goes again.
       *[no] MegaPug clears the pile.
    }
pug-party-why-poop = Poop goes on anything, and the pile starts again from the bottom.
pug-party-why-breakdancer =
    { $count ->
        [one] A BreakDancer
       *[other] Each BreakDancer
    } turns the direction, so the pile is going { $direction ->
       *[up] up
        [down] down
    }.
pug-party-why-pass = After a burn, its player may pass.
pug-party-why-pick-up =
    { $count ->
        [one] { $count } card goes into the hand, and the next player starts a new pile.
       *[other] { $count } cards go into the hand, and the next player starts a new pile.
    }
pug-party-why-table-allows = The table lets it stand.

## Refused

pug-party-why-misfit =
    { $direction ->
       *[up] { CAPITAL($card) } is too low: the pile is going up, and takes { $need }.
        [down] { CAPITAL($card) } is too high: the pile is going down, and takes { $need }.
    }
pug-party-why-blind-misfit = { $misfit } It was blind, so it goes into the hand with the pile.
pug-party-why-mixed = Cards that are laid together must be of one kind, not { $cards }.
pug-party-why-one-at-a-time = Cards on the table are laid one at a time.
pug-party-why-too-many = That is { $count } cards from a hand of { $held }.
pug-party-why-not-held =
    { $source ->
        [hand] The hand does not hold { $cards }.
       *[up] The face-up cards do not hold { $cards }.
    }
pug-party-why-blind-named = A blind card is turned over, not chosen: tap one.
pug-party-why-blind-untried = A blind card must be tried first.
pug-party-why-blind-early = Blind cards come after the hand and the face-up cards.
pug-party-why-empty-pile = There is no pile to pick up, and any card may be laid.
pug-party-why-must-play = A player who has a card that fits may not pick up.
pug-party-why-no-pass = Only a player who has just burnt the pile may pass.
pug-party-why-table-refuses = The table does not allow it.

## Unsure

pug-party-why-unsure =
    { $names_cards ->
       *[yes] That sounded like { $play }, which is not allowed. Say it again.
        [no] That sounded like "{ $play }", which is not allowed. Say it again.
    }

## Worked out

pug-party-why-unheard = This was not heard, but the next player went on.
