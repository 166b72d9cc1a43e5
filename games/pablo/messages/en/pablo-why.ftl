### Records hold these ids and their values, so none of them may be renamed or removed.

## The referee's findings. $word is on the card, and $heard was in the song.

pablo-why-sung = “{ $word }” was sung.
pablo-why-sung-as = “{ $word }” was sung, as “{ $heard }”.
pablo-why-missing = Nothing in the song meets “{ $word }”.
pablo-why-passed = Nobody sang the card.

## Questions for the arbiter

pablo-why-was-it-sung = Was “{ $word }” sung? { $doubt }
pablo-why-all-the-same = { $why } Was it sung all the same?
pablo-why-unnamed = Was the card’s word sung? Name the card, and the referee can check.
pablo-why-no-word = Was the card’s word sung? It was not named.
pablo-why-question =
    { $fault ->
        [token] Was there a mouth noise in the song?
       *[not-the-lyric] Was that the real lyric?
    }

## Doubts

pablo-why-stopped = The game stopped during the song, so the referee may have missed it.
pablo-why-shared = The referee heard “{ $heard }” once, and two cards need it.
pablo-why-alike = The referee heard something like “{ $heard }”, and is not sure.
pablo-why-no-list = The referee has no list for that wild.
pablo-why-one-language = The referee knows it in only one language.
pablo-why-unsure = The referee is not sure.
pablo-why-no-singing = The referee heard no singing.
pablo-why-no-microphone = The referee has no microphone.
pablo-why-no-model = The song model was not ready.
pablo-why-no-sound = The referee no longer has the song’s sound.
pablo-why-failed = Hearing failed ({ $cause }).
pablo-why-no-memory = out of memory

## Decisions, and the answers that go into them

pablo-why-arbiter = { $arbiter } says that { $answer }.
pablo-why-table = The table says that { $answer }.
pablo-why-stands =
    { $fault ->
        [not-sung] the word was sung
        [token] the token was earned
       *[not-the-lyric] the lyric is real
    }
pablo-why-falls =
    { $fault ->
        [not-sung] the word was not sung
        [token] the token was not earned
       *[not-the-lyric] the song does not go like that
    }
pablo-why-hasty =
    { $sung ->
        [yes] it was sung
       *[no] it was not sung
    }
