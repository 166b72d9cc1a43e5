## Cards and scores. $figure is the count as it is written, with a true minus sign.

pablo-page-level = { CAPITAL($level) }
pablo-page-stamp =
    { $tone ->
        [fair] sung
        [foul] not sung
       *[unsure] not sure
    }
pablo-page-points =
    { $count ->
        [one] { $figure } point
       *[other] { $figure } points
    }
pablo-page-cards =
    { $count ->
        [one] { $figure } card
       *[other] { $figure } cards
    }
pablo-page-tokens =
    { $count ->
        [one] { $count } token
       *[other] { $count } tokens
    }
pablo-page-done = Done

## Setting up

pablo-page-setup-dealt = On our phones
pablo-page-setup-length = How long?
pablo-page-setup-hasty = Hasty
pablo-page-setup-hasty-text = card by card
pablo-page-setup-arbiter = Arbiter of doubts
pablo-page-setup-first = Who starts?
pablo-page-setup-race = First to sing
pablo-page-setup-language = Cards in
pablo-page-language =
    { $language ->
        [de] Deutsch
        [fr] Français
        [pt] Português
       *[en] English
    }

## The deck

pablo-page-deck = Deck
pablo-page-deck-title = The deck
pablo-page-deck-level = { $count } { $level }
pablo-page-deck-contents =
    { $own ->
        [yes] Your own { $count } cards: { $levels }. Up to { $most } players can be dealt in.
       *[no] The usual { $count } cards: { $levels }. Up to { $most } players can be dealt in.
    }
pablo-page-deck-load = Load a deck
pablo-page-deck-save = Save the usual deck as CSV
pablo-page-deck-reset = Use the usual deck
pablo-page-deck-hint = Own the game? Type its cards into a spreadsheet, with the columns “level”, “en” and “pt”, and save it as CSV, .xlsx or .ods.
pablo-page-deck-too-large = { $name } is too large for a deck. Save just the cards, as CSV.

## How to play

pablo-page-help = How to play
pablo-page-help-song = On your turn, sing one song, and lay each card whose word is in it: in English, German, French or Portuguese, in any form that keeps the meaning.
pablo-page-help-wild = A wild takes any member of its kind. It is worth as many points as you laid cards.
pablo-page-help-combo = Three cards or more double your score. Anybody may sing along, and score their own.
pablo-page-help-token = A token doubles it again, if the song has a mouth noise such as “la la”. You have three, for your own turns.
pablo-page-help-tomato = A word that was not there? Throw the tomato! Its target scores nothing and changes all five cards, and you gain 3. If you are wrong, you lose 3.
pablo-page-help-audience = No song? Ask the audience: exchange 1 to 5 cards. Anybody may recover a fresh discard for two cards of their own.
pablo-page-help-hasty = For the Hasty there is one card at a time, and the first to sing its word takes it.
pablo-page-help-voice = Between songs, say “{ $referee }”, and then “next”, “undo”, “pause”, “go on”, “fair”, “foul” or “replay”.
pablo-page-help-real = With real cards, the foot of the screen shows what to say next. After “{ $referee }” you can also say “token”, “no token”, “wrong token”, “sing on”, “ask the audience”, “Anna’s turn”, and “hard card” for a card that the deck lacks.

## The microphone and the song model

pablo-page-table-judges = The table judges the songs.
pablo-page-getting-ready = Getting ready for songs…
pablo-page-fetching-speech = Fetching the speech model: { $done } of { $total } MB. Until then, the table judges.
pablo-page-fetching-songs = Fetching the song model, this once: { $done } of { $total } MB. Play on: the table judges until then.
pablo-page-ending = Ending in { $seconds }…

## The table

pablo-page-arbiter = arbiter
pablo-page-show-hand = show hand
pablo-page-of-target = of { $points }
pablo-page-first-to = First to { $points } points
pablo-page-row = The row
pablo-page-discards = Recover a discard for two cards:
pablo-page-lay-hint =
    { $mode ->
        [real] Lay your cards as you sing, and name them afterwards.
       *[dealt] Tap your cards on the phone as you sing.
    }
pablo-page-nothing-laid = No card has been laid yet.
pablo-page-turn-up = Turn up a card
pablo-page-left = { $count } left
pablo-page-role =
    { $role ->
        [singer] sings
        [joiner] joins in
       *[thrower] throws
    }
pablo-page-take-it-back = Take it back
pablo-page-token-spent =
    { $token ->
        [wrong] Token wrong
       *[played] Token played
    }
pablo-page-token-doubt =
    { $token ->
        [wrong] Earned after all?
       *[played] Not earned?
    }
# The song's words follow it.
pablo-page-heard = The referee heard
pablo-page-no-words = no words.

## The banner

pablo-page-race = Who has a song?
pablo-page-race-text =
    { $hasty ->
        [yes] Press your number, and sing.
       *[no] The first to sing one with a card in it starts.
    }
