### French, model-written. The English file has the notes for translators.

page-name = Referee
page-locale = fr-FR
page-no-script = La table a besoin de JavaScript. Dans un terminal, essaie « referee play ».
page-language = Langue de la page
page-done = Terminé
page-close = Fermer
page-cancel = Annuler
page-try-again = Réessayer
page-key-escape = Échap
page-key-space = Espace
page-key-enter = Entrée
page-not-running = L’arbitre n’est pas lancé.
page-stopped = L’arbitre s’est arrêté.
page-connecting = On met la table…
page-lost = L’arbitre s’est arrêté
page-lost-text = La partie est enregistrée. Relance l’arbitre, et cette page reprendra.
page-elsewhere = La table est ouverte dans un autre onglet
page-elsewhere-text = Un seul onglet peut afficher la partie. Ferme celui-ci, ou ramène la partie ici.
page-play-here = Jouer ici
page-phone-title = Ta main · Referee
page-phone-no-script = Ta main a besoin de JavaScript.
page-phone-connecting = On cherche ta place…
page-phone-no-seat = Ce code n’a pas de place
page-phone-no-seat-text = Scanne ou tape le code, qui est sous Téléphones sur l’écran de la table.
page-phone-no-game = Tu es à table. Ce téléphone rejoindra la prochaine partie où tu as une place.
page-phone-lost = On cherche la table…
page-phone-lost-text = Tes cartes ne risquent rien. Vérifie le Wi-Fi, et que les téléphones sont activés à la table.
page-phone-elsewhere = Ta main est ouverte ailleurs
page-phone-elsewhere-text = Si ce n’est pas toi, demande à l’hôte de retirer le téléphone, puis reviens.
page-microphone-level = Niveau du micro
page-microphone-listening = J’écoute
page-microphone-loading = Chargement
page-microphone-download = Téléchargement
page-microphone-getting-ready = Je me prépare à écouter…
page-microphone-fetching = Téléchargement du modèle vocal : { $done } Mo sur { $total }. D’ici là, annoncez à l’écran.
page-microphone-tap = Annoncez à l’écran.
page-home-game = Jeu
page-home-players = Qui joue ? Dans le sens horaire.
page-home-player = Joueur { $seat }
page-home-remove = Retirer le joueur { $seat }
page-home-add = Ajouter
page-home-seat =
    { $seat ->
        [1] Nord
        [2] Est
        [3] Sud
        [4] Ouest
       *[other] { page-home-player }
    }
page-home-mode = Quelles cartes ?
page-home-dealt-text = L’arbitre distribue.
page-home-real = Nos vraies cartes
page-home-real-text = L’arbitre écoute.
page-home-start = Lancer la partie
page-rules = Règles maison
page-rules-everyone = Tous
page-rules-same = idem
page-rules-for-everyone = { $rule } : tous
page-rules-for-player = { $rule } : { $player }
page-rules-usual = Revenir aux règles habituelles
page-matches = Parties
page-matches-none = Pas encore de partie.
page-matches-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
page-matches-won = { $started } · { page-matches-turns } · victoire pour { $winner }
page-matches-unfinished = { $started } · { page-matches-turns } · inachevée
page-matches-open = Ouvrir
page-matches-carry-on = Reprendre
page-matches-delete = Supprimer cette partie
page-matches-delete-ask = Supprimer cette partie ?
page-matches-delete-text = Son historique et son audio disparaîtront pour de bon.
page-matches-delete-yes = Supprimer
page-settings = Réglages
page-settings-pace = Les cartes à l’écran se retournent
page-settings-pace-value =
    { $seconds ->
        [4] Lentement
        [2] Vite
        [1] À toute allure
       *[0] Sur une touche
    }
page-settings-voice = Ce que dit l’arbitre
page-settings-voice-value =
    { $voice ->
        [off] Rien
        [sounds] Des sons
        [brief] Qui ramasse
       *[full] Qui, et pourquoi
    }
