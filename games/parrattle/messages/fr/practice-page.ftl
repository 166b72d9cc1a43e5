### French, model-written. The English file has the notes for translators.

practice-page-fast = Aller plus vite
practice-page-fast-text = Ce que tu rates, ou annonces lentement, revient plus tôt.
practice-page-pack = Pack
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
practice-page-packs = Packs
practice-page-studio = Enregistrer un pack
practice-page-hand =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
practice-page-call-before = L’annonce d’avant
practice-page-heard = Ce qui a été entendu
practice-page-reaction = Temps de réaction
practice-page-caught = erreurs repérées
practice-page-pack-facts =
    { $prompts ->
        [one] { $prompts } exercice
       *[other] { $prompts } exercices
    } · { $voices } voix
practice-page-drill = Série pour { $player }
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
practice-page-no-prompt = Aucune bulle ne peut répéter cette annonce, elle ne donne donc pas d’exercice. Elle est gardée pour ta voix comme adversaire, qui a besoin des { $calls }.
