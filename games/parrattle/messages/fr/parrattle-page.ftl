### French, model-written. The English file has the notes for translators.

parrattle-page-dealt = À l’écran
parrattle-page-who-starts = Qui commence ?
parrattle-page-which-forbidden = Quelles sont les deux couleurs interdites ?
parrattle-page-watch = J’entends les couleurs interdites, les bégaiements, les « euh » et les longs silences. Je ne vois pas les cartes : surveillez les couleurs, les paires d’animaux et les bulles.
parrattle-page-card-caption = { $colour } · chapeau { $hat }
parrattle-page-card-back = une carte face cachée
parrattle-page-pawn = pion { $colour }
parrattle-page-pad = Touche une annonce
parrattle-page-sound =
    { $kind ->
        [filler] euh…
        [stutter] un bégaiement
        [noise] un bruit
       *[other] des paroles
    }
parrattle-page-replay = Replay
parrattle-page-overrule = Corriger
parrattle-page-cards =
    { $estimated ->
        [yes] environ{ " " }
       *[no] { "" }
    }{ parrattle-page-cards-exactly }
parrattle-page-cards-exactly =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
parrattle-page-count =
    { $estimated ->
        [yes] ≈{ $count }
       *[no] { $count }
    }
parrattle-page-forbidden = Interdit
parrattle-page-maybe-forbidden = { $colour } ?
parrattle-page-what-was-heard = Ce qui a été entendu
parrattle-page-heard =
    { $sure ->
        [no] Peut-être
       *[yes] Entendu
    }
parrattle-page-lead =
    { $phase ->
        [between] Va jouer
        [race] Tout le monde crie
        [over] Victoire pour
       *[other] C’est à
    }
parrattle-page-shout = Parrattle !
parrattle-page-last-calls = Les dernières annonces
parrattle-page-right-call = Que dire ?
parrattle-page-pawns = Pions
parrattle-page-pawns-title = Les pions
parrattle-page-pile = Tas
parrattle-page-pile-title = Qui ramasse le tas ?
parrattle-page-winner = Victoire
parrattle-page-winner-title = Qui n’a plus de cartes ?
parrattle-page-starts = { $player } commence
parrattle-page-first-hint = Annonce la couleur de l’animal. Interdite ? Celle du chapeau. Les deux ? Claque la langue !
parrattle-page-turn = { $player } : retourne
parrattle-page-call-it = { $player }, annonce !
parrattle-page-just-play = Jouez : je suis les manches à l’oreille. À vous de surveiller les cartes.
parrattle-page-between = Qui ouvre la prochaine manche a ramassé le tas.
parrattle-page-start-round = Lancer la manche
parrattle-page-end-round = Finir la manche
parrattle-page-round-on = La manche est en cours
parrattle-page-wrong-player = Mauvais joueur ? Touche le bon nom, ou dis « { $referee } », le nom et « joue ».
parrattle-page-fair = Correct
parrattle-page-foul = Faute
parrattle-page-headline =
    { $verdict ->
        [fair] Correct, { $player } !
        [foul] Faute pour { $player }
       *[unsure] { $player } : correct ou faute ?
    }
parrattle-page-heard-call = Entendu : { $call }
parrattle-page-missed-call = Une annonce m’a échappé
parrattle-page-probably = Une faute, sans doute pour { $player }
parrattle-page-takes =
    { $count ->
        [1] { $players } ramasse le tas
       *[other] { $players } se partagent le tas
    }
parrattle-page-goes-in = Correct ! Le { $colour } entre
parrattle-page-which-swap = Quels pions s’échangent ?
parrattle-page-which-out = Quel pion sort ? Dis « { $colour } dehors », ou touche-le.
parrattle-page-out = { $out } dehors
parrattle-page-in-and-out = { $into } dedans, { $out } dehors
parrattle-page-wins = { $player } gagne !
parrattle-page-wins-text =
    Plus une carte. { $mode ->
        [real] Pour rejouer, distribuez et dites « { $referee }, encore ».
       *[dealt] Bien annoncé !
    }
parrattle-page-has-won = Est-ce que { $player } a gagné ?
parrattle-page-has-won-text = Si oui, dites « { $referee }, { $player } gagne ». Sinon, continuez.
parrattle-page-again = Encore
parrattle-page-new-game = Nouvelle partie
parrattle-page-who-slowest = Qui a crié en dernier ?
parrattle-page-was-slowest = { $player } a crié en dernier ?
parrattle-page-last-to-buzz = Qui buzze en dernier ramasse le tas.
parrattle-page-last-to-shout = Qui crie « parrattle » en dernier ramasse le tas.
parrattle-page-few-microphones = Je n’ai que { $count } micros : à vous de décider.
parrattle-page-shout-time = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) }
parrattle-page-one-shout = Un seul cri s’est distingué, à { $times } s.
parrattle-page-shouts = Les cris ont commencé à { $times } s.
parrattle-page-shouts-like = { parrattle-page-shouts } Le dernier ressemblait à { $player }.
parrattle-page-tie = Égalité
parrattle-page-or-tie = Ou était-ce une égalité ?
parrattle-page-share = On partage
parrattle-page-last-shout = Dernier cri
parrattle-page-no-race = Pas de course
parrattle-page-buzzers = Buzzers
parrattle-page-buzzer = Buzzer pour { $player }
parrattle-page-finish = Photo-finish
parrattle-page-finish-heading = { $turn }. { $headline }
parrattle-page-finish-turn = Tour { $turn }
parrattle-page-finish-before = Le tour précédent
parrattle-page-finish-after = Le tour suivant
parrattle-page-no-clock = { $why } Aucun chrono n’a tourné à ce tour.
parrattle-page-uphold = Confirmer
parrattle-page-or-slowest = Ou bien le dernier cri venait de
parrattle-page-it-was =
    { $fair ->
        [yes] C’était correct
       *[no] C’était une faute
    }
