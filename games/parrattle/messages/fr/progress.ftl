### French, model-written. The English file has the notes for translators.

progress-help = afficher ou exporter les progrès de chaque joueur à l’entraînement
progress-help-player = seulement ceux de ce joueur
progress-help-csv = écrire chaque réponse dans un nouveau fichier CSV
progress-help-forget = supprimer les progrès de --player
progress-forget-whom = --forget supprime les progrès d’un joueur. Nomme-le avec --player.
progress-unknown-player = « { $name } » n’a fait aucun entraînement. `referee progress` montre qui en a fait.
progress-nobody = Personne ne s’est encore entraîné. `referee practice --lesson` lance la première leçon.
progress-unsaved = Les progrès ne s’enregistrent pas dans { $folder } : { $cause }.
progress-in-use = il est en cours d’utilisation
progress-unreadable = Impossible de lire { $path } : { $cause }.
