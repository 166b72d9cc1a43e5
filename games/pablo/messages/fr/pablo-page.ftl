### French, model-written. The English file has the notes for translators.

pablo-page-level = { CAPITAL($level) }
pablo-page-stamp =
    { $tone ->
        [fair] chanté
        [foul] pas chanté
       *[unsure] pas sûr
    }
pablo-page-points =
    { $figure } { $count ->
        [one] point
       *[other] points
    }
pablo-page-cards =
    { $figure } { $count ->
        [one] carte
       *[other] cartes
    }
pablo-page-tokens =
    { $count } { $count ->
        [one] jeton
       *[other] jetons
    }
pablo-page-done = Fini
pablo-page-setup-dealt = Sur nos téléphones
pablo-page-setup-length = Quelle durée ?
pablo-page-setup-hasty = Pressés
pablo-page-setup-hasty-text = carte par carte
pablo-page-setup-arbiter = Juge des doutes
pablo-page-setup-first = Qui commence ?
pablo-page-setup-race = Premier à chanter
pablo-page-setup-language = Cartes en
pablo-page-language =
    { $language ->
        [de] Deutsch
        [fr] Français
        [pt] Português
       *[en] English
    }
pablo-page-deck = Paquet
pablo-page-deck-title = Le paquet
pablo-page-deck-level = { $count } × { $level }
pablo-page-deck-contents =
    { $own ->
        [yes] Tes { $count } cartes
       *[no] Les { $count } cartes habituelles
    } : { $levels }. De quoi servir jusqu’à { $most } joueurs.
pablo-page-deck-load = Charger un paquet
pablo-page-deck-save = Enregistrer le paquet habituel en CSV
pablo-page-deck-reset = Utiliser le paquet habituel
pablo-page-deck-hint = Tu as le jeu ? Saisis ses cartes dans un tableur, avec les colonnes « level » et « fr », et enregistre en CSV, .xlsx ou .ods.
pablo-page-deck-too-large = { $name } est trop gros pour un paquet. N’enregistre que les cartes, en CSV.
pablo-page-help = Comment jouer
pablo-page-help-song = À ton tour, chante une chanson, et pose chaque carte dont le mot y figure : en français, allemand, anglais ou portugais, sous toute forme qui garde le sens.
pablo-page-help-wild = Un joker accepte tout membre de sa catégorie. Il vaut autant de points que tu as posé de cartes.
pablo-page-help-combo = Trois cartes ou plus doublent ton score. Chacun peut chanter avec toi, et marquer avec les siennes.
pablo-page-help-token = Un jeton double encore, si la chanson a un bruit de bouche comme « la la ». Tu en as trois, pour tes propres tours.
pablo-page-help-tomato = Un mot n’y était pas ? Lance la tomate ! Sa cible ne marque rien et change ses cinq cartes, et tu gagnes 3. Si tu as tort, tu perds 3.
pablo-page-help-audience = Pas de chanson ? Demande au public : échange 1 à 5 cartes. Chacun peut récupérer une carte tout juste défaussée contre deux des siennes.
pablo-page-help-hasty = Pour les pressés, il n’y a qu’une carte à la fois, et le premier qui chante son mot la prend.
pablo-page-help-voice = Entre les chansons, dis « { $referee } », puis « suivant », « annule », « pause », « continue », « correct », « faute » ou « replay ».
pablo-page-help-real = Avec de vraies cartes, le bas de l’écran indique quoi dire. Après « { $referee } », tu peux aussi dire « jeton », « pas de jeton », « mauvais jeton », « la suite », « demande au public », « au tour de Léo », et « carte difficile » pour une carte absente du paquet.
pablo-page-table-judges = La table juge les chansons.
pablo-page-getting-ready = Je me prépare aux chansons…
pablo-page-fetching-speech = Téléchargement du modèle vocal : { $done } Mo sur { $total }. D’ici là, la table juge.
pablo-page-fetching-songs = Téléchargement unique du modèle des chansons : { $done } Mo sur { $total }. Jouez : d’ici là, la table juge.
pablo-page-ending = Fin dans { $seconds }…
pablo-page-arbiter = juge
pablo-page-show-hand = voir
pablo-page-of-target = sur { $points }
pablo-page-first-to = En { $points } points
pablo-page-row = La rangée
pablo-page-discards = Récupère une défausse contre deux cartes :
pablo-page-lay-hint =
    { $mode ->
        [real] Pose tes cartes en chantant, et nomme-les ensuite.
       *[dealt] Touche tes cartes sur le téléphone en chantant.
    }
