### Brazilian Portuguese, model-written. The English file has the notes for translators.

page-name = Referee
page-locale = pt-BR
page-no-script = A mesa precisa de JavaScript. Num terminal, experimente “referee play”.
page-language = Idioma da página
page-done = Pronto
page-close = Fechar
page-cancel = Cancelar
page-try-again = Tentar de novo
page-key-escape = Esc
page-key-space = Espaço
page-key-enter = Enter
page-not-running = O juiz não está rodando.
page-stopped = O juiz parou.
page-connecting = Pondo a mesa…
page-lost = O juiz parou
page-lost-text = A partida está salva. Abra o juiz de novo, e esta página continua.
page-elsewhere = A mesa está aberta em outra aba
page-elsewhere-text = Só uma aba pode mostrar a partida. Feche esta ou traga a partida para cá.
page-play-here = Jogar aqui
page-phone-title = Sua mão · Referee
page-phone-no-script = Sua mão precisa de JavaScript.
page-phone-connecting = Procurando seu lugar…
page-phone-no-seat = Este código não tem lugar
page-phone-no-seat-text = Escaneie ou digite o código, que está em Celulares na tela da mesa.
page-phone-no-game = Você entrou. Este celular participa da próxima partida em que você tiver lugar.
page-phone-lost = Procurando a mesa…
page-phone-lost-text = Suas cartas estão guardadas. Confira o Wi-Fi e se os celulares estão liberados na mesa.
page-phone-elsewhere = Sua mão está aberta em outro lugar
page-phone-elsewhere-text = Se não for você, peça ao anfitrião para remover o celular e entre de novo.
page-microphone-level = Nível do microfone
page-microphone-listening = Ouvindo
page-microphone-loading = Carregando
page-microphone-download = Download
page-microphone-getting-ready = Preparando para ouvir…
page-microphone-fetching = Baixando o modelo de fala: { $done } de { $total } MB. Até lá, respondam na tela.
page-microphone-tap = Respondam na tela.
page-home-game = Jogo
page-home-players = Quem vai jogar? Em sentido horário.
page-home-player = Jogador { $seat }
page-home-remove = Remover o jogador { $seat }
page-home-add = Adicionar
page-home-seat =
    { $seat ->
        [1] Norte
        [2] Leste
        [3] Sul
        [4] Oeste
       *[other] { page-home-player }
    }
page-home-mode = Quais cartas?
page-home-dealt-text = O juiz distribui.
page-home-real = As nossas cartas
page-home-real-text = O juiz escuta.
page-home-start = Começar a partida
page-rules = Regras da casa
page-rules-everyone = Todos
page-rules-same = igual
page-rules-for-everyone = { $rule }: todos
page-rules-for-player = { $rule }: { $player }
page-rules-usual = Usar as regras normais
page-matches = Partidas
page-matches-none = Nenhuma partida ainda.
page-matches-turns =
    { $turns ->
        [1] { $turns } jogada
       *[other] { $turns } jogadas
    }
page-matches-won = { $started } · { page-matches-turns } · vitória de { $winner }
page-matches-unfinished = { $started } · { page-matches-turns } · não terminada
page-matches-open = Abrir
page-matches-carry-on = Continuar
page-matches-delete = Apagar esta partida
page-matches-delete-ask = Apagar esta partida?
page-matches-delete-text = O registro e o áudio somem para sempre.
page-matches-delete-yes = Apagar
page-settings = Ajustes
page-settings-pace = As cartas na tela viram
page-settings-pace-value =
    { $seconds ->
        [4] Devagar
        [2] Rápido
        [1] A mil
       *[0] Com tecla ou toque
    }
page-settings-voice = O que o juiz fala
page-settings-voice-value =
    { $voice ->
        [off] Nada
        [sounds] Só sons
        [brief] Quem pega o monte
       *[full] Quem e por quê
    }
page-settings-attention = A palavra que chama o juiz
page-settings-attention-text = Todo comando de voz começa com ela, como em “{ $referee }, desfaz”.
page-settings-sound = Que áudio fica guardado
page-settings-keep-sound = Guardar o áudio das decisões nas novas partidas
page-settings-kept =
    Só ficam guardados os poucos segundos em volta de cada decisão e as músicas de um jogo de cantar, neste computador, por { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }. Apagar uma partida apaga o áudio dela. Nada é enviado a lugar nenhum.
page-check = Teste de som
page-check-intro = Ponha o notebook onde ele vai ficar e sente-se onde você vai jogar. Leva dez segundos.
page-check-not-ready = O juiz ainda está se preparando para ouvir.
page-check-begin = Começar
page-check-step = Passo { $number } de { $of }
page-check-again = Testar de novo
page-phones = Celulares
page-phones-switch = Liberar os celulares deste Wi-Fi
page-phones-network = Rede
page-phones-code = Código de { $player }
page-phones-joined = Conectado
page-phones-absent = Sem celular
page-phones-on = Escaneie o código com a câmera do celular. Não abriu? Entre no Wi-Fi do notebook e libere o juiz no firewall dele.
page-phones-off = Enquanto isto estiver desligado, nenhum outro aparelho alcança o juiz. Cada celular recebe só as próprias cartas.
page-phones-play = Jogar
page-undo = Desfazer
page-pause = Pausa
page-go-on = Continuar
page-paused = Pausado
page-paused-text = { CAPITAL($cause) }.
page-command =
    { $command ->
        [undo] desfaz
        [pause] pausa
        [replay] replay
        [fair] certo
        [foul] falta
        [next] próximo
        [go-on] continua
       *[other] um comando
    }
