### French, model-written. The English file has the notes for translators.

pug-party-page-on-phones = Sur nos téléphones
pug-party-page-computers = Joueurs ordinateur
pug-party-page-no-computers = Aucun
pug-party-page-who-starts = Qui commence ?
pug-party-page-deck = Pioche
pug-party-page-the-deck = Le paquet
pug-party-page-deck-size = { $cards } cartes, jusqu’à { $most } joueurs.
pug-party-page-deck-hint = Ta boîte est différente ? Charge un fichier CSV ou un classeur avec les colonnes « card » et « count », comme 7,4 et MegaPug,2.
pug-party-page-deck-load = Charger un paquet
pug-party-page-deck-usual = Utiliser le paquet habituel
pug-party-page-deck-too-large = { $file } est trop gros pour un paquet. N’enregistre que les cartes et leur nombre, en CSV.
pug-party-page-times = ×{ $count }
pug-party-page-several = { $count } × { $card }
pug-party-page-face-down = une carte face cachée
pug-party-page-table-cards = visibles : { $up } ; cachées : { $blind }
pug-party-page-pile = Tas
pug-party-page-cleared =
    { $by ->
       *[burn] Brûlé !
        [megapug] Balayé !
    }
pug-party-page-one-more = Encore une, et il brûle
pug-party-page-going =
    { $direction ->
       *[up] On monte
        [down] On descend
    }
pug-party-page-need = { CAPITAL($need) }
pug-party-page-holds =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
pug-party-page-in-hand =
    { $count } en main{ $note ->
        [computer] { " " }· robot
        [away] { " " }· sans tél.
       *[none] { "" }
    }
pug-party-page-place =
    { $place ->
        [1] 1re
       *[other] { $place }e
    } place
pug-party-page-out = Fini, { pug-party-page-place }
pug-party-page-last-place = Perd
pug-party-page-stand-in = Laisser jouer l’ordinateur
pug-party-page-take-back = Reprendre la place
pug-party-page-starts = { $player } commence
pug-party-page-how-to-start =
    { $mode ->
        [real] Pose n’importe quelle carte, et annonce-la
       *[dealt] Touche une de tes cartes, ou annonce-la
    } : « sept », « deux sept », « MegaPug ».
pug-party-page-lays =
    { $player } pose { $cards }{ $out ->
        [yes] , et a fini !
       *[no] { "" }
    }
pug-party-page-passes = { $player } passe
pug-party-page-takes = { $player } ramasse le tas
pug-party-page-unsure = { $player } : c’était quoi ?
pug-party-page-refused = Pas le droit, { $player }
pug-party-page-loses = { $player } perd
pug-party-page-first-out = { $player } a fini en premier.
pug-party-page-new-game = Nouvelle partie
pug-party-page-put-right = Corriger :
pug-party-page-correct-to = Corriger en { $play }
pug-party-page-correct-to-pick-up = Corriger en ramassage
pug-party-page-allow = Accepter
pug-party-page-refuse = Refuser
pug-party-page-may-be-laid = Ce qu’on peut poser
pug-party-page-next = Au tour de
pug-party-page-lay = Poser { $cards }
pug-party-page-pick-a-card = Choisis une carte
pug-party-page-pick-up = Ramasser
pug-party-page-pick-up-pile = Ramasser le tas
pug-party-page-pass = Passer
pug-party-page-turn-blind = Retourner une carte cachée
pug-party-page-hope = Retournes-en une, et croise les doigts !
pug-party-page-your-cards = Tes cartes
pug-party-page-source =
    { $source ->
       *[hand] Ta main
        [up] Tes cartes visibles
        [blind] Tes cartes cachées
    }
pug-party-page-for-later = Pour plus tard
pug-party-page-your-turn = À toi !
pug-party-page-their-turn = C’est à { $player }
pug-party-page-computer-plays = L’ordinateur joue pour toi
pug-party-page-you-are-out = Tu as fini, { pug-party-page-place } !
pug-party-page-you-came = { pug-party-page-place } pour toi !
pug-party-page-you-lose = Tu perds cette fois
pug-party-page-plays = Coups
pug-party-page-last-plays = Les derniers coups
pug-party-page-numbered = { $turn }. { $headline }
pug-party-page-hear = Réécouter
pug-party-page-overrule = Corriger
pug-party-page-go-back = Revenir au coup { $turn } ?
pug-party-page-go-back-text = La partie reprend à ce coup, et les suivants ne comptent plus. « Annuler » les rétablit.
pug-party-page-counts = Comptes
pug-party-page-count-cards = Compter les cartes
pug-party-page-count-deck = Cartes dans la pioche
pug-party-page-count-head =
    { $source ->
       *[hand] En main
        [up] Visibles
        [blind] Cachées
    }
pug-party-page-count-of =
    { $player } : { $source ->
       *[hand] en main
        [up] visibles
        [blind] cachées
    }
pug-party-page-set-counts = Valider les comptes
pug-party-page-help = Comment jouer
pug-party-page-help-aim = Vide ta main, puis tes cartes visibles, puis les cachées. Qui reste avec des cartes perd.
pug-party-page-help-numbers = Égale le nombre du dessus ou bats-le. Les cartes identiques vont ensemble. Puis repioche jusqu’à trois.
pug-party-page-help-burn = Un carré sur le dessus brûle le tas. Rejoue, ou dis « passe ».
pug-party-page-help-poop = La crotte va sur tout. N’importe quelle carte peut suivre, en montant.
pug-party-page-help-breakdancer = Le BreakDancer va sur tout, et inverse le sens. Le nombre dessous compte toujours.
pug-party-page-help-megapug = Le MegaPug va sur tout, et balaie le tas. Rejoue.
pug-party-page-help-words = Dis ce que tu poses : « sept », « deux sept », « MegaPug ». Si rien ne va, dis « je ramasse ». « Non, un sept » corrige un coup. Dis « { $referee } », puis « annule », « pause », « continue », « correct », « faute », « replay » ou « encore ».
pug-party-page-help-real = Avec de vraies cartes, tu peux aussi dire « { $referee } », puis « au tour de Léo », « Léo ramasse », « Léo a fini », « Léo a deux en main » ou « la pioche est vide ».
pug-party-page-help-blind = Donnez à chacun trois cartes cachées. Personne ne regarde.
pug-party-page-help-up = Posez dessus trois cartes visibles.
pug-party-page-help-hand = Donnez-en trois pour la main, que toi seul vois.
pug-party-page-help-deck = Le reste est la pioche. Le premier joueur ouvre un tas à côté.
pug-party-page-help-table-cards = Si rien ne va, ramasse le tas. Quand la pioche et ta main sont vides, joue tes cartes visibles une à une, puis les cachées. Une carte cachée qui ne va pas rejoint ta main avec le tas.

## Practice

pug-party-page-level = Leur niveau
pug-party-page-level-name =
    { $level ->
        [easy] Facile
        [hard] Difficile
       *[normal] Normal
    }
pug-party-page-against = Contre l’ordinateur
pug-party-page-against-text = Une partie entière, avec ta main sur cet écran. Elle ne compte pour aucune soirée.
pug-party-page-drill = Que peut-on poser ?
pug-party-page-drill-text = Une voix de synthèse pose une carte, et tu réponds à voix haute. Ce que tu rates revient.