page-settings-attention = Le mot qui appelle l’arbitre
page-settings-attention-text = Chaque commande vocale commence par lui, comme « { $referee }, annule ».
page-settings-sound = Le son qui est conservé
page-settings-keep-sound = Garder le son des décisions dans les nouvelles parties
page-settings-kept =
    Seules les quelques secondes autour de chaque décision, et les chansons d’un jeu de chant, sont conservées, sur cet ordinateur, pendant { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. Supprimer une partie supprime son audio. Rien n’est envoyé nulle part.
page-check = Test du son
page-check-intro = Pose l’ordinateur à sa place, et assieds-toi là où tu joueras. Cela prend dix secondes.
page-check-not-ready = L’arbitre se prépare encore à écouter.
page-check-begin = Commencer
page-check-step = Étape { $number } sur { $of }
page-check-again = Refaire le test
page-phones = Téléphones
page-phones-switch = Accepter les téléphones de ce Wi-Fi
page-phones-network = Réseau
page-phones-code = Code pour { $player }
page-phones-joined = Connecté
page-phones-absent = Pas de téléphone
page-phones-on = Scanne le code avec l’appareil photo du téléphone. Rien ne s’ouvre ? Rejoins le Wi-Fi de l’ordinateur, et autorise l’arbitre dans son pare-feu.
page-phones-off = Tant que c’est désactivé, aucun autre appareil ne peut joindre l’arbitre. Chaque téléphone ne reçoit que ses cartes.
page-phones-play = Jouer
page-undo = Annuler
page-pause = Pause
page-go-on = Continuer
page-paused = En pause
page-paused-text = { CAPITAL($cause) }.
page-command =
    { $command ->
        [undo] annule
        [pause] pause
        [replay] replay
        [fair] correct
        [foul] faute
        [next] suivant
        [go-on] continue
       *[other] une commande
    }
page-leave = Enregistrer et sortir
page-leave-anyway = Sortir quand même
page-quit = Quitter
page-quit-referee = Quitter Referee
page-quit-anyway = Quitter quand même
page-unsaved = Les derniers tours ne sont pas enregistrés
page-unsaved-text = Fais de la place sur le disque et réessaie. Sinon, ces tours seront perdus.
page-closed = Referee est fermé
page-closed-text = Tu peux fermer cet onglet. Si tu relances Referee, cette page reprendra.
page-fault-dismiss = Masquer
page-replay-play = Écouter
page-replay-press-play = Appuie sur « Écouter » pour l’entendre.
page-replay-unplayable = Le navigateur n’a pas voulu lire le son.
page-replay-slowly = Au ralenti
page-replay-earlier = Carte plus tôt
page-replay-later = Carte plus tard
page-replay-save = Enregistrer l’image
page-replay-file = photo-finish
page-replay-saved-title = { $gap } · { $title }
page-replay-not-kept = Aucun son n’a été conservé ici.
page-replay-waveform = La forme d’onde
page-replay-waveform-of = La forme d’onde : { $gap }
page-replay-race = La course
page-replay-verdict =
    { $verdict ->
        [fair] Correct
        [foul] Faute
       *[unsure] Pas sûr
    }. { $why }
page-replay-origin =
    { $mark ->
        [screen] Le chrono est parti quand la carte est apparue à l’écran.
        [sound] Le chrono est parti au bruit de la carte. Si c’était autre chose, déplace le repère.
        [guess] Je n’ai pas entendu la carte : son moment est estimé. Déplace le repère.
       *[table] C’est toi qui as choisi le moment de la carte. Déplace le repère, et je rejuge.
    }
page-picture-gap = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
page-picture-about = Environ { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
page-picture-behind =
    { $exact ->
        [yes] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s de retard
       *[no] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s de retard ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }
page-picture-shout = { $player } { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
page-picture-no-call = Pas d’annonce
page-picture-no-sound = Aucun son conservé
page-picture-tick = { $seconds } s
page-picture-limit = Limite { $seconds } s
page-picture-mark =
    { $mark ->
        [screen] Carte
        [guess] ◂ Carte ? ▸
       *[other] ◂ Carte ▸
    }
page-picture-sound =
    { $kind ->
        [filler] euh…
        [stutter] bégaiement
        [other] paroles
        [referee] l’arbitre
        [noise] bruit
        [swap] { $said } dehors
        [command] { $referee } { $said }
       *[call] { $said }
    }
page-picture-doubted = { $sound } ?
page-voices = Voix
page-voices-intro = J’apprends la voix de chacun en jouant. Un bonjour m’aide à démarrer, mais ce n’est pas obligé.
page-voices-private = Une empreinte vocale est une suite de nombres, sans aucun son. Je l’oublie en m’arrêtant, sauf si son joueur choisit de la garder sur cet ordinateur.
page-voices-state =
    { $state ->
        [kept] Gardée sur cet ordinateur
        [known] Connue jusqu’à l’arrêt
       *[unknown] Pas encore connue
    }
page-voices-hello = Dire bonjour
page-voices-keep = Garder
page-voices-delete = Supprimer
page-voices-words = { $player }, dis quelques couleurs depuis ta place, une à la fois.
page-voices-clucks = Maintenant, claque la langue, { $player }.
page-voices-to-go = encore { $count }
page-voices-stop = Arrêter

## Teaching a game

page-home-coached = Guide-nous
page-help-set-up = La mise en place et la donne
page-help-coach = Jouer avec un guide, qui explique chaque règle
page-coach-ready = J’expliquerai chaque règle quand elle se présentera.
page-coach-stop = Arrêter le guide

## Joining with the table's code

page-phones-table-code = Le code de la table
page-phones-or-type = Ou ouvre { $address } et tape
page-phones-own = Code à soi
page-phones-asleep = Téléphone en veille ou absent
page-phones-remove = Retirer
page-phones-knock = Un téléphone demande à être { $player }
page-phones-let-in = Accepter
page-phones-refuse = Refuser
page-phone-welcome = Rejoins la table
page-phone-barred = Trop d’essais
page-phone-barred-text = Attends une minute, puis réessaie le code.
page-phone-code = Le code
page-phone-name = Ton nom
page-phone-join = Rejoindre
page-phone-door =
    { $state ->
        [asked] On demande à l’hôte…
        [refused] Pas cette fois
       *[open] Qui es-tu ?
    }
page-phone-door-text =
    { $state ->
        [asked] L’hôte t’accepte sur l’écran de la table.
        [refused] L’hôte n’a pas accepté ce téléphone. Scanne le code pour redemander.
       *[open] Tape ton nom, ou choisis une place libre.
    }
page-phone-watch = { $game } est en cours. Avec de vraies cartes, pas besoin de téléphone.

## More about past matches, drops and replays

page-matches-kind =
    { $game } · { $mode ->
        [real] vraies cartes
       *[dealt] cartes distribuées
    }
page-matches-filter = Les parties de
page-matches-everybody = Tout le monde
page-no-drop = On ne peut pas déposer de fichier ici. Ferme d’abord ceci.
