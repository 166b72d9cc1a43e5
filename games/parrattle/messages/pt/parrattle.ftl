### Brazilian Portuguese, model-written. The English file has the notes for translators.

parrattle-title = Parrattle
parrattle-tagline = Vire uma carta e responda. O notebook diz quem pega o monte.
parrattle-word =
    { $word ->
        [blue] azul
        [yellow] amarelo
        [green] verde
        [purple] roxo
        [red] vermelho
        [parrot] papagaio
        [gorilla] gorila
        [tiger] tigre
        [parra-blue] parra-azul
        [parra-yellow] parra-amarelo
        [parra-green] parra-verde
        [parra-purple] parra-roxo
        [parra-red] parra-vermelho
        [parrattle] parrattle
        [cluck] estalo
        [um] ahn
       *[other] { $word }
    }
parrattle-quoted =
    { $word ->
        [cluck] um estalo
       *[other] “{ parrattle-word }”
    }
parrattle-spoken =
    { $word ->
        [cluck] um estalo
       *[other] { parrattle-word }
    }
parrattle-colour-card = carta de cor
parrattle-card =
    { $animal } { $colour }, chapéu { $hat }{ $bubble ->
        [yes] , balão
       *[no] { "" }
    }
parrattle-verdict =
    { $verdict ->
        [fair] Certo.
        [foul] Falta.
       *[unsure] Dúvida.
    }
parrattle-prompt-ready = { $player }, vire uma carta.
parrattle-prompt-call = { $player } responde.
parrattle-prompt-turn = Vez de { $player }.
parrattle-prompt-swap = { $player }, qual cor sai?
parrattle-prompt-unsure = Estava certo ou foi falta?
parrattle-prompt-between = { $player } começa a próxima rodada.
parrattle-prompt-over = { $player } ganhou!
parrattle-rule-limit = Segundos da carta até o início da resposta
parrattle-rule-limit-value = { $value } s
parrattle-rule-stutters = Gaguejar é falta
parrattle-rule-fillers = Um “ahn” é falta
parrattle-rule-strict = Qualquer outra palavra é resposta errada
parrattle-rule-identical-animals = Dois animais iguais são ditos pelo nome, e papagaios podem dar corrida
parrattle-rule-tie = Segundos de diferença que contam como empate na corrida
parrattle-rule-tie-value = { $value } s
parrattle-rule-buzzers = A corrida é na campainha, uma tecla por jogador
parrattle-rule-cards-each = Cartas por jogador; 0 distribui o baralho todo
parrattle-rule-cards-each-value =
    { $value ->
        [0] todas
       *[other] { $value }
    }
