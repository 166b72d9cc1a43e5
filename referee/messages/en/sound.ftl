## Devices

sound-no-portaudio = PortAudio is not installed. Install it with `sudo apt install libportaudio2`, or as your system does.
sound-no-device =
    { $role ->
        [microphone] No microphone was found. Plug one in, and start again.
       *[loudspeaker] No loudspeaker was found. Plug one in, and start again.
    }
sound-no-match =
    { $several ->
        [yes] More than one { sound-role } matches '{ $wish }'. { $cure }
       *[no] No { sound-role } matches '{ $wish }'. { $cure }
    }
sound-role =
    { $role ->
        [microphone] microphone
       *[loudspeaker] loudspeaker
    }
sound-device = { $number } ({ $name })
sound-choose = Choose by number: { $choices }.
sound-plug-in = Plug one in.
# The end of a sentence.
sound-permission =
    { $system ->
        [darwin] allow Referee or the terminal in System Settings > Privacy & Security > Microphone
        [win32] allow desktop apps in Settings > Privacy & security > Microphone
       *[other] choose the right input in the system's sound settings
    }

## The microphone

sound-name-none = no microphone
sound-name-feed = a feed
sound-no-microphone = There is no microphone.
sound-awaited = No microphone was found. Plug one in, and the referee will find it.
sound-getting-ready = The referee is getting ready to listen.
sound-few-inputs = { $name } has { $inputs } inputs, and there are { $players } players. Choose another with --mic, or share one microphone.
sound-would-not-open = The microphone { $name } would not open. Close other programs that use it, or { $permission }.
sound-stopped = The microphone { $name } has stopped. Plug it in again, and the referee will find it.
sound-mute = The microphone gives no sound at all. Unmute it, or { $permission }.
sound-din = The room is nearly as loud as the players, so I ask instead of ruling a hesitation. Move the laptop nearer, or turn the noise down.
sound-hearing-failed = Hearing failed ({ $cause }). Try again, or start the referee again; the match is kept.

## Why a game is paused. Each follows "Paused:", and takes no full stop.

sound-break-came-on = the microphone has just come on
sound-break-dropped = the microphone dropped some sound
sound-break-hearing-failed = hearing failed
sound-break-mute = the microphone gives no sound at all. Unmute it, or { $permission }
sound-break-overrun = the computer could not keep up
sound-break-slept = the computer slept
sound-break-stopped = the microphone stopped

## The loudspeaker and the voice

sound-no-loudspeaker = No loudspeaker was found, so the referee is silent.
sound-player-failed = The loudspeaker did not answer.
sound-would-not-play = The loudspeaker { $name } would not play. Check the system's sound settings.
sound-no-piper = The referee has no voice, because Piper is not installed. Install Referee with its `voice` extra.
sound-no-voice = The referee has no voice: { $cause }
sound-piper-stopped =
    { $explained ->
        [yes] Piper stopped ({ $cause }). Games go on without it.
       *[no] Piper stopped. Games go on without it.
    }
