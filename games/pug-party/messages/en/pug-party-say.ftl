### What the referee says aloud.

pug-party-say-lays = { $player } lays { $cards }.
pug-party-say-takes = { $player } takes the pile.
pug-party-say-cleared =
    { $by ->
       *[burn] Four of a kind burns the pile.
        [megapug] MegaPug clears the pile.
    }
pug-party-say-going =
    { $direction ->
       *[up] Going up.
        [down] Going down.
    }
pug-party-say-again = { $player } plays again.
pug-party-say-out = { $player } is out!
pug-party-say-loses = { $player } loses the game.
pug-party-say-wins = { $player } was out first, and wins!
pug-party-say-turn = It is { $player }’s turn.
pug-party-say-unsure = What was that card?

## Each pair is a headline and its reason. A brief announcer says only the headline.

pug-party-say-corrected = Corrected
pug-party-say-play = { $play }.

pug-party-say-blind = { $player } takes the pile
pug-party-say-blind-cause = that card does not fit.

pug-party-say-refused = Not allowed, { $player }
pug-party-say-cause =
    { $reason ->
        [too-low] that is too low.
        [too-high] that is too high.
        [mixed] one kind of card at a time.
        [too-many] that is too many cards.
        [one-at-a-time] table cards go one at a time.
        [not-held] you do not have that.
        [blind-due] turn a blind card.
        [blind-early] blind cards come last.
        [empty-pile] there is no pile.
        [must-play] you have a card that fits.
        [no-pass] you cannot pass now.
       *[table] the table says so.
    }
