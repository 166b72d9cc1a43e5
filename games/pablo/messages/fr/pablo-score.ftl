### French, model-written. The English file has the notes for translators.

pablo-score-model = le modèle des chansons
pablo-score-heard = Entendu : { $words }
pablo-score-heard-nothing = Entendu : aucun mot
pablo-score-met =
    { $met ->
        [yes] oui
        [no] non
       *[unsure] incertain
    }
pablo-score-word = « { $word } »
pablo-score-word-at = « { $word } » à { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
pablo-score-points = Points : { $sure }
pablo-score-points-or = Points : { $sure }, ou { $hoped } si les cartes incertaines comptent
pablo-score-one-song = Donne soit un enregistrement, soit --lyrics, pas les deux. Voir `referee score --help`.
pablo-score-card-count =
    --cards nomme { $count } { $count ->
        [one] carte
       *[other] cartes
    }. Donnes-en de 1 à { $most }, comme amor,lua:medium.
pablo-score-faulty-card = --cards : { $problem }
pablo-score-long-lyrics = --lyrics dépasse { $most } caractères. Ne donne que ce qui a été chanté.
pablo-score-long-recording = { $path } : il dure plus de { $minutes } minutes. N’en garde que la chanson.
