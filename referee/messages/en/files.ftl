## Why a recording is refused. Each follows the file's name and a colon.

-files-cure = Use a WAV, FLAC, OGG, MP3 or M4A file, or a video.
files-missing = there is no such file. Check its name and folder.
files-forbidden = it may not be read. Check its permissions.
files-folder = this is a folder. Name a recording in it.
files-empty = the file is empty. Record or copy it again.
files-damaged = it is damaged, or is not a recording. { -files-cure }
files-no-index = it is damaged, or was cut off before its index, without which nothing can play it. Copy it again from where it was recorded.
files-no-track = it has no sound track. { -files-cure }
files-no-sound = it holds no sound. Record it again.
files-ends-before = it ends before { $moment } s. Give an earlier moment.
files-past-limits = it has { $channels } channels at { $rate } Hz, and the limits are { $most } channels and { $lowest } to { $highest } Hz. Export it again.

## Warnings about a recording that is heard all the same.

files-zeros = It is digital silence throughout: the microphone was muted, or had no permission.
files-end-missing = It is cut short: the end of the file is missing.
files-cut-short = It is cut short: { NUMBER($found, minimumFractionDigits: 1, maximumFractionDigits: 1) } s of { NUMBER($stated, minimumFractionDigits: 1, maximumFractionDigits: 1) } s are there.
files-damage = Part of it is damaged or cut off. The rest was heard.
files-jump = Its clock jumps at { NUMBER($at, minimumFractionDigits: 1, maximumFractionDigits: 1) } s. The sound is taken to go straight on, so later times may differ from a video player's.
files-unheard =
    Its sound is missing or out of order from { NUMBER($start, minimumFractionDigits: 2, maximumFractionDigits: 2) } s to { NUMBER($end, minimumFractionDigits: 2, maximumFractionDigits: 2) } s{ $more ->
        [0] {""}
        [one] , and in one more place
       *[other] , and in { $more } more places
    }. A call there may be lost.

## Others

files-turn-unheard = The recording has lost some of this turn's sound, so I cannot tell.
files-unwritten = the sound could not be written: { $cause }
