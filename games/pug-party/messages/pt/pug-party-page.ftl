### Brazilian Portuguese, model-written. The English file has the notes for translators.

pug-party-page-on-phones = Nos celulares
pug-party-page-computers = Jogadores robôs
pug-party-page-no-computers = Nenhum
pug-party-page-who-starts = Quem começa?
pug-party-page-deck = Baralho
pug-party-page-the-deck = O baralho
pug-party-page-deck-size = { $cards } cartas, para até { $most } jogadores.
pug-party-page-deck-hint = A sua caixa é diferente? Carregue um CSV ou uma planilha com as colunas “card” e “count”, como 7,4 e MegaPug,2.
pug-party-page-deck-load = Carregar um baralho
pug-party-page-deck-usual = Usar o baralho normal
pug-party-page-deck-too-large = { $file } é grande demais para um baralho. Salve só as cartas e as quantidades, em CSV.
pug-party-page-times = ×{ $count }
pug-party-page-several = { $count } × { $card }
pug-party-page-face-down = uma carta virada para baixo
pug-party-page-table-cards = abertas: { $up }; fechadas: { $blind }
pug-party-page-pile = Monte
pug-party-page-cleared =
    { $by ->
       *[burn] Queimou!
        [megapug] Limpou!
    }
pug-party-page-one-more = Mais uma e queima
pug-party-page-going =
    { $direction ->
       *[up] Subindo
        [down] Descendo
    }
pug-party-page-need = { CAPITAL($need) }
pug-party-page-holds =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
pug-party-page-in-hand =
    { $count } na mão{ $note ->
        [computer] { " " }· robô
        [away] { " " }· sem celular
       *[none] { "" }
    }
pug-party-page-place = { $place }º lugar
pug-party-page-out = Saiu, { pug-party-page-place }
pug-party-page-last-place = Perde
pug-party-page-stand-in = Deixar um robô jogar
pug-party-page-take-back = Retomar o lugar
pug-party-page-starts = { $player } começa
pug-party-page-how-to-start =
    { $mode ->
        [real] Jogue qualquer carta e diga qual é
       *[dealt] Toque numa carta sua ou diga qual é
    }: “sete”, “dois setes”, “MegaPug”.
pug-party-page-lays =
    { $player } joga { $cards }{ $out ->
        [yes] { " " }e sai!
       *[no] { "" }
    }
pug-party-page-passes = { $player } passa
pug-party-page-takes = { $player } pega o monte
pug-party-page-unsure = { $player }: o que foi isso?
pug-party-page-refused = Não pode, { $player }
pug-party-page-loses = { $player } perde
pug-party-page-first-out = { $player } saiu primeiro.
pug-party-page-new-game = Nova partida
pug-party-page-put-right = Corrigir:
pug-party-page-correct-to = Corrigir para { $play }
pug-party-page-correct-to-pick-up = Corrigir para pegar o monte
pug-party-page-allow = Aceitar
pug-party-page-refuse = Recusar
pug-party-page-may-be-laid = O que pode ser jogado
pug-party-page-next = Vez de
pug-party-page-lay = Jogar { $cards }
pug-party-page-pick-a-card = Escolha uma carta
pug-party-page-pick-up = Pegar
pug-party-page-pick-up-pile = Pegar o monte
pug-party-page-pass = Passar
pug-party-page-turn-blind = Virar uma carta fechada
pug-party-page-hope = Vire uma e torça!
pug-party-page-your-cards = Suas cartas
pug-party-page-source =
    { $source ->
       *[hand] Sua mão
        [up] Suas cartas abertas
        [blind] Suas cartas fechadas
    }
pug-party-page-for-later = Para depois
pug-party-page-your-turn = Sua vez!
pug-party-page-their-turn = Vez de { $player }
pug-party-page-computer-plays = Um robô joga por você
pug-party-page-you-are-out = Você saiu, { pug-party-page-place }!
pug-party-page-you-came = Você ficou em { pug-party-page-place }!
pug-party-page-you-lose = Desta vez você perdeu
pug-party-page-plays = Jogadas
pug-party-page-last-plays = As últimas jogadas
pug-party-page-numbered = { $turn }. { $headline }
pug-party-page-hear = Ouvir
pug-party-page-overrule = Corrigir
pug-party-page-go-back = Voltar à jogada { $turn }?
pug-party-page-go-back-text = A partida continua dessa jogada, e as seguintes deixam de valer. “Desfazer” as traz de volta.
pug-party-page-counts = Contagem
pug-party-page-count-cards = Contar as cartas
pug-party-page-count-deck = Cartas no baralho
pug-party-page-count-head =
    { $source ->
       *[hand] Na mão
        [up] Abertas
        [blind] Fechadas
    }
pug-party-page-count-of =
    { $player }: { $source ->
       *[hand] na mão
        [up] abertas
        [blind] fechadas
    }
pug-party-page-set-counts = Confirmar a contagem
pug-party-page-help = Como jogar
pug-party-page-help-aim = Livre-se da mão, depois das cartas abertas, depois das fechadas. Quem sobrar com cartas perde.
pug-party-page-help-numbers = Iguale ou supere o número de cima. Cartas iguais podem ir juntas. Depois compre até ficar com três.
pug-party-page-help-burn = Quatro iguais no topo queimam o monte. Jogue de novo ou diga “passo”.
pug-party-page-help-poop = O cocô vai sobre qualquer carta. Depois vale qualquer uma, subindo.
pug-party-page-help-breakdancer = O BreakDancer vai sobre qualquer carta e inverte o sentido. O número de baixo continua valendo.
pug-party-page-help-megapug = O MegaPug vai sobre qualquer carta e limpa o monte. Jogue de novo.
pug-party-page-help-words = Diga o que você joga: “sete”, “dois setes”, “MegaPug”. Se nada servir, diga “pego”. “Não, um sete” corrige uma jogada. Diga “{ $referee }” e depois “desfaz”, “pausa”, “continua”, “certo”, “falta”, “replay” ou “de novo”.
pug-party-page-help-real = Com cartas de verdade, depois de “{ $referee }” também vale “vez de Beto”, “Beto pega”, “Beto saiu”, “Beto tem duas na mão” ou “o baralho acabou”.
pug-party-page-help-blind = Deem a cada um três cartas fechadas. Ninguém olha.
pug-party-page-help-up = Ponham três cartas abertas em cima delas.
pug-party-page-help-hand = Deem três para a mão, que só você vê.
pug-party-page-help-deck = O resto é o baralho. Quem começa abre um monte ao lado.
pug-party-page-help-table-cards = Se nada servir, pegue o monte. Quando o baralho e a mão acabarem, jogue as cartas abertas uma a uma, e por fim as fechadas. Uma fechada que não serve vai para a mão com o monte.

## Practice

pug-party-page-level = O nível deles
pug-party-page-level-name =
    { $level ->
        [easy] Fácil
        [hard] Difícil
       *[normal] Normal
    }
pug-party-page-against = Contra o computador
pug-party-page-against-text = Uma partida inteira, com a sua mão nesta tela. Ela não conta para nenhuma noite.
pug-party-page-drill = O que pode ir em cima?
pug-party-page-drill-text = Uma voz sintética joga uma carta, e você responde em voz alta. O que você erra volta.
