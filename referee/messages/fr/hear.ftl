### French, model-written. The English file has the notes for translators.

hear-help = lister les annonces et les autres sons d’enregistrements
hear-help-files = WAV, FLAC, OGG, MP3 ou M4A
hear-listening = J’écoute
hear-nothing = { "    " }rien n’a été entendu
hear-sound =
    { $start } à { $end } s  { $what }{ $sure ->
       *[yes] { "" }
        [no] { " " }(incertain)
    }
hear-kind-and-text = { $kind } { $text }
