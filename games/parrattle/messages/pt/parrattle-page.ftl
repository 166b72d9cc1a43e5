### Brazilian Portuguese, model-written. The English file has the notes for translators.

parrattle-page-dealt = Na tela
parrattle-page-who-starts = Quem começa?
parrattle-page-which-forbidden = Quais são as duas cores proibidas?
parrattle-page-watch = Eu ouço cores proibidas, gaguejos, “ahn” e demoras. Não vejo as cartas: fiquem vocês de olho em cores erradas, animais iguais e balões.
parrattle-page-card-caption = { $colour } · chapéu { $hat }
parrattle-page-card-back = uma carta virada para baixo
parrattle-page-pawn = peão { $colour }
parrattle-page-pad = Toque numa resposta
parrattle-page-sound =
    { $kind ->
        [filler] ahn…
        [stutter] um gaguejo
        [noise] um ruído
       *[other] conversa
    }
parrattle-page-replay = Replay
parrattle-page-overrule = Corrigir
parrattle-page-cards =
    { $estimated ->
        [yes] cerca de{ " " }
       *[no] { "" }
    }{ parrattle-page-cards-exactly }
parrattle-page-cards-exactly =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
parrattle-page-count =
    { $estimated ->
        [yes] ≈{ $count }
       *[no] { $count }
    }
parrattle-page-forbidden = Proibidas
parrattle-page-maybe-forbidden = { $colour }?
parrattle-page-what-was-heard = O que foi ouvido
parrattle-page-heard =
    { $sure ->
        [no] Talvez
       *[yes] Ouvi
    }
parrattle-page-lead =
    { $phase ->
        [between] Quem joga agora
        [race] Todos gritam
        [over] Quem ganhou foi
       *[other] É a vez de
    }
parrattle-page-shout = Parrattle!
parrattle-page-last-calls = As últimas respostas
parrattle-page-right-call = O que vale?
parrattle-page-pawns = Peões
parrattle-page-pawns-title = Os peões
parrattle-page-pile = Monte
parrattle-page-pile-title = Quem pega o monte?
parrattle-page-winner = Vitória
parrattle-page-winner-title = Quem ficou sem cartas?
parrattle-page-starts = { $player } começa
parrattle-page-first-hint = Diga a cor do animal. Se for proibida, a do chapéu. Se as duas forem, estale a língua!
parrattle-page-turn = { $player }: vire a carta
parrattle-page-call-it = { $player }, fale!
parrattle-page-just-play = É só jogar: eu acompanho as rodadas de ouvido. As cartas ficam com vocês.
parrattle-page-between = Quem abrir a próxima rodada pegou o monte.
parrattle-page-start-round = Começar a rodada
parrattle-page-end-round = Encerrar a rodada
parrattle-page-round-on = Rodada valendo
parrattle-page-wrong-player = Jogador errado? Toque no nome certo, ou diga “{ $referee }”, o nome e “joga”.
parrattle-page-fair = Certo
parrattle-page-foul = Falta
parrattle-page-headline =
    { $verdict ->
        [fair] Certo, { $player }!
        [foul] Falta de { $player }
       *[unsure] { $player }: certo ou falta?
    }
parrattle-page-heard-call = Ouvi: { $call }
parrattle-page-missed-call = Uma resposta me escapou
parrattle-page-probably = Falta, provavelmente de { $player }
parrattle-page-takes =
    { $count ->
        [1] { $players } pega o monte
       *[other] { $players } dividem o monte
    }
parrattle-page-goes-in = Certo! Entra o { $colour }
parrattle-page-which-swap = Quais peões são trocados?
parrattle-page-which-out = Qual peão sai? Diga “{ $colour } fora” ou toque nele.
parrattle-page-out = { $out } fora
parrattle-page-in-and-out = { $into } dentro, { $out } fora
parrattle-page-wins = { $player } ganhou!
parrattle-page-wins-text =
    Não sobrou carta. { $mode ->
        [real] Para outra partida, distribuam e digam “{ $referee }, de novo”.
       *[dealt] Mandou bem!
    }