pablo-page-nothing-laid = Aucune carte n’est encore posée.
pablo-page-turn-up = Retourner une carte
pablo-page-left = encore { $count }
pablo-page-role =
    { $role ->
        [singer] chante
        [joiner] chante aussi
       *[thrower] lance
    }
pablo-page-take-it-back = Reprendre
pablo-page-token-spent =
    { $token ->
        [wrong] Mauvais jeton
       *[played] Jeton joué
    }
pablo-page-token-doubt =
    { $token ->
        [wrong] Mérité quand même ?
       *[played] Pas mérité ?
    }
pablo-page-heard = L’arbitre a entendu
pablo-page-no-words = un air sans paroles.
pablo-page-race = Qui a une chanson ?
pablo-page-race-text =
    { $hasty ->
        [yes] Appuie sur ton numéro, et chante.
       *[no] Qui en chante une avec une de ses cartes commence.
    }
pablo-page-pass = Passer
pablo-page-nobody = Personne
pablo-page-pick-starter = Alors, qui commence ?
pablo-page-turn = C’est à { $name }
pablo-page-refill = Repiochez jusqu’à cinq, { $name } d’abord.
pablo-page-turn-text =
    Chante une chanson avec tes cartes, ou échanges-en{ $mode ->
        [real] { "" }
       *[dealt] { " " }sur ton téléphone
    }.
pablo-page-sing = Chanter
pablo-page-audience = Demander au public
pablo-page-singing = { $name } chante
pablo-page-singing-text =
    { $hears ->
        [yes] Pour finir, dis « fini », ou tais-toi 3 secondes.
       *[no] Appuie sur « Fini » à la fin de la chanson.
    }
pablo-page-token = Jeton
pablo-page-sing-on = La suite
pablo-page-which-cards = Quelles cartes, { $name } ?
pablo-page-which-cards-text =
    { $mode ->
        [real] Tape les mots séparés par des virgules, puis Entrée.
       *[dealt] Touche-les sur le téléphone.
    }
pablo-page-no-song = Finalement, non
pablo-page-any-tomato = Une tomate ?
pablo-page-any-tomato-text = Tu as chanté aussi ? Pose tes cartes maintenant.
pablo-page-tomato = Tomate !
pablo-page-score = Compter
pablo-page-score-now = Compter maintenant
pablo-page-listening = L’arbitre écoute…
pablo-page-decides = { $name } décide
pablo-page-stands =
    { $fault ->
        [not-the-lyric] Vraies paroles
        [token] Mérité
       *[not-sung] Chanté
    }
pablo-page-falls =
    { $fault ->
        [not-the-lyric] Mauvaises paroles
        [token] Pas mérité
       *[not-sung] Pas chanté
    }
pablo-page-draws =
    { $name } prend { $count } { $count ->
        [one] carte
       *[other] cartes
    }
pablo-page-draws-text = Dans la rangée ou dans la pioche : ici, ou sur le téléphone.
pablo-page-fill = Compléter à la pioche
pablo-page-wins =
    { $count ->
        [1] { $names } gagne !
       *[other] { $names } se partagent la victoire !
    }
pablo-page-last-card = La dernière carte est partie.
pablo-page-first-to-named = { $name } atteint { $points } points en premier.
pablo-page-encore = Une autre !
pablo-page-who-threw = Qui a lancé la tomate ?
pablo-page-which-word = Quel mot n’a pas été chanté, { $name } ?
pablo-page-aloud-race = Dis « { $referee }, { $name } chante », avec ton nom, et chante.
pablo-page-aloud-hasty =
    { $named ->
        [yes] Dis « { $referee }, { $name } chante », avec ton nom. Ou « { $referee }, passe ».
       *[no] Lis la carte à voix haute. Puis dis « { $referee }, { $name } chante », avec ton nom.
    }
