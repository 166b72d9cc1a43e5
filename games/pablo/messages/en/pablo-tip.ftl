pablo-tip-hint =
    A hint, { $player }. { $fault ->
        [token] Play a token only on a song that has a mouth noise in it.
        [not-the-lyric] Sing the song as it really goes.
       *[not-sung] Sing on until you get to the word on your card.
    }
pablo-tip-rule =
    { $rule ->
        [deal] Deal each player five cards and three tokens. Turn up a row of five beside the deck, and put the tomato in the middle.
       *[song] Think of a song that has a word from your cards in it, and sing that part. Each card scores one, two or three points.
        [name] Tell me who sings, with the button or aloud. After the song, tell me which cards were laid.
        [tap] Press the button on your phone when you sing, and tap each card whose word comes up.
        [wild] A wild card names a kind of thing, and any one of that kind will do. It scores a point for each card that you lay.
        [audience] No song for your cards? On your turn you may ask the audience instead, and exchange as many as you like.
        [tomato] Was a word not really sung? Throw the tomato. If you are right, you gain three points and that player gets none. If not, you lose three.
        [arbiter] Where I cannot tell, the arbiter decides for the table.
        [draw] After a song, everybody draws back up to five cards, from the row or from the deck.
        [recover] Until the next song starts, anybody may take a card that was just discarded, for two of their own.
        [combo] Three cards or more in one song make a combo, which doubles your score.
        [along] Know the song that somebody else is singing? Sing along, and score your own cards too.
        [token] If your song has a mouth noise that is no word, play one of your three tokens, and double your score.
        [hasty] One card is turned up for everybody. The first to claim it and sing a song with its word takes it. The most cards win.
        [kind] This wild card names a kind of thing, and any one of that kind will do.
    }
