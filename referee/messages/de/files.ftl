### German, model-written. The English file has the notes for translators.

files-missing = Diese Datei gibt es nicht. Prüfe Namen und Ordner.
files-forbidden = Die Datei darf nicht gelesen werden. Prüfe ihre Zugriffsrechte.
files-folder = Das ist ein Ordner. Gib eine Aufnahme darin an.
files-empty = Die Datei ist leer. Nimm sie neu auf oder kopiere sie noch einmal.
files-damaged = Die Datei ist beschädigt oder keine Aufnahme. Nimm eine WAV-, FLAC-, OGG-, MP3- oder M4A-Datei oder ein Video.
files-no-index = Die Datei ist beschädigt oder bricht vor ihrem Index ab, ohne den sie sich nicht abspielen lässt. Kopiere sie noch einmal vom Aufnahmegerät.
files-no-track = Die Datei hat keine Tonspur. Nimm eine WAV-, FLAC-, OGG-, MP3- oder M4A-Datei oder ein Video.
files-no-sound = Die Datei enthält keinen Ton. Nimm sie neu auf.
files-ends-before = Die Aufnahme endet vor { $moment } s. Gib einen früheren Zeitpunkt an.
files-past-limits = Die Datei hat { $channels } Kanäle mit { $rate } Hz, erlaubt sind { $most } Kanäle und { $lowest } bis { $highest } Hz. Exportiere sie neu.
files-zeros = Die Aufnahme ist durchgehend digitale Stille: Das Mikrofon war stumm oder nicht freigegeben.
files-end-missing = Die Aufnahme bricht ab: Das Ende der Datei fehlt.
files-cut-short = Die Aufnahme bricht ab: Von { NUMBER($stated, minimumFractionDigits: 1, maximumFractionDigits: 1) } s sind { NUMBER($found, minimumFractionDigits: 1, maximumFractionDigits: 1) } s vorhanden.
files-damage = Ein Teil ist beschädigt oder abgeschnitten. Der Rest wurde gehört.
files-jump = Bei { NUMBER($at, minimumFractionDigits: 1, maximumFractionDigits: 1) } s springt die Uhr der Aufnahme. Der Ton gilt als durchgehend, daher können spätere Zeiten von denen eines Videoplayers abweichen.
files-unheard =
    Von { NUMBER($start, minimumFractionDigits: 2, maximumFractionDigits: 2) } s bis { NUMBER($end, minimumFractionDigits: 2, maximumFractionDigits: 2) } s{ $more ->
        [0] { "" }
        [one] { " " }und an einer weiteren Stelle
       *[other] { " " }und an { $more } weiteren Stellen
    } fehlt der Ton oder ist durcheinander. Dort kann eine Ansage verloren sein.
files-turn-unheard = In der Aufnahme fehlt ein Teil dieses Zugs, deshalb kann ich es nicht sagen.
files-unwritten = Der Ton konnte nicht gespeichert werden: { $cause }
