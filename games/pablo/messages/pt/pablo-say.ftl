### Brazilian Portuguese, model-written. The English file has the notes for translators.

pablo-say-window = Alguém contesta?
pablo-say-arbiter = Lá vai tomate! { $arbiter } decide.
pablo-say-just = Em cheio! { $player } não pontua.
pablo-say-unjust = O tomate errou o alvo
pablo-say-unjust-reason = a música vale.
pablo-say-gains =
    { $player } ganha { $points } { $points ->
        [1] ponto
       *[other] pontos
    }.
pablo-say-loses =
    { $player } perde { $points } { $points ->
        [1] ponto
       *[other] pontos
    }.
pablo-say-audience = { $player } pede ajuda à plateia.
pablo-say-next = É com você, { $player }.
pablo-say-wins =
    Bravo! { $players } { $count ->
        [1] ganhou
       *[other] dividem a vitória
    }.
pablo-say-race = Quem tem uma música?
pablo-say-how-to-claim = Diga “{ $referee }”, e depois quem canta, como em “{ $player } canta”.
pablo-say-how-to-sing = Diga “{ $referee }”, e depois “{ $player } canta”.
pablo-say-which-cards = Quais cartas, { $player }?
pablo-say-how-to-score = Quando disser todas, diga “{ $referee }”, e depois “próximo”.
pablo-say-who-threw = Quem jogou isso?
pablo-say-how-to-throw = Diga “{ $referee }”, e depois quem atira, como em “{ $player } atira”.
pablo-say-which-word = Qual palavra não foi cantada, { $player }?
pablo-say-takes = { $player } fica com a carta.
pablo-say-refused = Sem carta, { $player }
pablo-say-refused-reason = essa palavra não foi cantada.
pablo-say-question = A palavra foi cantada? { $arbiter } decide.
pablo-say-discard = { $player }, descarte a mão inteira e compre cinco.
