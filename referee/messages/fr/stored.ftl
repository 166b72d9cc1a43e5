### French, model-written. The English file has the notes for translators.

stored-damaged = { $path } est endommagé. Supprime-le, ou remets une copie.
stored-newer = { $path } vient d’un Referee plus récent (format { $found }, et non { $known }). Mets Referee à jour pour l’ouvrir.
stored-unwritten =
    Impossible d’écrire { $path } : { $cause }. { $full ->
        [yes] Fais de la place, ou enregistre sur un autre disque.
       *[no] Donne un autre nom.
    }
