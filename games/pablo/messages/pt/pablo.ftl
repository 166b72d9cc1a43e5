### Brazilian Portuguese, model-written. The English file has the notes for translators.

pablo-title = Pablo
pablo-tagline = Cante uma música com as suas cartas. O notebook ouve as palavras. Cuidado com o tomate.
pablo-rule-checked = O próprio juiz joga o tomate, quando tem certeza de que uma palavra não foi cantada
pablo-no-arbiter = O árbitro não está na mesa. Escolha um dos jogadores.
pablo-no-memory = Falta memória para o modelo de músicas. Feche outros programas.
pablo-target =
    { $points ->
        [30] Inocente
        [50] Ali Babá
       *[100] Raimunda
    }
pablo-level =
    { $level ->
        [easy] fácil
        [medium] média
        [hard] difícil
       *[wild] curinga
    }
pablo-hand-is-laid = { $player } já baixou { $most } cartas, que é a mão inteira. Retire uma primeiro.
pablo-tomato-is-thrown = O tomate já foi jogado, então a música fica como está.
