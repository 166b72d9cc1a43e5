### Brazilian Portuguese, model-written. The English file has the notes for translators.

pablo-page-level = { CAPITAL($level) }
pablo-page-stamp =
    { $tone ->
        [fair] cantada
        [foul] não cantada
       *[unsure] em dúvida
    }
pablo-page-points =
    { $figure } { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
pablo-page-cards =
    { $figure } { $count ->
        [1] carta
       *[other] cartas
    }
pablo-page-tokens =
    { $count } { $count ->
        [1] ficha
       *[other] fichas
    }
pablo-page-done = Pronto
pablo-page-setup-dealt = Nos celulares
pablo-page-setup-length = Até quanto?
pablo-page-setup-hasty = Apressados
pablo-page-setup-hasty-text = carta a carta
pablo-page-setup-arbiter = Árbitro das dúvidas
pablo-page-setup-first = Quem começa?
pablo-page-setup-race = Quem cantar antes
pablo-page-setup-language = Cartas em
pablo-page-language =
    { $language ->
        [de] Deutsch
        [fr] Français
        [pt] Português
       *[en] English
    }
pablo-page-deck = Baralho
pablo-page-deck-title = O baralho
pablo-page-deck-level = { $count } × { $level }
pablo-page-deck-contents =
    { $own ->
        [yes] As suas { $count } cartas
       *[no] As { $count } cartas normais
    }: { $levels }. Dá para até { $most } jogadores.
pablo-page-deck-load = Carregar um baralho
pablo-page-deck-save = Salvar o baralho normal em CSV
pablo-page-deck-reset = Usar o baralho normal
pablo-page-deck-hint = Você tem o jogo? Digite as cartas numa planilha, com as colunas “level” e “pt”, e salve como CSV, .xlsx ou .ods.
pablo-page-deck-too-large = { $name } é grande demais para um baralho. Salve só as cartas, em CSV.
pablo-page-help = Como jogar
pablo-page-help-song = Na sua vez, cante uma música e baixe cada carta cuja palavra esteja nela: em português, alemão, francês ou inglês, em qualquer forma que mantenha o sentido.
pablo-page-help-wild = Um curinga aceita qualquer membro da categoria. Ele vale tantos pontos quantas cartas você baixou.
pablo-page-help-combo = Três cartas ou mais dobram os pontos. Qualquer um pode cantar junto e pontuar as próprias cartas.
pablo-page-help-token = Uma ficha dobra de novo, se a música tiver um som de boca como “lá lá”. Você tem três, para usar na sua vez.
pablo-page-help-tomato = Uma palavra não estava lá? Jogue o tomate! O alvo não pontua e troca as cinco cartas, e você ganha 3. Se errar, perde 3.
pablo-page-help-audience = Sem música? Peça ajuda à plateia: troque de 1 a 5 cartas. Qualquer um pode resgatar um descarte recente por duas cartas suas.
pablo-page-help-hasty = Para os apressados, é uma carta de cada vez, e quem cantar a palavra primeiro fica com ela.
pablo-page-help-voice = Entre as músicas, diga “{ $referee }” e depois “próximo”, “desfaz”, “pausa”, “continua”, “certo”, “falta” ou “replay”.
pablo-page-help-real = Com cartas de verdade, o pé da tela mostra o que dizer. Depois de “{ $referee }” também vale “ficha”, “sem ficha”, “ficha errada”, “cantar mais”, “ajuda da plateia”, “vez de Ana”, e “carta difícil” para uma carta que falta no baralho.
pablo-page-table-judges = A mesa julga as músicas.
pablo-page-getting-ready = Preparando para as músicas…
pablo-page-fetching-speech = Baixando o modelo de fala: { $done } de { $total } MB. Até lá, a mesa julga.
pablo-page-fetching-songs = Baixando o modelo de músicas, só desta vez: { $done } de { $total } MB. Podem jogar: até lá, a mesa julga.
pablo-page-ending = Termina em { $seconds }…
pablo-page-arbiter = árbitro
pablo-page-show-hand = ver mão
pablo-page-of-target = de { $points }
pablo-page-first-to = Até { $points } pontos
pablo-page-row = A fileira
pablo-page-discards = Resgate um descarte por duas cartas:
pablo-page-lay-hint =
    { $mode ->
        [real] Baixe as cartas enquanto canta e diga quais são depois.
       *[dealt] Toque nas cartas no celular enquanto canta.
    }
pablo-page-nothing-laid = Nenhuma carta foi baixada ainda.
pablo-page-turn-up = Virar uma carta
pablo-page-left = mais { $count }
pablo-page-role =
    { $role ->
        [singer] canta
        [joiner] canta junto
       *[thrower] atira
    }
pablo-page-take-it-back = Voltar atrás
pablo-page-token-spent =
    { $token ->
        [wrong] Ficha errada
       *[played] Ficha usada
    }
pablo-page-token-doubt =
    { $token ->
        [wrong] Valeu, afinal?
       *[played] Não valeu?
    }
pablo-page-heard = O juiz ouviu
pablo-page-no-words = um som sem palavras.
pablo-page-race = Quem tem uma música?
pablo-page-race-text =
    { $hasty ->
        [yes] Aperte o seu número e cante.
       *[no] Começa quem cantar primeiro uma que tenha uma carta.
    }
pablo-page-pass = Passar
pablo-page-nobody = Ninguém
pablo-page-pick-starter = Então quem começa?
pablo-page-turn = Vez de { $name }
pablo-page-refill = Comprem até ficar com cinco, { $name } primeiro.
pablo-page-turn-text =
    Cante uma música com as suas cartas ou troque algumas{ $mode ->
        [real] { "" }
       *[dealt] { " " }no celular
    }.
pablo-page-sing = Cantar
pablo-page-audience = Ajuda da plateia
pablo-page-singing = { $name } está cantando
pablo-page-singing-text =
    { $hears ->
        [yes] Para terminar, diga “pronto” ou faça 3 segundos de silêncio.
       *[no] Aperte “Pronto” quando a música acabar.
    }
pablo-page-token = Ficha
pablo-page-sing-on = Cantar mais
pablo-page-which-cards = Quais cartas, { $name }?
pablo-page-which-cards-text =
    { $mode ->
        [real] Digite as palavras separadas por vírgulas e aperte Enter.
       *[dealt] Toque nelas no celular.
    }
pablo-page-no-song = Desistir da música
pablo-page-any-tomato = Vai um tomate?
pablo-page-any-tomato-text = Cantou junto? Baixe as suas cartas agora.
pablo-page-tomato = Tomate!
pablo-page-score = Pontuar
pablo-page-score-now = Pontuar agora
pablo-page-listening = O juiz está ouvindo…
pablo-page-decides = { $name } decide
pablo-page-stands =
    { $fault ->
        [not-the-lyric] Letra certa
        [token] Valeu
       *[not-sung] Cantou
    }
pablo-page-falls =
    { $fault ->
        [not-the-lyric] Letra errada
        [token] Não valeu
       *[not-sung] Não cantou
    }
pablo-page-draws =
    { $name } compra { $count } { $count ->
        [1] carta
       *[other] cartas
    }
pablo-page-draws-text = Da fileira ou do baralho: aqui ou no celular.
pablo-page-fill = Completar do baralho
pablo-page-wins =
    { $count ->
        [1] { $names } ganhou!
       *[other] { $names } dividem a vitória!
    }
pablo-page-last-card = A última carta se foi.
pablo-page-first-to-named = { $name } chegou primeiro a { $points } pontos.
pablo-page-encore = Mais um!
pablo-page-who-threw = Quem jogou o tomate?
pablo-page-which-word = Qual palavra não foi cantada, { $name }?
pablo-page-aloud-race = Diga “{ $referee }, { $name } canta”, com o seu nome, e cante.
pablo-page-aloud-hasty =
    { $named ->
        [yes] Diga “{ $referee }, { $name } canta”, com o seu nome. Ou “{ $referee }, passo”.
       *[no] Leia a carta em voz alta. Depois diga “{ $referee }, { $name } canta”, com o seu nome.
    }
pablo-page-aloud-turn = Diga “{ $referee }, { $name } canta” ou “{ $referee }, ajuda da plateia”.
pablo-page-aloud-cards = Diga a palavra de cada carta.
pablo-page-aloud-more = Diga mais cartas de { $name }, grite “tomate!” ou diga “{ $referee }, próximo”.
pablo-page-aloud-others = Depois de “{ $referee }” vale “não { $word }”, “ficha” ou “{ $name } cantou junto”.
pablo-page-aloud-thrower = Diga “{ $referee }, { $name } atira”, com o seu nome. Ou “{ $referee }, sem tomate”.
pablo-page-aloud-fault =
    Diga a palavra. Ou “{ $referee }” e depois “letra errada”{ $token ->
        [played] , “ficha errada”
       *[other] { "" }
    } ou “sem tomate”.
pablo-page-aloud-go-on = Diga “{ $referee }, continua”.
pablo-page-aloud-again = Para outra partida, diga “{ $referee }, de novo”.
pablo-page-aloud-decide = Diga “{ $referee }, certo” se a música valeu, ou “{ $referee }, falta”.
pablo-page-entry-word = A palavra de uma carta
pablo-page-entry-placeholder = Digite a palavra da carta
pablo-page-entry-new = Ou uma carta da sua caixa:
pablo-page-entry-whose = De quem é a carta
pablo-page-entry-who =
    { $singer ->
        [yes] { $name } baixou
       *[no] { $name } cantou junto com
    }
pablo-page-entry-type = Digitar
pablo-page-entry-all = Todas as cartas
pablo-page-entry-pick = Escolha uma carta
pablo-page-throw = Jogar o tomate
pablo-page-throw-who = Quem joga?
pablo-page-throw-at = Em { $name }
pablo-page-throw-which = Em { $name }: qual palavra não foi cantada?
pablo-page-throw-not-sung = { $name } não cantou { $word }
pablo-page-throw-lyric = A letra não é essa
pablo-page-throw-token = Sem som de boca para a ficha
pablo-page-throw-stakes = Se você acertar, ganha 3 pontos. Se errar, perde 3.
pablo-page-scores = { $name } faz { $points }
pablo-page-hit = Ploft! Acertou { $name }
pablo-page-missed = O tomate errou o alvo
pablo-page-asked = { $name } pediu ajuda à plateia
pablo-page-sent-away =
    { $count } { $count ->
        [1] carta descartada
       *[other] cartas descartadas
    }.
pablo-page-passed =
    Ninguém cantou { $named ->
        [yes] “{ $word }”
       *[no] a carta
    }
pablo-page-takes =
    { $name } fica com { $named ->
        [yes] “{ $word }”
       *[no] a carta
    }
pablo-page-refused = Sem carta para { $name }
pablo-page-turns = Jogadas
pablo-page-turns-title = As últimas jogadas
pablo-page-replay = Replay
pablo-page-replay-title = Ouvir a música de novo
pablo-page-replay-turn = Ouvir a jogada { $turn }
pablo-page-the-song = A música
pablo-page-overrule = Corrigir
pablo-page-reverse =
    { $verdict ->
        [fair] Anular
       *[foul] Deixar valer
    }
pablo-page-go-back = Voltar à jogada { $turn }?
pablo-page-go-back-text = A partida continua dessa jogada, e o que veio depois deixa de valer. “Desfazer” traz tudo de volta.
pablo-page-hand-here = Mostrar a mão aqui
pablo-page-peek = Mostrar as cartas de { $name }?
pablo-page-peek-text = Os outros, olhem para o lado.
pablo-page-peek-yes = Mostrar
pablo-page-peek-title = A mão de { $name }
pablo-page-hide = Esconder
pablo-page-your-hand = Sua mão
pablo-page-claim = Tenho uma música!
pablo-page-tap-cards =
    { $singer ->
        [yes] Toque em cada carta que cantar
       *[no] Cante junto e toque no que servir
    }
pablo-page-lay = Baixar { $word }
pablo-page-take-back = Recolher { $word }
pablo-page-token-doubles = Ficha: × 2
pablo-page-worth = Vale { $sum }
pablo-page-none-laid = Nenhuma carta baixada
pablo-page-take = Pegar { $word }
pablo-page-take-from-deck = Comprar uma do baralho
pablo-page-take-cards =
    Compre { $count } { $count ->
        [1] carta
       *[other] cartas
    }
pablo-page-pick-exchange = Escolha as cartas para descartar
pablo-page-give-up = Entregar { $word }
pablo-page-exchange =
    Trocar { $count } { $count ->
        [1] carta
       *[other] cartas
    }
pablo-page-recover-for = Resgate um descarte por { $count } das suas
pablo-page-recover = Resgatar { $word }
pablo-page-pick-price = Escolha { $count } cartas para entregar
pablo-page-recover-it = Resgatar “{ $word }”
pablo-page-paused = Pausado
pablo-page-your-turn = Sua vez!
pablo-page-you-draw = Compre até ter cinco
pablo-page-drawing = { $name } está comprando
pablo-page-sing-now = Cante!
pablo-page-you-decide = Você decide, na mesa
pablo-page-you-win = Bravo, você ganhou!
pablo-page-your-sum = Você: { $sum }
pablo-page-drill = Uma palavra
pablo-page-drill-text = Dez palavras, uma de cada vez. Cante uma música com cada uma antes de o tempo acabar.
pablo-page-drill-level = Quais palavras?
pablo-page-drill-all = Todas
pablo-page-drill-limit = Quanto tempo para cada?
pablo-page-drill-seconds = { $seconds } segundos
pablo-page-drill-start = Começar
pablo-page-drill-ready = Vamos lá?
pablo-page-drill-ready-text =
    { $hands ->
        [yes] Você tem { $limit } segundos para cada mão.
       *[no] Você tem { $limit } segundos para cada palavra.
    }
pablo-page-drill-show =
    { $hands ->
        [yes] Mostrar a mão
       *[no] Mostrar a palavra
    }
pablo-page-drill-singing-text =
    { $hands ->
        [yes] Uma música, com o máximo destas palavras.
       *[no] Qualquer música com essa palavra.
    }
pablo-page-drill-skip = Pular
pablo-page-drill-skipped = Pulou
pablo-page-drill-question = Você cantou a palavra?
pablo-page-drill-unsure = O juiz não tem certeza.
pablo-page-drill-did = Cantei
pablo-page-drill-did-not = Não cantei
pablo-page-drill-missed = Sem “{ $word }” desta vez
pablo-page-drill-object = Mas eu cantei
pablo-page-drill-sung = Cantou! { $points }
pablo-page-drill-after = “{ $word }”, depois de { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s.
pablo-page-drill-time = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
pablo-page-drill-next =
    { $more ->
        [yes] { pablo-page-drill-next-one }
       *[no] Ver os pontos
    }
pablo-page-drill-over =
    { $sung } de { $words } palavras. { $best ->
        [yes] É o seu recorde!
       *[no] O seu recorde é { $record }.
    }
pablo-page-drill-again = Outra rodada
pablo-page-discard = { $name } descarta a mão inteira.
pablo-page-your-cards = Quais cartas você cantou, { $name }?
pablo-page-help-hand = Deem a cada um cinco cartas, que só ele vê.
pablo-page-help-row = Ponham o baralho no meio e abram uma fileira de cinco ao lado.
pablo-page-help-pieces = Cada um recebe três fichas. O tomate fica ao alcance de todos.
pablo-page-help-aim = Ganha quem chegar primeiro à meta. Depois de cada música, comprem até ficar com cinco, da fileira ou do baralho.
pablo-page-help-kind = animal
pablo-page-hands = Uma mão inteira
pablo-page-hands-text = Cinco cartas com um curinga, e um minuto. Encaixe o máximo numa só música: três fazem um combo.
pablo-page-hands-start = Dar uma mão
pablo-page-tomato-drill = Tomate ou não?
pablo-page-tomato-drill-text = Uma voz sintética diz um verso. A palavra da carta estava nele?
pablo-page-drill-put-right = Toque numa carta se o juiz errou.
pablo-page-drill-next-one =
    { $hands ->
        [yes] Próxima mão
       *[no] Próxima palavra
    }