parrattle-page-has-won = { $player } ganhou?
parrattle-page-has-won-text = Se sim, digam “{ $referee }, { $player } ganhou”. Se não, é só continuar.
parrattle-page-again = De novo
parrattle-page-new-game = Nova partida
parrattle-page-who-slowest = Quem gritou por último?
parrattle-page-was-slowest = { $player } gritou por último?
parrattle-page-last-to-buzz = Quem apertar por último pega o monte.
parrattle-page-last-to-shout = Quem gritar “parrattle” por último pega o monte.
parrattle-page-few-microphones = Só tenho { $count } microfones, então vocês decidem.
parrattle-page-shout-time = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) }
parrattle-page-one-shout = Só deu para distinguir um grito, em { $times } s.
parrattle-page-shouts = Os gritos começaram em { $times } s.
parrattle-page-shouts-like = { parrattle-page-shouts } O último parecia de { $player }.
parrattle-page-tie = Empate
parrattle-page-or-tie = Ou foi empate?
parrattle-page-share = Eles dividem
parrattle-page-last-shout = Último grito
parrattle-page-no-race = Sem corrida
parrattle-page-buzzers = Campainhas
parrattle-page-buzzer = Campainha de { $player }
parrattle-page-finish = Tira-teima
parrattle-page-finish-heading = { $turn }. { $headline }
parrattle-page-finish-turn = Jogada { $turn }
parrattle-page-finish-before = A jogada anterior
parrattle-page-finish-after = A jogada seguinte
parrattle-page-no-clock = { $why } O relógio não correu nesta jogada.
parrattle-page-uphold = Manter
parrattle-page-or-slowest = Ou quem gritou por último foi
parrattle-page-it-was =
    { $fair ->
        [yes] Estava certo
       *[no] Foi falta
    }
parrattle-page-overturn =
    { $fair ->
        [yes] Mudar: estava certo
       *[no] Mudar: foi falta
    }
parrattle-page-go-back = Voltar à jogada { $turn }?
parrattle-page-go-back-text = A partida continua dessa jogada, e as seguintes podem deixar de valer. “Desfazer” as traz de volta.
parrattle-page-argument = Qual era a resposta certa?
parrattle-page-played-card = A carta jogada
parrattle-page-other-card = A carta do outro monte
parrattle-page-no-card = nenhuma
parrattle-page-animal = Animal
parrattle-page-hat = Chapéu
parrattle-page-bubble = Balão
parrattle-page-before = A resposta anterior
parrattle-page-before-legend = A resposta anterior, para um balão
parrattle-page-before-none = nenhuma: nova rodada
parrattle-page-due = A resposta certa:
parrattle-page-due-or = ou
parrattle-page-dispute = Disputa
parrattle-page-dispute-title = Resolver uma disputa
parrattle-page-drop = Solte aqui um áudio ou um vídeo, e eu cronometro qualquer resposta nele.
parrattle-page-drop-choose = Escolher um arquivo
parrattle-page-drop-private = Ele fica neste computador, e a minha cópia é apagada quando você fechar isto.
parrattle-page-drop-too-large = { $file } tem mais de { $gigabytes } GB. Corte-o antes no celular.
parrattle-page-drop-unread = Não foi possível ler { $file }. Solte uma gravação, não uma pasta.
parrattle-page-drop-opening = Abrindo { $file }…
parrattle-page-drop-listening = Ouvindo…
parrattle-page-moment = Momento
parrattle-page-moment-hint = { $file }: pare onde a carta é mostrada. Dá para mover a marca depois.
parrattle-page-moment-field = A carta aparece em
parrattle-page-moment-limit = Limite
parrattle-page-moment-time = Cronometrar a resposta
parrattle-page-moment-title = { $file } em { $moment }
parrattle-page-moment-another = Escolher outro momento
parrattle-page-help = Como jogar
parrattle-page-help-intro = Vire uma carta e responda na hora. Errou, fez “ahn” ou demorou, pega o monte. Ganha quem ficar sem cartas primeiro.
parrattle-page-help-colour = Diga a cor do animal.
parrattle-page-help-hat = Ela é proibida? Diga a do chapéu.
parrattle-page-help-cluck = As duas são proibidas? Estale a língua, uma vez.
parrattle-page-help-animal = Dois animais iguais? Diga o nome.
parrattle-page-help-bubble = Um balão repete a última resposta.
parrattle-page-help-parra = “Parra-” e uma cor que não esteja proibida nem à vista. Depois troque um peão.
parrattle-page-help-race = Dois papagaios e um balão: todos gritam. O último perde.
parrattle-page-help-real-commands = Com cartas de verdade, depois de “{ $referee }” também vale “Beto pega”, “Beto foi o último”, “vez de Beto”, “Beto ganhou”, “vermelho e verde”, “fim da rodada” ou “de novo”.
parrattle-page-help-commands = A última palavra é de vocês. Digam “{ $referee }” e depois “desfaz”, “pausa”, “continua”, “certo”, “falta”, “próximo” ou “replay”.
parrattle-page-help-deal = Embaralhem e dividam todas as cartas, viradas para baixo. Ninguém olha as suas.
parrattle-page-help-pawns = Ponham dois peões no meio. As cores deles são proibidas.
parrattle-page-help-piles = Em sentido horário, virem a carta de cima, alternando entre o monte da esquerda e o da direita.
parrattle-page-if-moved =
    Com a carta deslocada: { $verdict ->
        [fair] certo, { $player }
        [foul] falta de { $player }
       *[unsure] dúvida sobre { $player }
    }
parrattle-page-measuring = Medindo o atraso da rede…
parrattle-page-delay = Sua campainha para a corrida, com precisão de ± { $milliseconds } ms
