## What works

doctor-devices = PortAudio finds microphones: { $microphones }; loudspeakers: { $loudspeakers }.
doctor-none = none
doctor-microphone = The microphone { $name } hears the room.
doctor-loudspeaker = Three notes were played on { $name }. If you did not hear them, turn the volume up.
doctor-libraries = The libraries for hearing load.
doctor-whole = { $name } is whole.
doctor-songs-later = { $name } is not fetched yet. Only a game with songs needs it, and fetches its { $megabytes } MB.
doctor-spoken = The referee is ready
doctor-voice = The announcer has its voice.
doctor-free = { $folder } has { NUMBER($gigabytes, minimumFractionDigits: 1, maximumFractionDigits: 1) } GB free.

## What does not, and its cure

doctor-mute = The microphone { $name } gives no sound at all.
doctor-mute-cure = Unmute it, or { $permission }.
doctor-not-fetched = { $name } is not fetched yet.
doctor-not-fetched-cure = A game fetches it; `referee models fetch` does so now.
doctor-damaged = { $name } is damaged.
doctor-damaged-cure = Run `referee models verify`.
doctor-no-answer = Piper did not answer.
doctor-no-answer-cure = Install it again; games go on without a voice.
doctor-unwritable = { $folder } cannot be written ({ $cause }).
doctor-unwritable-cure = Name another in { $variable }.
doctor-full = { $folder } has only { $megabytes } MB free.
doctor-full-cure = Make room, or name another in { $variable }.
# This heads an error from another part of the program, which gives its own cause and cure.
doctor-failed =
    { $topic ->
        [portaudio] The sound devices cannot be listed.
        [microphone] The microphone cannot be used.
        [loudspeaker] The loudspeaker cannot be used.
        [libraries] The libraries for hearing do not load.
        [voice] The announcer cannot speak.
        [model] The speech model cannot be checked.
        [songs] The model for songs cannot be checked.
       *[folder] A folder cannot be checked.
    }

doctor-report = The report is in { $path }. It may name your devices, files or players, so read it before you attach it.
