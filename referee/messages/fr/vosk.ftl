### French, model-written. The English file has the notes for translators.

vosk-unsupported = Vosk ne fonctionne pas sur ce type d’ordinateur. Retire --engine.
vosk-not-whole = { $folder } n’est pas un modèle Vosk complet. Décompresse-le ou télécharge-le à nouveau.
vosk-unreadable-words = Les mots de { $folder } sont illisibles. Décompresse-le ou télécharge-le à nouveau.
vosk-lacks-words = Le modèle Vosk dans { $folder } n’a aucun mot qui sonne comme { $words }. Utilise un modèle de la langue du jeu.
vosk-other-language = Ce modèle Vosk est fait pour une autre langue. Indiques-en un avec --model, ou retire --engine.
vosk-no-model-in = { $folder } ne contient aucun modèle Vosk pour la langue « { $language } ». Indique avec --model un dossier qui en a un par langue, sous leur nom de téléchargement, ou retire --model pour les télécharger.
vosk-no-download = Referee n’a aucun modèle Vosk à télécharger pour la langue « { $language } ». Indiques-en un avec --model, ou retire --engine.
