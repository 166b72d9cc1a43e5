hear-help = list the calls and other sounds in recordings
hear-help-files = WAV, FLAC, OGG, MP3 or M4A
hear-listening = Listening
hear-nothing = {"    "}nothing was heard
hear-sound =
    { $start } to { $end } s  { $what }{ $sure ->
       *[yes] {""}
        [no] {" "}(unsure)
    }
hear-kind-and-text = { $kind } { $text }
