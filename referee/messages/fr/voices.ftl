### French, model-written. The English file has the notes for translators.

voices-help = lister les empreintes vocales que les joueurs ont gardées, ou les supprimer
voices-help-delete = supprimer les empreintes vocales de ces joueurs
voices-line =
    { $name } : { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    } et { $clucks ->
        [one] { $clucks } claquement
       *[other] { $clucks } claquements
    }
voices-none = Aucune voix n’est gardée sur cet ordinateur.
voices-not-kept = Aucune voix n’est gardée pour { $name }. `referee voices` liste celles qui le sont.
voices-not-changed = Les voix gardées dans { $folder } n’ont pas pu être modifiées : { $cause }
