pug-party-tip-hint = A hint, { $player }. { $hint }
pug-party-tip-fits = Look for { $need }, or for a picture card. With neither, pick up the pile.
pug-party-tip-rule =
    { $rule ->
        [deal] Deal each player three cards face down, three face up on top of those, and three for the hand. The rest is the deck.
        [aim] Get rid of your hand, then of your face-up cards, and then of the blind ones. Whoever is left with cards loses.
        [say] Start the pile with any card from your hand, and say what it is, so that I can follow.
        [tap] Start the pile with any card from your hand. Tap it and lay it, or just say what it is.
       *[numbers] Lay the same number as the pile’s, or a higher one. Cards of one kind may go together.
        [pick-up] If no card of yours fits, pick up the whole pile. The next player then starts a new one.
        [specials] The three picture cards go on anything, so they are worth keeping until you are stuck.
        [draw] After your turn, draw from the deck until you hold three cards.
        [poop] Poop goes on anything. After it any card may follow, and the pile goes up again.
        [megapug] MegaPug goes on anything, and takes the whole pile out of the game. Its player goes again.
        [breakdancer] BreakDancer goes on anything, and turns the direction from up to down, or back. The number under it still counts.
        [burn] Four of a kind on top burn the pile out of the game. Whoever lays the fourth goes again.
        [up] With your hand and the deck gone, play your face-up cards, one at a time.
        [blind] Last come the blind cards. Turn one unseen. If it does not fit, it goes into your hand with the pile.
        [out] Whoever has no cards left is safe. The others play on, until only one has cards.
    }
