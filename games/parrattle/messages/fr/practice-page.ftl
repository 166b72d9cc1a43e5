### French, model-written. The English file has the notes for translators.

practice-page-title = Entraînement
practice-page-leave = Quitter l’entraînement
practice-page-who = Qui s’entraîne ?
practice-page-another-name = Un autre nom
practice-page-me = C’est moi
practice-page-learn = Apprendre
practice-page-learn-text = Une règle à la fois.
practice-page-learnt = acquis
practice-page-fast = Aller plus vite
practice-page-fast-text = Ce que tu rates, ou annonces lentement, revient plus tôt.
practice-page-pack = Pack
practice-page-start-drill = Lancer une série
practice-page-drill-weakest =
    Ton point faible : { $rule ->
       *[animal-colour] les couleurs
        [hat-colour] les couleurs interdites
        [cluck] le claquement
        [same-animal] les animaux identiques
        [copy] la bulle
        [parra] les papo-couleurs
        [race] la course
    }
practice-page-opponents = Affronter des voix
practice-page-opponents-text = Elles annoncent à voix haute, et se trompent parfois. Les nôtres sont de synthèse ; celles d’un pack passent avant.
practice-page-how-many = Combien
practice-page-pace = Leur rythme
practice-page-gentle = Doux
practice-page-steady = Régulier
practice-page-quick = Rapide
practice-page-fierce = Féroce
practice-page-start-game = Lancer une partie
practice-page-progress = Progrès
practice-page-packs = Packs
practice-page-studio = Enregistrer un pack
practice-page-back = Retour à l’entraînement
practice-page-next-lesson = Leçon suivante
practice-page-pause = Pause
practice-page-hand =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
practice-page-cards-done = Cartes faites : { $done } sur { $count }
practice-page-call-before = L’annonce d’avant
practice-page-heard = Ce qui a été entendu
practice-page-reaction = Temps de réaction
practice-page-out-of = { $count } sur { $total }
practice-page-right = justes
practice-page-usual-time = temps habituel
practice-page-fastest = meilleur temps
practice-page-caught = erreurs repérées
practice-page-records = Record personnel : { $records }
practice-page-record = { $label } { $figure }
practice-page-progress-of = Progrès : { $player }
practice-page-no-progress = Fais une leçon ou une série, et tes graphiques apparaîtront ici.
practice-page-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
practice-page-percent = { $percent } %
practice-page-streak = { $count } d’affilée
practice-page-best =
    { $kind ->
        [fastest] annonce la plus rapide
        [sitting] meilleure séance
       *[streak] plus longue suite
    }
practice-page-weakest = point faible
practice-page-time-by-sitting = Temps de réaction, par séance
practice-page-right-by-sitting = Annonces justes, par séance
practice-page-time-by-rule = Temps de réaction, par règle
practice-page-right-by-rule = Annonces justes, par règle
practice-page-point = { $label } : { $value }
practice-page-export-progress = Exporter en CSV
practice-page-delete = Supprimer
practice-page-forget = Supprimer ces progrès ?
practice-page-forget-text = { $player } perdra toutes ses réponses pour de bon.
practice-page-pack-facts =
    { $prompts ->
        [one] { $prompts } exercice
       *[other] { $prompts } exercices
    } · { $voices } voix
practice-page-drill = S’entraîner
practice-page-export = Exporter
practice-page-delete-pack = Supprimer ce pack
practice-page-delete-pack-question = Supprimer ce pack ?
practice-page-delete-pack-text = Ses exercices et ses enregistrements disparaîtront pour de bon.
practice-page-add-pack = Ajouter un zip ou un tableau d’exercices
practice-page-too-large = { $name } dépasse { $megabytes } Mo. Découpe-le en packs plus petits.
practice-page-lost = Faire un pack des tours que quelqu’un a perdus
practice-page-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
practice-page-studio-text = Chaque annonce devient un exercice pour la bulle. Enregistre les { $calls }, et ta voix pourra être un adversaire.
practice-page-position = Une position à toi
practice-page-add-position = Ajouter
practice-page-record-take = Enregistrer
practice-page-record-call = Enregistrer { $call }
practice-page-record-next = Enregistrer la suivante
practice-page-play = Écouter
practice-page-again = Refaire
practice-page-remove = Retirer
practice-page-say =
    { $call ->
        [cluck] Fais un
       *[other] Dis
    }
practice-page-say-anything = Dis ce que tu veux pour cette carte
practice-page-listening = J’écoute…
practice-page-take-text = La prise s’arrête toute seule, puis elle est coupée et mise à niveau.
practice-page-recorded = Enregistré : { $seconds } s.
practice-page-pack-name = Nom du pack
practice-page-own-voice = Voix : { $player }
practice-page-save = Enregistrer le pack
