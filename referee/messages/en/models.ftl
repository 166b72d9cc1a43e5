models-title =
    { $name ->
        [whisper-base] Whisper base, the default recogniser
        [whisper-small] Whisper small, which hears songs
        [vosk-en] Vosk small English, the second recogniser
        [vosk-de] Vosk small German
        [vosk-fr] Vosk small French
        [vosk-pt] Vosk small Portuguese
        [voice-en] Piper's LJSpeech, the announcer's synthetic voice in English
        [voice-kokoro] Kokoro, the announcer's synthetic voice in the other languages
       *[other] { $name }
    }
models-licence =
    { $name ->
        [voice-en] { $licence }; trained on public-domain recordings
       *[other] { $licence }
    }
models-summary = { $title } ({ $megabytes } MB to fetch; { $licence })
models-state-stored = in { $folder }
models-state-damaged = damaged
models-state-absent = not fetched

models-is-whole = { $name } is whole, in { $folder }
models-is-absent = { $name } is not fetched
models-is-damaged = { $name } is damaged
models-is-removed = { $name } is removed

models-unknown = There is no model called '{ $name }'. Choose from { $names }.
models-no-folder = { $folder }: there is no such folder. Check its name.
models-newer = { $folder } was stored by a newer Referee. Update this one, or delete that folder.
models-not-stored = { $name } could not be stored in { $folder }: { $cause }. Make room there, or name another folder in REFEREE_CACHE.
models-no-room = it needs { $megabytes } MB of free space
models-not-in-folder = { $folder } holds no whole { $file }. Copy it there from { $url }
models-not-converted = { $name } could not be converted: { $cause }. It needs 1 GB of memory; close other programs, and try again.
models-stopped = it was stopped

models-not-fetched = { $name } could not be fetched: { $cause }. Connect to the internet and try again, or use `referee models install { $name } FOLDER`.
models-wrong-checksum = { $file } came with the wrong checksum
models-refused = { $host } answered { $status }
models-cut-off = the download was cut off
models-unreachable = { $host } could not be reached
