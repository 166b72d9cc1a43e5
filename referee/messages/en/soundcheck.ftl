soundcheck-step-quiet = Everyone, be quiet for a moment.
soundcheck-step-call = From the farthest seat, call out: blue, yellow, red!
soundcheck-step-cluck = Now cluck your tongue three times.

soundcheck-loud-enough = Calls are loud enough ({ $level } dB).
soundcheck-quiet-enough = The room is quiet enough.
soundcheck-nothing-clips = Nothing clips.
soundcheck-clucks = Clucks come through ({ $count } heard).

soundcheck-silence = The microphone gives only silence.
soundcheck-silence-cure = Unmute it, or { $permission }, or choose another with --mic.
soundcheck-no-call = No call stood out from the room.
soundcheck-no-call-cure = Call out when asked. If you did, quieten the room, move closer, or choose another microphone with --mic.
soundcheck-faint = Calls are faint ({ $level } dB).
soundcheck-faint-cure = Turn the input level up in the system's sound settings, or move the laptop closer.
soundcheck-noisy = The room is noisy: calls are only { $margin } dB above it.
soundcheck-noisy-cure = Turn music and fans down, or move the laptop away from them and nearer to the players.
soundcheck-clips = Calls are too loud for the microphone, and clip.
soundcheck-clips-cure = Turn the input level down in the system's sound settings, or move the laptop further off.
soundcheck-filter = A noise filter on this computer removes clucks.
soundcheck-filter-cure = Turn off noise suppression for this microphone: Mic Mode > Standard on a Mac, Audio enhancements > Off on Windows, and any program such as Krisp or NoiseTorch.
soundcheck-no-cluck = No cluck came through. If you did cluck, a noise filter may be removing it.
soundcheck-no-cluck-cure = Cluck louder, and check again. { soundcheck-filter-cure }
soundcheck-dead =
    { $count ->
        [one] Microphone { $numbers } gives no sound.
       *[other] Microphones { $numbers } give no sound.
    }
soundcheck-dead-cure = Check its cable, its switch and its level.
soundcheck-channel-cure = You can play like this. If it is not a one-channel microphone, check its cable.
soundcheck-rate-cure = Choose another microphone with --mic.
