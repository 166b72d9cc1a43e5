### French, model-written. The English file has the notes for translators.

doctor-devices = PortAudio trouve ces micros : { $microphones } ; ces haut-parleurs : { $loudspeakers }.
doctor-none = aucun
doctor-microphone = Le micro { $name } entend la pièce.
doctor-loudspeaker = Trois notes ont été jouées sur { $name }. Si tu ne les as pas entendues, monte le volume.
doctor-libraries = Les bibliothèques d’écoute se chargent.
doctor-whole = { $name } est complet.
doctor-songs-later = { $name } n’est pas encore téléchargé. Seul un jeu à chansons en a besoin, et télécharge alors ses { $megabytes } Mo.
doctor-spoken = L’arbitre est prêt
doctor-voice = L’arbitre a sa voix.
doctor-free = { $folder } a { NUMBER($gigabytes, minimumFractionDigits: 1, maximumFractionDigits: 1) } Go d’espace libre.
doctor-mute = Le micro { $name } ne donne aucun son.
doctor-mute-cure = Réactive-le, ou { $permission }.
doctor-not-fetched = { $name } n’est pas encore téléchargé.
doctor-not-fetched-cure = Une partie le télécharge ; `referee models fetch` le fait tout de suite.
doctor-damaged = { $name } est endommagé.
doctor-damaged-cure = Lance `referee models verify`.
doctor-no-answer = Piper n’a pas répondu.
doctor-no-answer-cure = Réinstalle-le ; on peut jouer sans voix.
doctor-unwritable = Impossible d’écrire dans { $folder } ({ $cause }).
doctor-unwritable-cure = Indique un autre dossier dans { $variable }.
doctor-full = { $folder } n’a que { $megabytes } Mo d’espace libre.
doctor-full-cure = Fais de la place, ou indique un autre dossier dans { $variable }.
doctor-failed =
    { $topic ->
        [portaudio] Impossible de lister les appareils audio.
        [microphone] Le micro est inutilisable.
        [loudspeaker] Le haut-parleur est inutilisable.
        [libraries] Les bibliothèques d’écoute ne se chargent pas.
        [voice] L’arbitre ne peut pas parler.
        [model] Impossible de vérifier le modèle vocal.
        [songs] Impossible de vérifier le modèle des chansons.
       *[folder] Impossible de vérifier un dossier.
    }
doctor-report = Le rapport est dans { $path }. Il peut citer tes appareils, tes fichiers ou les joueurs : lis-le avant de le joindre.
