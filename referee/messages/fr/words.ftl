### French, model-written. The English file has the notes for translators.

words-unreadable = Impossible de lire { $path } comme fichier de mots : { $cause }. Il doit être en TOML, enregistré en UTF-8.
words-faulty-entry = { $path } : « { $entry } » n’a pas sa place dans un fichier de mots, ou n’a pas la bonne forme. Compare avec words.en.toml.
words-no-such-event = { $path } : le jeu n’a pas de « { $entry } ». Garde les noms anglais à gauche de chaque « = ».
words-newer = { $path } est fait pour un Referee plus récent. Mets Referee à jour pour l’utiliser.
