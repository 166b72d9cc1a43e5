## What the referee says aloud. A brief announcer leaves out a reason.
## It never says a card that was laid, nor a whole command, which it might then hear.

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

## With real cards

pablo-say-race = Who has a song?
pablo-say-how-to-claim = Say “{ $referee }”, and then who sings, as in “{ $player } sings”.
pablo-say-how-to-sing = Say “{ $referee }”, and then “{ $player } sings”.
pablo-say-which-cards = Which cards, { $player }?
pablo-say-how-to-score = When all are named, say “{ $referee }”, and then “next”.
pablo-say-who-threw = Who threw that?
pablo-say-how-to-throw = Say “{ $referee }”, and then who throws, as in “{ $player } throws”.
pablo-say-which-word = Which word was not sung, { $player }?

## For the Hasty

pablo-say-takes = { $player } takes the card.
pablo-say-refused = No card, { $player }
pablo-say-refused-reason = that word was not sung.
pablo-say-question = Was it sung? { $arbiter } decides.
pablo-say-discard = { $player }, discard your whole hand, and draw five.
