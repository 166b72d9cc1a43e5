pablo-title = Pablo
pablo-tagline = Sing a song with your cards in it. The laptop hears the words. Mind the tomato.
pablo-rule-checked = The referee throws the tomato itself, when it is sure that a word was not sung
pablo-no-arbiter = The arbiter is not at the table. Pick one of the players.
pablo-no-memory = There is too little memory for the song model. Close other programs.
pablo-target =
    { $points ->
        [30] Inocente
        [50] Ali Babá
       *[100] Raimunda
    }
pablo-level =
    { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[wild] wild
    }
pablo-hand-is-laid = { $player } has laid { $most } cards, which is a whole hand. Take one back first.
pablo-tomato-is-thrown = The tomato has been thrown already, so the song stays as it is.
