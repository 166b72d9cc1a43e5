### French, model-written. The English file has the notes for translators.

check-help = vérifier le micro et la pièce, en dix secondes
check-inputs = vérifier N micros, un par joueur
check-json = un objet JSON par constat
check-listening = J’écoute avec { $name }. Ctrl+C passe le test.
check-stopped = Le micro { $name } s’est arrêté pendant le test. Branche-le et recommence.
check-finding =
    { $ok ->
        [yes] ok{ "     " }{ $text }
       *[no] ERREUR{ " " }{ $text }
    }
check-cure = { "       " }{ $cure }
