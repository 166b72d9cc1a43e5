### Brazilian Portuguese, model-written. The English file has the notes for translators.

pug-party-title = Pug Party
pug-party-tagline = Diga o que você joga. O notebook cuida do monte, da vez e da contagem.
pug-party-rule-must-play = Quem pode jogar não pode pegar o monte
pug-party-robot = Robô { $number }
pug-party-card =
    { $card ->
        [poop] Cocô
        [breakdancer] BreakDancer
        [megapug] MegaPug
        [unknown] desconhecida
       *[number] { $card }
    }
pug-party-word =
    { $card ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [poop] cocô
       *[special] { pug-party-card }
    }
pug-party-plural =
    { $card ->
        [1] uns
        [2] dois
        [3] três
        [6] seis
        [10] dez
       *[other] { pug-party-word }s
    }
pug-party-cards =
    { $count ->
        [1] um { pug-party-word }
        [2] dois { pug-party-plural }
        [3] três { pug-party-plural }
        [4] quatro { pug-party-plural }
       *[other] { $count } { pug-party-plural }
    }
pug-party-unheard-card = uma carta
pug-party-act =
    { $act ->
        [pass] passo
        [blind] fechada
       *[pick_up] pego
    }
pug-party-need-any = qualquer carta
pug-party-need-another = outro { $number }
pug-party-need-from =
    { $number } ou { $direction ->
       *[up] mais
        [down] menos
    }
pug-party-prompt =
    { $over ->
        [yes] { $player } perde.
       *[no] { $player }: { $need }.
    }
pug-party-no-room =
    { $limit ->
        [table] A mesa
       *[deck] Um baralho de { $cards } cartas
    } comporta no máximo { $most } jogadores, não { $count }: cada um recebe { $each } cartas.
pug-party-too-few = O Pug Party precisa de pelo menos { $least } jogadores. Acrescente mais um.
pug-party-real-computer = Um robô não segura cartas de verdade. Deixe o juiz distribuir, ou joguem sem ele.
pug-party-no-such-play = “{ $text }” não é uma jogada. Uma jogada é algo como “7 7” ou “pick up”.
pug-party-no-cards-left = Alguém ainda precisa ter cartas. Conte pelo menos uma.
pug-party-cannot-allow = Não dá para permitir isso. { $why }
