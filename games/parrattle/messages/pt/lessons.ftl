### Brazilian Portuguese, model-written. The English file has the notes for translators.

lessons-heading = Lição { $number } de { $count }
lessons-try = Tentar
lessons-title =
    { $rule ->
       *[animal-colour] Cores
        [hat-colour] Cores proibidas
        [cluck] O estalo
        [same-animal] Animais iguais
        [copy] O balão
        [parra] Parra-cores
        [race] A corrida
    }
lessons-text =
    { $rule ->
       *[animal-colour] As cartas vão para dois montes, alternando. Quando a sua cair, diga alto a cor do animal, sem “ahn”.
        [hat-colour] Os dois peões mostram cores que ninguém pode dizer. Se o animal tiver uma delas, diga a cor do chapéu.
        [cluck] Se a cor do animal e a do chapéu forem proibidas, não diga nada: estale a língua, uma vez só.
        [same-animal] Se os dois montes mostram o mesmo animal, esqueça as cores e diga o nome: papagaio, gorila ou tigre.
        [copy] Um papagaio com balão repete a resposta anterior, mesmo que proibida. Ouça e diga o mesmo.
        [parra] Numa carta de cor, diga “parra” e uma cor que não esteja proibida nem na outra carta.
        [race] Dois papagaios, e um balão em algum deles: todos gritam, e o último a começar pega o monte.
    }
lessons-example = { $text } Aqui: { $calls }.
lessons-name = { $number } ({ $rule })
lessons-unknown = Não existe a lição “{ $name }”. Escolha entre { $names }.
