learner-page-title = Entraînement
learner-page-leave = Quitter l’entraînement
learner-page-who = Qui s’entraîne ?
learner-page-another-name = Un autre nom
learner-page-me = C’est moi
learner-page-learn = Apprendre
learner-page-learn-text = Une règle à la fois.
learner-page-learnt = acquis
learner-page-progress = Progrès
learner-page-back = Retour à l’entraînement
learner-page-next-lesson = Leçon suivante
learner-page-pause = Pause
learner-page-cards-done = Cartes faites : { $done } sur { $count }
learner-page-out-of = { $count } sur { $total }
learner-page-right = justes
learner-page-usual-time = temps habituel
learner-page-fastest = meilleur temps
learner-page-records = Record personnel : { $records }
learner-page-record = { $label } { $figure }
learner-page-progress-of = Progrès : { $player }
learner-page-no-progress = Fais une leçon ou une série, et tes graphiques apparaîtront ici.
learner-page-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
learner-page-percent = { $percent } %
learner-page-streak = { $count } d’affilée
learner-page-best =
    { $kind ->
        [fastest] réponse la plus rapide
        [sitting] meilleure séance
       *[streak] plus longue série
    }
learner-page-weakest = point faible
learner-page-time-by-sitting = Temps de réaction, par séance
learner-page-right-by-sitting = Bonnes réponses, par séance
learner-page-time-by-rule = Temps de réaction, par règle
learner-page-right-by-rule = Bonnes réponses, par règle
learner-page-point = { $label } : { $value }
learner-page-export-progress = Exporter en CSV
learner-page-delete = Supprimer
learner-page-forget = Supprimer ces progrès ?
learner-page-forget-text = Toutes les réponses de { $player } dans ce jeu disparaîtront pour de bon.
learner-page-start-drill = Lancer une série
learner-page-start-game = Lancer une partie
learner-page-as = en tant que { $player }
learner-page-next =
    { $phase ->
        [intro] Commencer
        [paused] Continuer
       *[other] Suivant
    }
learner-page-hear-again = Réécouter
learner-page-overrule = C’était juste
