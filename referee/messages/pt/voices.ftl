### Brazilian Portuguese, model-written. The English file has the notes for translators.

voices-help = listar ou apagar as impressões de voz que os jogadores guardaram
voices-help-delete = apagar as impressões de voz destes jogadores
voices-line =
    { $name }: { $words ->
        [1] { $words } palavra
       *[other] { $words } palavras
    } e { $clucks ->
        [1] { $clucks } estalo
       *[other] { $clucks } estalos
    }
voices-none = Nenhuma voz está guardada neste computador.
voices-not-kept = Não há voz guardada de { $name }. `referee voices` lista as que existem.
voices-not-changed = Não foi possível alterar as vozes guardadas em { $folder }: { $cause }
