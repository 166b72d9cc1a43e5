### French, model-written. The English file has the notes for translators.

commands-game = par défaut : { $usual }
commands-json = afficher un objet JSON par ligne, et rien d’autre
commands-lang = la langue des annonces et de l’arbitre
commands-players = dans le sens des aiguilles d’une montre ; le premier commence
commands-rule = une règle maison, comme limit=5 pour tous ou Nord.limit=5 pour un joueur. { $rules }
commands-rules-of = { $game } a { $names }.
commands-judge = arbitrer une partie d’après la liste de ses tours, avec ou sans enregistrement
commands-judge-audio = l’enregistrement de la partie
commands-judge-turns = un fichier CSV, .xlsx ou .ods. { $columns }
commands-judge-mic-per-player = le canal n d’AUDIO est le micro du joueur n
commands-judge-other-game = { $flag } sert à { $title }. Ajoute --game { $game }, ou retire-le.
commands-matches = lister les parties passées, en afficher une ou en supprimer
commands-matches-show = chaque tour de cette partie, tel qu’il a été jugé
commands-matches-delete = supprimer celles-ci, avec leur son
commands-play = jouer dans le terminal, à la voix ou au clavier
commands-play-seed = fixe la donne
commands-play-pace = l’attente avant chaque carte (par défaut : { $usual })
commands-play-attention = le mot qui ouvre une commande vocale, à la place d’« arbitre »
commands-play-manual = ne retourner une carte que sur Entrée ou « arbitre, suivant »
commands-play-resume = reprendre cette partie, ou la dernière