pablo-page-aloud-turn = Dis « { $referee }, { $name } chante », ou « { $referee }, demande au public ».
pablo-page-aloud-cards = Dis le mot de chaque carte.
pablo-page-aloud-more = Nomme d’autres cartes pour { $name }, crie « tomate ! », ou dis « { $referee }, suivant ».
pablo-page-aloud-others = Après « { $referee } », tu peux dire « pas { $word } », « jeton » ou « { $name } a chanté aussi ».
pablo-page-aloud-thrower = Dis « { $referee }, { $name } lance », avec ton nom. Ou « { $referee }, pas de tomate ».
pablo-page-aloud-fault =
    Dis le mot. Ou « { $referee } », puis « mauvaises paroles »{ $token ->
        [played] , « mauvais jeton »
       *[other] { "" }
    } ou « pas de tomate ».
pablo-page-aloud-go-on = Dis « { $referee }, continue ».
pablo-page-aloud-again = Pour rejouer, dis « { $referee }, encore ».
pablo-page-aloud-decide = Dis « { $referee }, correct » si la chanson compte, sinon « { $referee }, faute ».
pablo-page-entry-word = Le mot d’une carte
pablo-page-entry-placeholder = Tape le mot d’une carte
pablo-page-entry-new = Ou une carte de votre boîte :
pablo-page-entry-whose = À qui est la carte
pablo-page-entry-who =
    { $singer ->
        [yes] { $name } a posé
       *[no] { $name } a chanté aussi, avec
    }
pablo-page-entry-type = Taper
pablo-page-entry-all = Toutes les cartes
pablo-page-entry-pick = Choisis une carte
pablo-page-throw = Lancer la tomate
pablo-page-throw-who = Qui la lance ?
pablo-page-throw-at = Sur { $name }
pablo-page-throw-which = Sur { $name } : quel mot n’a pas été chanté ?
pablo-page-throw-not-sung = { $name } n’a pas chanté { $word }
pablo-page-throw-lyric = Pas les vraies paroles
pablo-page-throw-token = Pas de bruit de bouche pour le jeton
pablo-page-throw-stakes = Si tu as raison, tu gagnes 3 points. Si tu as tort, tu en perds 3.
pablo-page-scores = { $name } marque { $points }
pablo-page-hit = Splatch ! En plein sur { $name }
pablo-page-missed = La tomate rate sa cible
pablo-page-asked = { $name } a demandé au public
pablo-page-sent-away =
    { $count } { $count ->
        [one] carte défaussée
       *[other] cartes défaussées
    }.
pablo-page-passed =
    Personne n’a chanté { $named ->
        [yes] « { $word } »
       *[no] la carte
    }
pablo-page-takes =
    { $name } prend { $named ->
        [yes] « { $word } »
       *[no] la carte
    }
pablo-page-refused = Pas de carte pour { $name }
pablo-page-turns = Tours
pablo-page-turns-title = Les derniers tours
pablo-page-replay = Replay
pablo-page-replay-title = Réécouter la chanson
pablo-page-replay-turn = Réécouter le tour { $turn }
pablo-page-the-song = La chanson
pablo-page-overrule = Corriger
pablo-page-reverse =
    { $verdict ->
        [fair] Invalider
       *[foul] Valider
    }
pablo-page-go-back = Revenir au tour { $turn } ?
pablo-page-go-back-text = La partie reprend à ce tour, et la suite ne compte plus. « Annuler » la rétablit.
pablo-page-hand-here = Afficher la main ici
pablo-page-peek = Montrer ses cartes à { $name } ?
pablo-page-peek-text = Les autres, regardez ailleurs.
pablo-page-peek-yes = Montrer
pablo-page-peek-title = { $name }, voici ta main
pablo-page-hide = Cacher
pablo-page-your-hand = Ta main
pablo-page-claim = J’ai une chanson !
pablo-page-tap-cards =
    { $singer ->
        [yes] Touche chaque carte que tu chantes
       *[no] Chante aussi, et touche ce qui va
    }
pablo-page-lay = Poser { $word }
pablo-page-take-back = Reprendre { $word }
pablo-page-token-doubles = Jeton : × 2
pablo-page-worth = Vaut { $sum }
pablo-page-none-laid = Aucune carte posée
pablo-page-take = Prendre { $word }
pablo-page-take-from-deck = En piocher une
pablo-page-take-cards =
    Prends { $count } { $count ->
        [one] carte
       *[other] cartes
    }
