### French, model-written. The English file has the notes for translators.

pug-party-judge-line =
    { $turn }  { $player } : { $corrects ->
        [yes] non, { $heard }
       *[no] { $heard }
    }. { $verdict ->
        [fair] Correct
        [refused] Refusé
       *[unsure] Incertain
    }. { $why } { pug-party-judge-pile }{ $over ->
        [yes] { "" }
       *[no] { " " }C’est à { $next }.
    }
pug-party-judge-pile =
    Tas : { $pile }, { $direction ->
       *[up] on monte
        [down] on descend
    }.
pug-party-judge-no-play = Ce n’est pas un coup, donc rien ne change. Un coup, c’est « deux sept » ou « je ramasse ».
pug-party-judge-over = La partie est finie.
pug-party-judge-outcome = Ont fini, dans l’ordre : { $out }. { $loser } perd.
pug-party-judge-nothing-heard = { $path } : aucun coup n’a été entendu.
pug-party-judge-one-source = Pug Party se juge d’après un enregistrement ou --turns FICHIER. Donne l’un des deux.
pug-party-judge-one-microphone = À Pug Party, on parle chacun son tour : un micro suffit. Retire --mic-per-player.
pug-party-judge-no-rows = { $path } : il n’y a aucun coup sous l’en-tête. Ajoute une ligne par coup.
pug-party-judge-too-many-rows = { $path } : il a plus de { NUMBER($most, useGrouping: 1) } coups. Donne une partie à la fois.
pug-party-judge-too-long = ce qui a été dit dépasse { $most } caractères. Cherche un guillemet jamais refermé.
