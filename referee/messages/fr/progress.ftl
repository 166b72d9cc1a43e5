### French, model-written. The English file has the notes for translators.

progress-help = afficher ou exporter les progrès de chaque joueur à l’entraînement
progress-help-player = seulement ceux de ce joueur
progress-help-csv = écrire chaque réponse dans un nouveau fichier CSV
progress-help-forget = supprimer les progrès de --player, dans tous les jeux
progress-forget-whom = --forget supprime les progrès d’un joueur. Nomme-le avec --player.
progress-unknown-player = « { $name } » n’a fait aucun entraînement. `referee progress` montre qui en a fait.
progress-nobody = Personne ne s’est encore entraîné. `referee practice --lesson` lance la première leçon.
progress-unsaved = Les progrès ne s’enregistrent pas dans { $folder } : { $cause }.
progress-in-use = il est en cours d’utilisation
progress-unreadable = Impossible de lire { $path } : { $cause }.
progress-best =
    { $kind ->
        [fastest] annonce la plus rapide { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
        [sitting] meilleure séance { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
       *[streak] { $best } justes d’affilée
    }
progress-tally =
    { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    } sur { $answers }{ $seconds ->
        [0] { "" }
       *[other] , en général en { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
    }.
progress-player = { $player } : { $tally }
progress-seconds-trend = Secondes par séance  { $trend }
progress-right-trend = Justes par séance    { $trend }
progress-column =
    { $name ->
       *[rule] Règle
        [answers] Réponses
        [right] Justes
        [seconds] Secondes
    }
progress-bests = Records personnels : { $bests }.
progress-no-bests = aucun pour l’instant
progress-weakest = Règle la plus faible : { $title }.
progress-drill-it = Travaille-la avec `{ $command }`.
