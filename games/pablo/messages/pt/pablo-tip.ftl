pablo-tip-hint =
    Uma dica, { $player }. { $fault ->
        [token] Só use uma ficha numa música que tenha um som de boca.
        [not-the-lyric] Cante a música como ela é de verdade.
       *[not-sung] Continue cantando até chegar à palavra da sua carta.
    }
pablo-tip-rule =
    { $rule ->
        [deal] Deem a cada um cinco cartas e três fichas. Abram uma fileira de cinco ao lado do baralho e ponham o tomate no meio.
       *[song] Pense numa música que tenha uma palavra das suas cartas e cante esse trecho. Cada carta vale um, dois ou três pontos.
        [name] Digam-me quem canta, com o botão ou em voz alta. Depois da música, digam-me quais cartas foram baixadas.
        [tap] Aperte o botão do celular quando for cantar e toque em cada carta cuja palavra aparecer.
        [wild] Um curinga indica uma categoria, e qualquer coisa dela serve. Ele vale um ponto por carta que você baixar.
        [audience] Sem música para as suas cartas? Na sua vez, você pode pedir ajuda à plateia e trocar quantas quiser.
        [tomato] Uma palavra não foi cantada? Jogue o tomate. Se acertar, você ganha três pontos e o outro nenhum. Se errar, perde três.
        [arbiter] Quando eu não sei dizer, o árbitro decide pela mesa.
        [draw] Depois de uma música, todos compram até ficar com cinco cartas, da fileira ou do baralho.
        [recover] Até a próxima música começar, qualquer um pode resgatar uma carta recém-descartada, por duas das suas.
        [combo] Três cartas ou mais numa música fazem um combo, que dobra os seus pontos.
        [along] Conhece a música que outro está cantando? Cante junto e pontue as suas cartas também.
        [token] Se a sua música tiver um som de boca que não é palavra, use uma das três fichas e dobre os pontos.
        [hasty] Uma carta é virada para todos. Quem a pedir primeiro e cantar uma música com a palavra fica com ela. Ganha quem tiver mais.
        [kind] Este curinga indica uma categoria, e qualquer coisa dela serve.
    }
