### Brazilian Portuguese, model-written. The English file has the notes for translators.

hear-help = listar as respostas e outros sons de gravações
hear-help-files = WAV, FLAC, OGG, MP3 ou M4A
hear-listening = Ouvindo
hear-nothing = { "    " }nada foi ouvido
hear-sound =
    { $start } a { $end } s  { $what }{ $sure ->
       *[yes] { "" }
        [no] { " " }(incerto)
    }
hear-kind-and-text = { $kind } { $text }
