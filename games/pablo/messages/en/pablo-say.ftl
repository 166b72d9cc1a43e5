## What the referee says aloud. A brief announcer leaves out a reason.
## It never says a card's word, which the next song could then be credited with.

pablo-say-window = Any tomato?
pablo-say-arbiter = Tomato! { $arbiter } decides.
pablo-say-just = Splat! { $player } scores nothing.
pablo-say-unjust = The tomato misses
pablo-say-unjust-reason = the song stands.
pablo-say-gains = { $player } scores { $points }.
pablo-say-loses = { $player } loses { $points }.
pablo-say-audience = { $player } asks the audience.
pablo-say-next = Over to you, { $player }.
pablo-say-wins =
    { $count ->
        [1] Bravo! { $players } wins.
       *[other] Bravo! { $players } share the win.
    }

## For the Hasty

pablo-say-takes = { $player } takes the card.
pablo-say-refused = No card, { $player }
pablo-say-refused-reason = that word was not sung.
pablo-say-question = Was it sung? { $arbiter } decides.