pablo-page-pass = Pass
pablo-page-nobody = Nobody
pablo-page-pick-starter = Who starts, then?
pablo-page-turn = { $name }’s turn
pablo-page-refill = Draw up to five, { $name } first.
pablo-page-turn-text =
    { $mode ->
        [real] Sing a song with your cards in it, or exchange some.
       *[dealt] Sing a song with your cards in it, or exchange some on your phone.
    }
pablo-page-sing = Sing
pablo-page-audience = Ask the audience
pablo-page-singing = { $name } is singing
pablo-page-singing-text =
    { $hears ->
        [yes] To end, say “done”, or keep quiet for 3 seconds.
       *[no] Press Done when the song ends.
    }
pablo-page-token = Token
pablo-page-sing-on = Sing on
pablo-page-which-cards = Which cards, { $name }?
pablo-page-which-cards-text =
    { $mode ->
        [real] Type the words with commas between them, and press Enter.
       *[dealt] Tap them on the phone.
    }
pablo-page-no-song = No song after all
pablo-page-any-tomato = Any tomato?
pablo-page-any-tomato-text = Sang along? Lay your cards now.
pablo-page-tomato = Tomato!
pablo-page-score = Score it
pablo-page-score-now = Score it now
pablo-page-listening = The referee is listening…
pablo-page-decides = { $name } decides
pablo-page-stands =
    { $fault ->
        [not-the-lyric] Real lyric
        [token] Earned
       *[not-sung] Sung
    }
pablo-page-falls =
    { $fault ->
        [not-the-lyric] Not the lyric
        [token] Not earned
       *[not-sung] Not sung
    }
pablo-page-draws =
    { $count ->
        [one] { $name } takes { $count } card
       *[other] { $name } takes { $count } cards
    }
pablo-page-draws-text = From the row or from the deck: here, or on the phone.
pablo-page-fill = Fill from the deck
pablo-page-wins =
    { $count ->
        [1] { $names } wins!
       *[other] { $names } share the win!
    }
pablo-page-last-card = The last card is gone.
pablo-page-first-to-named = { $name }: first to { $points } points.
pablo-page-encore = Encore!
pablo-page-who-threw = Who threw the tomato?
pablo-page-which-word = Which word was not sung, { $name }?

## What to say next, with real cards and a microphone

pablo-page-aloud-race = Say “{ $referee }, { $name } sings”, with your own name, and sing.
pablo-page-aloud-hasty =
    { $named ->
        [yes] Say “{ $referee }, { $name } sings”, with your own name. Or “{ $referee }, pass”.
       *[no] Read the card aloud. Then say “{ $referee }, { $name } sings”, with your own name.
    }
pablo-page-aloud-turn = Say “{ $referee }, { $name } sings”, or “{ $referee }, ask the audience”.
pablo-page-aloud-cards = Say the word on each card.
pablo-page-aloud-more = Name more of { $name }’s cards, shout “tomato!”, or say “{ $referee }, next”.
pablo-page-aloud-others = After “{ $referee }” you can say “not { $word }”, “token” or “{ $name } sang along”.
pablo-page-aloud-thrower = Say “{ $referee }, { $name } throws”, with your own name. Or “{ $referee }, no tomato”.
pablo-page-aloud-fault =
    { $token ->
        [played] Say the word. Or say “{ $referee }”, and then “wrong lyric”, “wrong token” or “no tomato”.
       *[other] Say the word. Or say “{ $referee }”, and then “wrong lyric” or “no tomato”.
    }
pablo-page-aloud-go-on = Say “{ $referee }, go on”.
pablo-page-aloud-again = For another game, say “{ $referee }, again”.
pablo-page-aloud-decide = Say “{ $referee }, fair” if the song stands, or “{ $referee }, foul”.

## Naming real cards

pablo-page-entry-word = A card’s word
pablo-page-entry-placeholder = Type a card’s word
pablo-page-entry-new = Or a card of your own box:
pablo-page-entry-whose = Whose card
pablo-page-entry-who =
    { $singer ->
        [yes] { $name } laid
       *[no] { $name } sang along with
    }
pablo-page-entry-type = Type
pablo-page-entry-all = All cards
pablo-page-entry-pick = Pick a card

## Throwing the tomato

pablo-page-throw = Throw the tomato
pablo-page-throw-who = Who throws it?
pablo-page-throw-at = At { $name }
pablo-page-throw-which = At { $name }: which word was not sung?
pablo-page-throw-not-sung = { $name } did not sing { $word }
pablo-page-throw-lyric = Not the real lyric
pablo-page-throw-token = No mouth noise for the token
pablo-page-throw-stakes = If you are right, you gain 3 points. If you are wrong, you lose 3.

## Past turns

pablo-page-scores = { $name } scores { $points }
pablo-page-hit = Splat! { $name } is hit
pablo-page-missed = The tomato misses
pablo-page-asked = { $name } asked the audience
pablo-page-sent-away =
    { $count ->
        [one] { $count } card sent away.
       *[other] { $count } cards sent away.
    }
pablo-page-passed =
    { $named ->
        [yes] Nobody sang “{ $word }”
       *[no] Nobody sang the card
    }
pablo-page-takes =
    { $named ->
        [yes] { $name } takes “{ $word }”
       *[no] { $name } takes the card
    }
