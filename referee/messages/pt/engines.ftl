### Brazilian Portuguese, model-written. The English file has the notes for translators.

engines-unknown = Não existe um reconhecedor chamado “{ $name }”. Escolha { $engines }.
engines-no-folder = { $folder }: essa pasta não existe. Confira --model ou tire essa opção para baixar o modelo.
engines-no-model = { $folder } não é um modelo para { $engine }: não contém { $ready } nem { $download }. Confira --model e --engine, ou tire --model para baixar o modelo.
engines-would-not-load =
    O modelo em { $folder } não carregou ({ $cause }). { $given ->
        [yes] Tire --model para baixar o modelo.
       *[no] Rode `referee models verify`.
    }
engines-damaged = { $path } está faltando ou danificado: instale o Referee de novo
engines-no-library = O juiz não consegue ouvir, porque { $name } não carregou ({ $cause }). No Windows, instale o runtime do Visual C++ da Microsoft em https://aka.ms/vs/17/release/vc_redist.x64.exe e comece de novo. Em outros sistemas, reinstale o Referee.
