### French, model-written. The English file has the notes for translators.

match-paused = En pause : { $cause }.
match-cause-asked = la table l’a demandé
match-cause-aside = reprenez quand tout le monde est prêt
match-cause-resumed = la partie a été rouverte
match-cause-unseen = la table n’était plus visible
match-cause-deserted = personne ne répond
match-cause-no-sound = le micro ne donne aucun son
match-cause-mute = le micro ne donne aucun son. Vérifie qu’il est branché, autorisé et activé
match-cue = { $headline } : { $reason }
match-say-undone = C’est annulé.
match-say-paused = On fait une pause.
match-say-fault = On fait une pause
match-say-cause = { $cause }.
match-no-such-action = L’arbitre ne peut pas faire cela : ce jeu n’a pas d’action « { $name } ».
match-faulty-action = L’arbitre ne peut pas faire cela : { $fault }.
match-unknown = Il n’y a pas de partie « { $id } ». Choisis-en une dans la liste.
match-unknown-game = La partie { $id } est du jeu « { $game } », qui n’est pas installé ici. Lance une nouvelle partie.
match-in-use = La partie { $id } est en cours. Ferme-la d’abord là où elle se joue.
match-damaged = La partie { $id } est endommagée. Lance une nouvelle partie.
match-damaged-file = { $path } est endommagé. Supprime la partie, ou remets une copie.
match-too-large = { $path } dépasse { $megabytes } Mo, c’est trop pour une partie. Supprime-le.
match-unreadable = Impossible de lire { $path } : { $cause }.
match-not-deleted = Impossible de supprimer la partie { $id } : { $cause }.
match-not-saved = Cette partie ne s’enregistre pas dans { $folder } : { $cause }.