pablo-page-refused = No card for { $name }
pablo-page-turns = Turns
pablo-page-turns-title = The last turns
pablo-page-replay = Replay
pablo-page-replay-title = Replay the song
pablo-page-replay-turn = Replay turn { $turn }
pablo-page-the-song = The song
pablo-page-overrule = Overrule
pablo-page-reverse =
    { $verdict ->
        [fair] Strike it out
       *[foul] Let it stand
    }
pablo-page-go-back = Go back to turn { $turn }?
pablo-page-go-back-text = The game goes on from that turn, and what came after it no longer counts. Undo brings it back.

## A hand, on a phone or at the table

pablo-page-hand-here = Show the hand here
pablo-page-peek = Show { $name }’s cards?
pablo-page-peek-text = Everybody else, look away.
pablo-page-peek-yes = Show them
pablo-page-peek-title = { $name }’s hand
pablo-page-hide = Hide
pablo-page-your-hand = Your hand
pablo-page-claim = I have a song!
pablo-page-tap-cards =
    { $singer ->
        [yes] Tap each card that you sing
       *[no] Sing along, and tap what fits
    }
pablo-page-lay = Lay { $word }
pablo-page-take-back = Take back { $word }
pablo-page-token-doubles = Token: × 2
pablo-page-worth = Worth { $sum }
pablo-page-none-laid = No card laid
pablo-page-take = Take { $word }
pablo-page-take-from-deck = Take one from the deck
pablo-page-take-cards =
    { $count ->
        [one] Take { $count } card
       *[other] Take { $count } cards
    }
pablo-page-pick-exchange = Pick the cards to send away
pablo-page-give-up = Give up { $word }
pablo-page-exchange =
    { $count ->
        [one] Exchange { $count } card
       *[other] Exchange { $count } cards
    }
pablo-page-recover-for = Recover a discard for { $count } of yours
pablo-page-recover = Recover { $word }
pablo-page-pick-price = Pick { $count } cards to give up
pablo-page-recover-it = Recover “{ $word }”
pablo-page-paused = Paused
pablo-page-your-turn = Your turn!
pablo-page-you-draw = Draw up to five
pablo-page-drawing = { $name } is drawing
pablo-page-sing-now = Sing!
pablo-page-you-decide = You decide, at the table
pablo-page-you-win = Bravo, you win!
pablo-page-your-sum = You: { $sum }

## Practice

pablo-page-drill = One word
pablo-page-drill-text = Ten words, one at a time. Sing a song with each in it before the clock runs out.
pablo-page-drill-level = Which words?
pablo-page-drill-all = All
pablo-page-drill-limit = How long for each?
pablo-page-drill-seconds = { $seconds } seconds
pablo-page-drill-start = Start
pablo-page-drill-ready = Ready?
pablo-page-drill-ready-text =
    { $hands ->
        [yes] You have { $limit } seconds for each hand.
       *[no] You have { $limit } seconds for each word.
    }
pablo-page-drill-show =
    { $hands ->
        [yes] Show the hand
       *[no] Show the word
    }
pablo-page-drill-singing-text =
    { $hands ->
        [yes] One song, with as many of these as you can.
       *[no] Any song with that word in it.
    }
pablo-page-drill-skip = Skip
pablo-page-drill-skipped = Skipped
pablo-page-drill-question = Did you sing it?
pablo-page-drill-unsure = The referee is not sure.
pablo-page-drill-did = I did
pablo-page-drill-did-not = I did not
pablo-page-drill-missed = No “{ $word }” this time
pablo-page-drill-object = But I sang it
pablo-page-drill-sung = Sung! { $points }
pablo-page-drill-after = “{ $word }”, after { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } seconds.
pablo-page-drill-time = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
pablo-page-drill-next =
    { $more ->
        [yes] { pablo-page-drill-next-one }
       *[no] See the score
    }
pablo-page-drill-over =
    { $best ->
        [yes] { $sung } of { $words } words. That is your best!
       *[no] { $sung } of { $words } words. Your best is { $record }.
    }
pablo-page-drill-again = Another round
pablo-page-discard = { $name } discards the whole hand.
pablo-page-your-cards = Which cards did you sing, { $name }?
pablo-page-help-hand = Deal each player five cards, which only they see.
pablo-page-help-row = Put the deck in the middle, and turn up a row of five beside it.
pablo-page-help-pieces = Each gets three tokens. The tomato lies where all can reach it.
pablo-page-help-aim = The first to reach the target wins. After each song, draw back up to five, from the row or the deck.
pablo-page-help-kind = animal
pablo-page-hands = A whole hand
pablo-page-hands-text = Five cards with a wild, and a minute. Get as many into one song as you can: three make a combo.
pablo-page-hands-start = Deal a hand
pablo-page-tomato-drill = Tomato or not?
pablo-page-tomato-drill-text = A synthetic voice speaks a line. Was the card’s word in it?
pablo-page-drill-put-right = Tap a card if the referee got it wrong.
pablo-page-drill-next-one =
    { $hands ->
        [yes] Next hand
       *[no] Next word
    }
