### French, model-written. The English file has the notes for translators.

parrattle-title = Parrattle
parrattle-tagline = Retourne une carte et annonce-la. L’ordinateur dit qui ramasse le tas.
parrattle-word =
    { $word ->
        [blue] bleu
        [yellow] jaune
        [green] vert
        [purple] violet
        [red] rouge
        [parrot] perroquet
        [gorilla] gorille
        [tiger] tigre
        [parra-blue] papo-bleu
        [parra-yellow] papo-jaune
        [parra-green] papo-vert
        [parra-purple] papo-violet
        [parra-red] papo-rouge
        [parrattle] parrattle
        [cluck] claquement
        [um] euh
       *[other] { $word }
    }
parrattle-quoted =
    { $word ->
        [cluck] un claquement
       *[other] « { parrattle-word } »
    }
parrattle-spoken =
    { $word ->
        [cluck] claquer la langue
       *[other] dire { parrattle-word }
    }
parrattle-colour-card = carte couleur
parrattle-card =
    { $animal } { $colour }, chapeau { $hat }{ $bubble ->
        [yes] , bulle
       *[no] { "" }
    }
parrattle-verdict =
    { $verdict ->
        [fair] Correct.
        [foul] Faute.
       *[unsure] Incertain.
    }
parrattle-prompt-ready = { $player }, retourne une carte.
parrattle-prompt-call = { $player } annonce.
parrattle-prompt-turn = C’est à { $player }.
parrattle-prompt-swap = { $player }, quelle couleur sort ?
parrattle-prompt-unsure = C’était correct, ou une faute ?
parrattle-prompt-between = { $player } commence la prochaine manche.
parrattle-prompt-over = { $player } gagne !
parrattle-rule-limit = Secondes entre la carte et le début de l’annonce
parrattle-rule-limit-value = { $value } s
parrattle-rule-stutters = Bégayer est une faute
parrattle-rule-fillers = Un « euh » est une faute
parrattle-rule-strict = Tout autre mot est une mauvaise annonce
parrattle-rule-identical-animals = Deux animaux identiques s’annoncent par leur nom, et les perroquets peuvent lancer une course
parrattle-rule-tie = Secondes d’écart qui font une égalité dans une course
parrattle-rule-tie-value = { $value } s
parrattle-rule-buzzers = La course se joue au buzzer, une touche par joueur
parrattle-rule-cards-each = Cartes par joueur ; 0 distribue tout le paquet
parrattle-rule-cards-each-value =
    { $value ->
        [0] toutes
       *[other] { $value }
    }
