### French, model-written. The English file has the notes for translators.

vosk-unsupported = Vosk ne fonctionne pas sur ce type d’ordinateur. Retire --engine.
vosk-not-whole = { $folder } n’est pas un modèle Vosk complet. Décompresse-le ou télécharge-le à nouveau.
vosk-unreadable-words = Les mots de { $folder } sont illisibles. Décompresse-le ou télécharge-le à nouveau.
vosk-lacks-words = Le modèle Vosk dans { $folder } n’a aucun mot qui sonne comme { $words }. Utilise un modèle de la langue du jeu.
vosk-other-language = Ce modèle Vosk est fait pour une autre langue. Indiques-en un avec --model, ou retire --engine.
