### French, model-written. The English file has the notes for translators.

players-name-length = Donne à chaque joueur un nom de 1 à { $most } caractères.
players-same-name = Deux joueurs ont le même nom. Donne à chacun le sien.
players-not-playing = « { $name } » ne joue pas. Les joueurs sont { $players }.
players-count = { $game } se joue de { $least } à { $most }, pas à { $count }.
players-no-starter = Le joueur qui commence n’est pas à la table. Choisis l’un des joueurs.
players-no-such-language = Referee ne connaît pas la langue « { $text } » ici. Écris { $languages }.
players-no-such-rule = « { $setting } » n’est pas une règle maison. Écris NOM=VALEUR avec l’un de ces noms : { $names }.
players-rule-is-for-everyone = La règle { $name } est la même pour tous. Retire « { $player }. ».
players-rule-is-a-switch = La règle { $name } vaut « on » ou « off », pas « { $text } ».
players-rule-is-a-number =
    La règle { $name } attend un { $whole ->
        [yes] nombre entier
       *[no] nombre
    } de { $least } à { $most }, pas « { $text } ».
players-rule-on = oui
players-rule-off = non
players-nobody-practises = Personne ne s’entraîne. Ouvre d’abord « Entraînement ».

## Renaming and deleting a player

players-former = Ancien joueur { $number }
players-name-taken = Un joueur s’appelle déjà { $name }. Choisis un autre nom.
players-played-together = { $old } a déjà joué avec quelqu’un qui s’appelle { $new }. Choisis un autre nom.
players-in-a-match = Quitte d’abord la partie. Tu pourras ensuite renommer ou supprimer un joueur.
