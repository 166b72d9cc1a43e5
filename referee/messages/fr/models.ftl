### French, model-written. The English file has the notes for translators.

models-title =
    { $name ->
        [whisper-base] Whisper base, le moteur de reconnaissance par défaut
        [whisper-small] Whisper small, qui écoute les chansons
        [vosk-en] Vosk small anglais, le second moteur
        [vosk-de] Vosk small allemand
        [vosk-fr] Vosk small français
        [vosk-pt] Vosk small portugais
        [voice-en] LJSpeech de Piper, la voix de synthèse pour l’anglais
        [voice-kokoro] Kokoro, la voix de synthèse des autres langues
       *[other] { $name }
    }
models-licence =
    { $name ->
        [voice-en] { $licence } ; entraînée sur des enregistrements du domaine public
       *[other] { $licence }
    }
models-summary = { $title } ({ $megabytes } Mo à télécharger ; { $licence })
models-state-stored = dans { $folder }
models-state-damaged = endommagé
models-state-absent = non téléchargé
models-is-whole = { $name } est complet, dans { $folder }
models-is-absent = { $name } n’est pas téléchargé
models-is-damaged = { $name } est endommagé
models-is-removed = { $name } est supprimé
models-unknown = Aucun modèle ne s’appelle « { $name } ». Choisis parmi { $names }.
models-no-folder = { $folder } : ce dossier n’existe pas. Vérifie son nom.
models-newer = { $folder } vient d’un Referee plus récent. Mets celui-ci à jour, ou supprime ce dossier.
models-not-stored = { $name } n’a pas pu être stocké dans { $folder } : { $cause }. Fais-y de la place, ou indique un autre dossier dans REFEREE_CACHE.
models-no-room = il lui faut { $megabytes } Mo d’espace libre
models-not-in-folder = { $folder } ne contient pas de { $file } complet. Copie-le là depuis { $url }
models-not-converted = { $name } n’a pas pu être converti : { $cause }. Il faut 1 Go de mémoire ; ferme d’autres programmes et réessaie.
models-stopped = il a été interrompu
models-not-fetched = { $name } n’a pas pu être téléchargé : { $cause }. Connecte-toi à Internet et réessaie, ou utilise `referee models install { $name } DOSSIER`.
models-wrong-checksum = { $file } est arrivé avec une mauvaise somme de contrôle
models-refused = { $host } a répondu { $status }
models-cut-off = le téléchargement a été coupé
models-unreachable = { $host } est injoignable