parrattle-page-overturn =
    { $fair ->
        [yes] Corriger : c’était correct
       *[no] Corriger : c’était une faute
    }
parrattle-page-go-back = Revenir au tour { $turn } ?
parrattle-page-go-back-text = La partie reprend à ce tour, et les suivants risquent de ne plus compter. « Annuler » les rétablit.
parrattle-page-argument = Quelle était la bonne annonce ?
parrattle-page-played-card = La carte jouée
parrattle-page-other-card = La carte de l’autre tas
parrattle-page-no-card = aucune
parrattle-page-animal = Animal
parrattle-page-hat = Chapeau
parrattle-page-bubble = Bulle
parrattle-page-before = L’annonce d’avant
parrattle-page-before-legend = L’annonce d’avant, pour une bulle
parrattle-page-before-none = aucune : nouvelle manche
parrattle-page-due = La bonne annonce :
parrattle-page-due-or = ou
parrattle-page-dispute = Litige
parrattle-page-dispute-title = Trancher un litige
parrattle-page-drop = Dépose ici un mémo vocal ou une vidéo, et je chronomètre n’importe quelle annonce.
parrattle-page-drop-choose = Choisir un fichier
parrattle-page-drop-private = Il reste sur cet ordinateur, et ma copie est supprimée quand tu fermes ceci.
parrattle-page-drop-too-large = { $file } dépasse { $gigabytes } Go. Raccourcis-le d’abord sur le téléphone.
parrattle-page-drop-unread = { $file } est illisible. Dépose un enregistrement, pas un dossier.
parrattle-page-drop-opening = J’ouvre { $file }…
parrattle-page-drop-listening = J’écoute…
parrattle-page-moment = Moment
parrattle-page-moment-hint = { $file } : arrête-toi là où la carte est montrée. Tu pourras déplacer le repère ensuite.
parrattle-page-moment-field = La carte est montrée à
parrattle-page-moment-limit = Limite
parrattle-page-moment-time = Chronométrer l’annonce
parrattle-page-moment-title = { $file } à { $moment }
parrattle-page-moment-another = Choisir un autre moment
parrattle-page-help = Comment jouer
parrattle-page-help-intro = Retourne une carte et annonce-la aussitôt. Une erreur, un « euh » ou un long silence, et tu ramasses. Qui n’a plus de cartes gagne.
parrattle-page-help-colour = Annonce la couleur de l’animal.
parrattle-page-help-hat = Elle est interdite ? Annonce celle du chapeau.
parrattle-page-help-cluck = Les deux sont interdites ? Claque la langue, une fois.
parrattle-page-help-animal = Deux fois le même animal ? Nomme-le.
parrattle-page-help-bubble = Une bulle répète la dernière annonce.
parrattle-page-help-parra = « Papo- » et une couleur ni interdite ni visible. Puis échange un pion.
parrattle-page-help-race = Deux perroquets et une bulle : tout le monde crie. Le dernier perd.
parrattle-page-help-real-commands = Avec de vraies cartes, « { $referee } » peut aussi être suivi de « Léo ramasse », « Léo est dernier », « au tour de Léo », « Léo gagne », « rouge et vert », « fin de manche » ou « encore ».
parrattle-page-help-commands = Vous avez le dernier mot. Dites « { $referee } », puis « annule », « pause », « continue », « correct », « faute », « suivant » ou « replay ».
parrattle-page-help-deal = Mélangez, et partagez toutes les cartes face cachée. Personne ne regarde les siennes.
parrattle-page-help-pawns = Placez deux pions au milieu. Leurs couleurs sont interdites.
parrattle-page-help-piles = Dans le sens horaire, retournez votre carte du dessus, tour à tour sur le tas de gauche et de droite.
parrattle-page-if-moved =
    Avec la carte déplacée : { $verdict ->
        [fair] correct, { $player }
        [foul] faute pour { $player }
       *[unsure] doute pour { $player }
    }
parrattle-page-measuring = Mesure du délai du réseau…
parrattle-page-delay = Ton buzzer pour la course, à ± { $milliseconds } ms près