page-leave = Salvar e sair
page-leave-anyway = Sair mesmo assim
page-quit = Fechar
page-quit-referee = Fechar o Referee
page-quit-anyway = Fechar mesmo assim
page-unsaved = As últimas jogadas não foram salvas
page-unsaved-text = Libere espaço no disco e tente de novo. Se sair sem isso, essas jogadas se perdem.
page-closed = O Referee foi fechado
page-closed-text = Pode fechar esta aba. Se você abrir o Referee de novo, esta página continua.
page-fault-dismiss = Dispensar
page-replay-play = Tocar
page-replay-press-play = Aperte “Tocar” para ouvir.
page-replay-unplayable = O navegador não tocou o áudio.
page-replay-slowly = Devagar
page-replay-earlier = Carta antes
page-replay-later = Carta depois
page-replay-save = Salvar a imagem
page-replay-file = tira-teima
page-replay-saved-title = { $gap } · { $title }
page-replay-not-kept = Nenhum áudio foi guardado disto.
page-replay-waveform = A forma de onda
page-replay-waveform-of = A forma de onda: { $gap }
page-replay-race = A corrida
page-replay-verdict =
    { $verdict ->
        [fair] Certo
        [foul] Falta
       *[unsure] Não tenho certeza
    }. { $why }
page-replay-origin =
    { $mark ->
        [screen] O relógio começou quando a carta apareceu na tela.
        [sound] O relógio começou no som da carta. Se foi outra coisa, arraste a marca.
        [guess] Não ouvi a carta, então o momento dela é um palpite. Arraste a marca.
       *[table] O momento da carta foi você quem escolheu. Arraste a marca, e eu julgo de novo.
    }
page-picture-gap = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
page-picture-about = Cerca de { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
page-picture-behind =
    { $exact ->
        [yes] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s atrás
       *[no] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s atrás ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }
page-picture-shout = { $player } { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
page-picture-no-call = Sem resposta
page-picture-no-sound = Nenhum áudio guardado
page-picture-tick = { $seconds } s
page-picture-limit = Limite { $seconds } s
page-picture-mark =
    { $mark ->
        [screen] Carta
        [guess] ◂ Carta? ▸
       *[other] ◂ Carta ▸
    }
page-picture-sound =
    { $kind ->
        [filler] ahn…
        [stutter] gaguejo
        [other] conversa
        [referee] o juiz
        [noise] ruído
        [swap] { $said } fora
        [command] { $referee } { $said }
       *[call] { $said }
    }
page-picture-doubted = { $sound }?
page-voices = Vozes
page-voices-intro = Eu aprendo a voz de cada um durante o jogo. Um oi me ajuda no começo, mas não é obrigatório.
page-voices-private = Uma impressão de voz é uma fileira de números, sem som nenhum. Eu a esqueço ao fechar, a não ser que a pessoa queira guardá-la neste computador.
page-voices-state =
    { $state ->
        [kept] Guardada neste computador
        [known] Conhecida até eu fechar
       *[unknown] Ainda desconhecida
    }
page-voices-hello = Dizer oi
page-voices-keep = Guardar
page-voices-delete = Apagar
page-voices-words = { $player }, diga algumas cores do seu lugar, uma de cada vez.
page-voices-clucks = Agora estale a língua, { $player }.
page-voices-to-go = mais { $count }
page-voices-stop = Parar

## Teaching a game

page-home-coached = Ensine
page-help-set-up = A preparação e a distribuição
page-help-coach = Jogar com um guia, que explica cada regra
page-coach-ready = Vou explicar cada regra quando ela aparecer.
page-coach-stop = Parar o guia

## Joining with the table's code

page-phones-table-code = O código da mesa
page-phones-or-type = Ou abra { $address } e digite
page-phones-own = Código próprio
page-phones-asleep = Celular em repouso ou ausente
page-phones-remove = Remover
page-phones-knock = Um celular pede para ser { $player }
page-phones-let-in = Aceitar
page-phones-refuse = Recusar
page-phone-welcome = Entre na mesa
page-phone-barred = Tentativas demais
page-phone-barred-text = Espere um minuto e tente o código de novo.
page-phone-code = O código
page-phone-name = Seu nome
page-phone-join = Entrar
page-phone-door =
    { $state ->
        [asked] Perguntando ao anfitrião…
        [refused] Desta vez não
       *[open] Quem é você?
    }
page-phone-door-text =
    { $state ->
        [asked] O anfitrião aceita você na tela da mesa.
        [refused] O anfitrião não aceitou este celular. Escaneie o código para pedir de novo.
       *[open] Digite seu nome ou escolha um lugar livre.
    }
page-phone-watch = { $game } está em jogo. Com cartas de verdade não precisa de celular.

## More about past matches, drops and replays

page-matches-kind =
    { $game } · { $mode ->
        [real] cartas de verdade
       *[dealt] cartas distribuídas
    }
page-matches-filter = Partidas de quem
page-matches-everybody = Todos
page-no-drop = Não dá para soltar um arquivo aqui. Feche isto primeiro.
