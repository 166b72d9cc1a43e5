words-page-title = Our own words
words-page-open = Add or change a word
words-page-intro = Change a word, or add more with commas between them. Empty a box to have the usual word back.
words-page-game = Game
words-page-language = Language
words-page-ways = What we say for “{ $word }”
words-page-heard =
    { $state ->
        [sure] I heard the word that is marked.
        [unsure] That may have been the word that is marked. Say it again, or spell it as it sounds.
        [other] That was none of these words.
        [deaf] Words can be tried once the microphone is on.
        [playing] Words can be tried when no match is on.
       *[waiting] Say a word to try it.
    }
