### Brazilian Portuguese, model-written. The English file has the notes for translators.

practice-page-fast = Ganhar velocidade
practice-page-fast-text = O que você erra ou demora a dizer volta mais cedo.
practice-page-pack = Pacote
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
practice-page-packs = Pacotes
practice-page-studio = Gravar um pacote
practice-page-hand =
    { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    }
practice-page-call-before = A resposta anterior
practice-page-heard = O que foi ouvido
practice-page-reaction = Tempo de reação
practice-page-caught = erros flagrados
practice-page-pack-facts =
    { $prompts ->
        [1] { $prompts } exercício
       *[other] { $prompts } exercícios
    } · { $voices ->
        [1] { $voices } voz
       *[other] { $voices } vozes
    }
practice-page-drill = Treinar como { $player }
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
practice-page-no-prompt = Nenhum balão repete esta resposta, então ela não vira exercício. Ela fica guardada para a sua voz como adversário, que precisa de todas as { $calls }.
