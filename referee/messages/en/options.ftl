options-engine = the recogniser (default: { $default })
options-model = take its model from here, and fetch nothing
options-mic = the microphone, by number or by part of its name
options-mic-per-player = input n of --mic is player n's, to time a race
options-no-mic = do not listen: calls are typed or tapped
options-speaker = the loudspeaker, by number or by part of its name
options-announce = how much the referee says
options-mic-off = The microphone is switched off by --no-mic.
options-speech-model = the speech model
options-progress =
    { $fetching ->
        [yes] Fetching { $title }, this once
       *[no] Preparing { $title }
    }
