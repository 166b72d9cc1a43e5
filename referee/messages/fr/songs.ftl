### French, model-written. The English file has the notes for translators.

songs-no-model =
    { $folder } ne permet pas d’écouter des chansons avec { $engine } : { $exists ->
        [yes] il ne contient pas { $file }
       *[no] ce dossier n’existe pas
    }. Retire --model pour télécharger le modèle, ou utilise `referee models install { $name } DOSSIER`.
