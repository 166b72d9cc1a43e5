### German, model-written. The English file has the notes for translators.

doctor-devices = PortAudio findet Mikrofone: { $microphones }; Lautsprecher: { $loudspeakers }.
doctor-none = keine
doctor-microphone = Das Mikrofon { $name } hört den Raum.
doctor-loudspeaker = Auf { $name } wurden drei Töne gespielt. Wenn du sie nicht gehört hast, stell lauter.
doctor-libraries = Die Bibliotheken zum Hören lassen sich laden.
doctor-whole = { $name } ist vollständig.
doctor-songs-later = { $name } ist noch nicht heruntergeladen. Nur ein Spiel mit Liedern braucht es und lädt dann seine { $megabytes } MB.
doctor-spoken = Der Schiri ist bereit
doctor-voice = Der Schiri hat seine Stimme.
doctor-free = In { $folder } sind { NUMBER($gigabytes, minimumFractionDigits: 1, maximumFractionDigits: 1) } GB frei.
doctor-mute = Das Mikrofon { $name } liefert überhaupt keinen Ton.
doctor-mute-cure = Heb die Stummschaltung auf oder { $permission }.
doctor-not-fetched = { $name } ist noch nicht heruntergeladen.
doctor-not-fetched-cure = Ein Spiel lädt es herunter; `referee models fetch` tut das sofort.
doctor-damaged = { $name } ist beschädigt.
doctor-damaged-cure = Führe `referee models verify` aus.
doctor-no-answer = Piper hat nicht geantwortet.
doctor-no-answer-cure = Installiere es neu; spielen kannst du auch ohne Stimme.
doctor-unwritable = In { $folder } kann nicht geschrieben werden ({ $cause }).
doctor-unwritable-cure = Gib in { $variable } einen anderen Ordner an.
doctor-full = In { $folder } sind nur { $megabytes } MB frei.
doctor-full-cure = Schaff Platz oder gib in { $variable } einen anderen Ordner an.
doctor-failed =
    { $topic ->
        [portaudio] Die Audiogeräte lassen sich nicht auflisten.
        [microphone] Das Mikrofon lässt sich nicht verwenden.
        [loudspeaker] Der Lautsprecher lässt sich nicht verwenden.
        [libraries] Die Bibliotheken zum Hören lassen sich nicht laden.
        [voice] Der Schiri kann nicht sprechen.
        [model] Das Sprachmodell lässt sich nicht prüfen.
        [songs] Das Modell für Lieder lässt sich nicht prüfen.
       *[folder] Ein Ordner lässt sich nicht prüfen.
    }
doctor-report = Der Bericht liegt in { $path }. Er kann deine Geräte, Dateien oder Mitspieler nennen, also lies ihn, bevor du ihn anhängst.
