### French, model-written. The English file has the notes for translators.

practice-north = Nord
practice-east = Est
practice-south = Sud
practice-west = Ouest
practice-again = Encore
practice-skip = Passer
practice-replay = Réécouter
practice-call-it = Annonce !
practice-once-more = Encore une fois
practice-does-not-count = { $why } Cela ne compte pas contre toi.
practice-wrong-call = Pas { $call }
practice-miss =
    { $reason ->
        [hesitation] Trop lent
        [slowest] Trop lent
        [stutter] Un bégaiement
        [filler] Euh…
       *[wrong-call] Raté
    }
practice-drill-cards =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
practice-drill-how = Annonce la carte au cadre clair en moins de { $limit } s. Si une voix parle, laisse-la finir.
practice-drill-length = Une série a de 1 à { $most } cartes, pas { $cards }.
practice-drill-no-position = « { $pack } » n’a aucune position pour cette règle. Choisis un autre pack ou une autre règle.
practice-opponents-count = Il peut y avoir de 1 à { $most } adversaires, pas { $count }.
practice-opponents-pace = Le rythme des adversaires va de { $least } à { $most } secondes, pas { $pace }.
practice-game = Contre des voix
practice-game-against = Toi contre { $players }
practice-game-how = Je juge tes annonces, et toi celles des autres. Si l’un se trompe, attrape-le : « { $referee }, faute ».
practice-game-call =
    { $yours ->
        [yes] À toi d’annoncer !
       *[no] { $player } annonce
    }
practice-game-foul =
    { $tie ->
        [yes] Égalité
       *[no] Tu ramasses le tas
    }
practice-game-shout-unclear = Je n’ai pas compris ton cri.
practice-game-catch = Je t’ai eu !
practice-game-caught = Bien vu ! { $player } ramasse le tas
practice-game-false-catch = C’était juste : tu ramasses le tas
practice-game-got-away = { $player } s’en tire avec { $call }
practice-game-in = Le { $colour } entre
practice-game-which-out = Quel pion sort ? Dis-le, ou touche-le.
practice-game-out = { $colour } dehors
practice-game-swap = { $player } : { $into } dedans, { $out } dehors
practice-game-forbidden = { CAPITAL($colours) } sont interdits
practice-game-won = Tu as gagné !
practice-game-won-text = Plus une carte. Bien annoncé !
practice-game-lost = { $player } gagne
practice-answers-unreadable = { $folder } : { $cause }. Indique le dossier qui contient 1.wav, 2.wav, etc.
practice-answers-missing =
    { $folder } : la ligne { $row } n’a pas de réponse{ $more ->
        [0] { "" }
       *[other] { " " }(et il en manque encore { $more })
    }. Ajoute { $row }.wav ou { $row }.flac.
practice-lost-title = Tours perdus : { $player }, { $date }
practice-lost-other-game = La partie { $id } est endommagée, ou n’est pas du Parrattle. Lance une nouvelle partie.
practice-lost-unseen = L’arbitre n’a pas vu les cartes de cette partie. Choisis-en une jouée à l’écran.
practice-lost-none = { $player } n’a perdu aucun tour dans cette partie : il n’y a rien à travailler.
practice-upload-unsaved = Impossible d’enregistrer { $name } : { $cause }.
practice-studio-no-line = Cette ligne à enregistrer n’existe pas. Recharge la page.
practice-studio-full = Un pack enregistré ici a au plus { $most } positions. Enregistre celui-ci.
practice-studio-deaf = Il faut le micro pour enregistrer. { $cause }
practice-studio-broken = Non enregistré : { $cause }.
practice-studio-nothing = Je n’ai rien entendu. Réessaie, un peu plus près.
practice-studio-doubt = Ce n’est peut-être pas « { $call } ». Écoute, et refais la prise si tu veux.
practice-start = Commencer
practice-next = Suivant
practice-go-on = Continuer
practice-overrule = C’était juste
practice-listen = Écoute…
practice-done-text =
    { $flawed ->
        [yes] Ce qui était raté ou lent reviendra en premier.
       *[no] Bien annoncé.
    }
practice-studio-no-prompt = Aucune bulle ne peut répéter { $calls }, il n’y a donc pas encore d’exercice. Enregistre aussi une autre annonce.
