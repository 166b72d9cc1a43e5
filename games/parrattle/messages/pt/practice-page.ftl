### Brazilian Portuguese, model-written. The English file has the notes for translators.

practice-page-title = Treino
practice-page-leave = Sair do treino
practice-page-who = Quem está treinando?
practice-page-another-name = Outro nome
practice-page-me = Sou eu
practice-page-learn = Aprender
practice-page-learn-text = Uma regra de cada vez.
practice-page-learnt = aprendida
practice-page-fast = Ganhar velocidade
practice-page-fast-text = O que você erra ou demora a dizer volta mais cedo.
practice-page-pack = Pacote
practice-page-start-drill = Começar uma série
practice-page-drill-weakest =
    Treinar seu ponto fraco: { $rule ->
       *[animal-colour] cores
        [hat-colour] cores proibidas
        [cluck] o estalo
        [same-animal] animais iguais
        [copy] o balão
        [parra] parra-cores
        [race] a corrida
    }
practice-page-opponents = Enfrentar vozes gravadas
practice-page-opponents-text = Elas respondem em voz alta e às vezes erram. As nossas são sintéticas; as de um pacote entram primeiro.
practice-page-how-many = Quantas
practice-page-pace = O ritmo delas
practice-page-gentle = Calmo
practice-page-steady = Firme
practice-page-quick = Rápido
practice-page-fierce = Feroz
practice-page-start-game = Começar uma partida
practice-page-progress = Progresso
practice-page-packs = Pacotes
practice-page-studio = Gravar um pacote
practice-page-back = Voltar ao treino
practice-page-next-lesson = Próxima lição
practice-page-pause = Pausa
practice-page-hand =
    { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    }
practice-page-cards-done = { $done } de { $count } cartas feitas
practice-page-call-before = A resposta anterior
practice-page-heard = O que foi ouvido
practice-page-reaction = Tempo de reação
practice-page-out-of = { $count } de { $total }
practice-page-right = certas
practice-page-usual-time = tempo normal
practice-page-fastest = mais rápida
practice-page-caught = erros flagrados
practice-page-records = Recorde pessoal: { $records }
practice-page-record = { $label } { $figure }
practice-page-progress-of = Progresso: { $player }
practice-page-no-progress = Faça uma lição ou uma série, e seus gráficos aparecem aqui.
practice-page-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
practice-page-percent = { $percent }%
practice-page-streak = { $count } seguidas
practice-page-best =
    { $kind ->
        [fastest] resposta mais rápida
        [sitting] melhor sessão
       *[streak] maior sequência
    }
practice-page-weakest = ponto fraco
practice-page-time-by-sitting = Tempo de reação, por sessão
practice-page-right-by-sitting = Respostas certas, por sessão
practice-page-time-by-rule = Tempo de reação, por regra
practice-page-right-by-rule = Respostas certas, por regra
practice-page-point = { $label }: { $value }
practice-page-export-progress = Exportar como CSV
practice-page-delete = Apagar
practice-page-forget = Apagar este progresso?
practice-page-forget-text = Todas as respostas de { $player } somem para sempre.
practice-page-pack-facts =
    { $prompts ->
        [1] { $prompts } exercício
       *[other] { $prompts } exercícios
    } · { $voices ->
        [1] { $voices } voz
       *[other] { $voices } vozes
    }
practice-page-drill = Treinar
practice-page-export = Exportar
practice-page-delete-pack = Apagar este pacote
practice-page-delete-pack-question = Apagar este pacote?
practice-page-delete-pack-text = Os exercícios e as gravações somem para sempre.
practice-page-add-pack = Adicionar um zip ou uma tabela de exercícios
practice-page-too-large = { $name } tem mais de { $megabytes } MB. Divida em pacotes menores.
practice-page-lost = Montar um pacote com as jogadas que alguém perdeu
practice-page-turns =
    { $turns ->
        [1] { $turns } jogada
       *[other] { $turns } jogadas
    }
practice-page-studio-text = Cada resposta vira um exercício para o balão. Grave todas as { $calls }, e a sua voz pode ser um adversário.
practice-page-position = Uma posição sua
practice-page-add-position = Adicionar
practice-page-record-take = Gravar
practice-page-record-call = Gravar { $call }
practice-page-record-next = Gravar a próxima
practice-page-play = Tocar
practice-page-again = De novo
practice-page-remove = Remover
practice-page-say =
    { $call ->
        [cluck] Dê um
       *[other] Diga
    }
practice-page-say-anything = Diga qualquer coisa para esta carta
practice-page-listening = Ouvindo…
practice-page-take-text = A gravação para sozinha, e é cortada e nivelada para você.
practice-page-recorded = Gravado: { $seconds } s.
practice-page-pack-name = Nome do pacote
practice-page-own-voice = Voz de { $player }
practice-page-save = Salvar o pacote
