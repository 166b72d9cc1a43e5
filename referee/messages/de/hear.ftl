### German, model-written. The English file has the notes for translators.

hear-help = Ansagen und andere Geräusche in Aufnahmen auflisten
hear-help-files = WAV, FLAC, OGG, MP3 oder M4A
hear-listening = Ich höre zu
hear-nothing = { "    " }nichts gehört
hear-sound =
    { $start } bis { $end } s  { $what }{ $sure ->
       *[yes] { "" }
        [no] { " " }(unsicher)
    }
hear-kind-and-text = { $kind } { $text }