pablo-page-pick-exchange = Choisis les cartes à défausser
pablo-page-give-up = Céder { $word }
pablo-page-exchange =
    Échanger { $count } { $count ->
        [one] carte
       *[other] cartes
    }
pablo-page-recover-for = Récupère une défausse contre { $count } des tiennes
pablo-page-recover = Récupérer { $word }
pablo-page-pick-price = Choisis { $count } cartes à céder
pablo-page-recover-it = Récupérer « { $word } »
pablo-page-paused = En pause
pablo-page-your-turn = À toi !
pablo-page-you-draw = Repioche jusqu’à cinq
pablo-page-drawing = { $name } pioche
pablo-page-sing-now = Chante !
pablo-page-you-decide = Tu décides, à la table
pablo-page-you-win = Bravo, tu gagnes !
pablo-page-your-sum = Toi : { $sum }
pablo-page-drill = Un mot
pablo-page-drill-text = Dix mots, un par un. Chante pour chacun une chanson qui le contient, avant la fin du chrono.
pablo-page-drill-level = Quels mots ?
pablo-page-drill-all = Tous
pablo-page-drill-limit = Combien de temps par mot ?
pablo-page-drill-seconds = { $seconds } secondes
pablo-page-drill-start = Commencer
pablo-page-drill-ready = On y va ?
pablo-page-drill-ready-text =
    { $hands ->
        [yes] Tu as { $limit } secondes par main.
       *[no] Tu as { $limit } secondes par mot.
    }
pablo-page-drill-show =
    { $hands ->
        [yes] Voir la main
       *[no] Voir le mot
    }
pablo-page-drill-singing-text =
    { $hands ->
        [yes] Une chanson, avec le plus de ces mots possible.
       *[no] N’importe quelle chanson avec ce mot.
    }
pablo-page-drill-skip = Passer
pablo-page-drill-skipped = Passé
pablo-page-drill-question = Tu l’as chanté ?
pablo-page-drill-unsure = L’arbitre n’est pas sûr.
pablo-page-drill-did = Oui
pablo-page-drill-did-not = Non
pablo-page-drill-missed = Pas de « { $word } » cette fois
pablo-page-drill-object = Mais je l’ai chanté
pablo-page-drill-sung = Chanté ! { $points }
pablo-page-drill-after = « { $word } », après { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s.
pablo-page-drill-time = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
pablo-page-drill-next =
    { $more ->
        [yes] { pablo-page-drill-next-one }
       *[no] Voir le score
    }
pablo-page-drill-over =
    { $sung } { $sung ->
        [one] mot
       *[other] mots
    } sur { $words }. { $best ->
        [yes] C’est ton record !
       *[no] Ton record est de { $record }.
    }
pablo-page-drill-again = Une autre manche
pablo-page-discard = { $name } défausse toute sa main.
pablo-page-your-cards = Quelles cartes as-tu chantées, { $name } ?
pablo-page-help-hand = Donnez à chacun cinq cartes, que lui seul voit.
pablo-page-help-row = Placez le paquet au milieu, et une rangée de cinq cartes visibles à côté.
pablo-page-help-pieces = Chacun reçoit trois jetons. La tomate reste à portée de tous.
pablo-page-help-aim = Le premier à atteindre l’objectif gagne. Après chaque chanson, repiochez jusqu’à cinq, dans la rangée ou le paquet.
pablo-page-help-kind = animal
pablo-page-hands = Toute une main
pablo-page-hands-text = Cinq cartes dont un joker, et une minute. Places-en le plus possible dans une chanson : trois font un combo.
pablo-page-hands-start = Donner une main
pablo-page-tomato-drill = Tomate ou pas ?
pablo-page-tomato-drill-text = Une voix de synthèse dit un vers. Le mot de la carte y était-il ?
pablo-page-drill-put-right = Touche une carte si l’arbitre s’est trompé.
pablo-page-drill-next-one =
    { $hands ->
        [yes] Main suivante
       *[no] Mot suivant
    }
