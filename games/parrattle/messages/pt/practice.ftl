### Brazilian Portuguese, model-written. The English file has the notes for translators.

practice-north = Norte
practice-east = Leste
practice-south = Sul
practice-west = Oeste
practice-again = De novo
practice-skip = Pular
practice-replay = Ouvir
practice-call-it = Fale!
practice-once-more = Mais uma vez
practice-does-not-count = { $why } Isso não conta contra você.
practice-wrong-call = Não é { $call }
practice-miss =
    { $reason ->
        [hesitation] Demorou
        [slowest] Demorou
        [stutter] Gaguejou
        [filler] Ahn…
       *[wrong-call] Errou
    }
practice-drill-cards =
    { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    }
practice-drill-how = Responda a carta da moldura clara em até { $limit } s. Se uma voz falar, deixe-a terminar.
practice-drill-length = Uma série tem de 1 a { $most } cartas, não { $cards }.
practice-drill-no-position = “{ $pack }” não tem posição para essa regra. Escolha outro pacote ou outra regra.
practice-opponents-count = Pode haver de 1 a { $most } adversários, não { $count }.
practice-opponents-pace = O ritmo dos adversários vai de { $least } a { $most } segundos, não { $pace }.
practice-game = Contra vozes gravadas
practice-game-against = Você contra { $players }
practice-game-how = Eu julgo você, e você julga os outros. Quando um deles errar, acuse: “{ $referee }, falta”.
practice-game-call =
    { $yours ->
        [yes] Sua vez!
       *[no] Vez de { $player }
    }
practice-game-foul =
    { $tie ->
        [yes] Empate
       *[no] Você pega o monte
    }
practice-game-shout-unclear = Não consegui entender o seu grito.
practice-game-catch = Te peguei!
practice-game-caught = Flagrou! { $player } pega o monte
practice-game-false-catch = Estava certo: você pega o monte
practice-game-got-away = { $player } se safou com { $call }
practice-game-in = Entra o { $colour }
practice-game-which-out = Qual peão sai? Diga ou toque nele.
practice-game-out = { $colour } fora
practice-game-swap = { $player }: { $into } dentro, { $out } fora
practice-game-forbidden = { CAPITAL($colours) } estão proibidos
practice-game-won = Você ganhou!
practice-game-won-text = Não sobrou carta. Mandou bem!
practice-game-lost = { $player } ganhou
practice-answers-unreadable = { $folder }: { $cause }. Indique a pasta com 1.wav, 2.wav e assim por diante.
practice-answers-missing =
    { $folder }: falta a resposta da linha { $row }{ $more ->
        [0] { "" }
       *[other] { " " }(e mais { $more })
    }. Acrescente { $row }.wav ou { $row }.flac.
practice-lost-title = Erros de { $player }, { $date }
practice-lost-other-game = A partida { $id } está danificada ou não é de Parrattle. Comece uma nova partida.
practice-lost-unseen = O juiz não viu as cartas dessa partida. Escolha uma que foi jogada na tela.
practice-lost-none = { $player } não perdeu nenhuma jogada nessa partida, então não há o que treinar.
practice-upload-unsaved = Não é possível salvar { $name }: { $cause }.
practice-studio-no-line = Não existe essa linha para gravar. Recarregue a página.
practice-studio-full = Um pacote gravado aqui tem no máximo { $most } posições. Salve este.
practice-studio-deaf = Para gravar é preciso o microfone. { $cause }
practice-studio-broken = Não gravou: { $cause }.
practice-studio-nothing = Não ouvi nada. Tente de novo, um pouco mais perto.
practice-studio-doubt = Isso talvez não seja “{ $call }”. Ouça e grave de novo, se quiser.
practice-start = Começar
practice-next = Próxima
practice-go-on = Continuar
practice-overrule = Estava certo
practice-listen = Escute…
practice-done-text =
    { $flawed ->
        [yes] O que saiu errado ou lento volta primeiro.
       *[no] Mandou bem.
    }
practice-studio-no-prompt = Nenhum balão repete { $calls }, então ainda não há exercício. Grave também outra resposta.
