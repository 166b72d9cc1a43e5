### French, model-written. The English file has the notes for translators.

words-unreadable = Impossible de lire { $path } comme fichier de mots : { $cause }. Il doit être en TOML, enregistré en UTF-8.
words-faulty-entry = { $path } : « { $entry } » n’a pas sa place dans un fichier de mots, ou n’a pas la bonne forme. Compare avec words.en.toml.
words-no-such-event = { $path } : le jeu n’a pas de « { $entry } ». Garde les noms anglais à gauche de chaque « = ».
words-newer = { $path } est fait pour un Referee plus récent. Mets Referee à jour pour l’utiliser.

words-own-damaged = { $path } est abîmé, donc vos propres mots ne comptent pas. Répare-le, ou supprime-le pour recommencer.
words-own-too-many = Donne au plus { $most } mots, séparés par des virgules.
words-own-no-word = Impossible d’écouter « { $text } ». Écris-le comme il se prononce, en { $most } lettres au plus.
words-own-taken = « { $word } » a déjà un autre sens dans ce jeu. Choisis un autre mot.
words-own-unknown = « { $word } » n’a aucun mot qu’on puisse changer.
words-own-alike = « { $word } » ressemble beaucoup à « { $other } ». Essayez les deux avant de jouer.
