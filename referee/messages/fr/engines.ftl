### French, model-written. The English file has the notes for translators.

engines-unknown = Aucun moteur ne s’appelle « { $name } ». Choisis { $engines }.
engines-no-folder = { $folder } : ce dossier n’existe pas. Vérifie --model, ou retire-le pour télécharger le modèle.
engines-no-model = { $folder } n’est pas un modèle pour { $engine } : il ne contient ni { $ready } ni { $download }. Vérifie --model et --engine, ou retire --model pour télécharger le modèle.
engines-would-not-load =
    Le modèle dans { $folder } ne s’est pas chargé ({ $cause }). { $given ->
        [yes] Retire --model pour télécharger le modèle.
       *[no] Lance `referee models verify`.
    }
engines-damaged = { $path } est absent ou endommagé : réinstalle Referee
engines-no-library = L’arbitre n’entend rien, car { $name } ne s’est pas chargé ({ $cause }). Sous Windows, installe le runtime Visual C++ de Microsoft depuis https://aka.ms/vs/17/release/vc_redist.x64.exe et relance. Ailleurs, réinstalle Referee.
