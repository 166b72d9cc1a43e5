### French, model-written. The English file has the notes for translators.

pug-party-say-lays = { $player } pose { $cards }.
pug-party-say-takes = { $player } ramasse le tas.
pug-party-say-cleared =
    { $by ->
       *[burn] Un carré brûle le tas.
        [megapug] Le MegaPug balaie le tas.
    }
pug-party-say-going =
    { $direction ->
       *[up] Maintenant, on monte.
        [down] Maintenant, on descend.
    }
pug-party-say-again = { $player } rejoue.
pug-party-say-out = { $player } a fini !
pug-party-say-loses = { $player } perd la partie.
pug-party-say-wins = { $player } a fini en premier, et gagne !
pug-party-say-turn = C’est à { $player } de jouer.
pug-party-say-unsure = C’était quelle carte ?
pug-party-say-corrected = C’est corrigé
pug-party-say-play = { $play }.
pug-party-say-blind = { $player } ramasse le tas
pug-party-say-blind-cause = cette carte ne va pas.
pug-party-say-refused = Pas le droit, { $player }
pug-party-say-cause =
    { $reason ->
        [too-low] c’est trop bas.
        [too-high] c’est trop haut.
        [mixed] une seule sorte de carte à la fois.
        [too-many] cela fait trop de cartes.
        [one-at-a-time] les cartes de table vont une par une.
        [not-held] tu n’as pas cette carte.
        [blind-due] retourne une carte cachée.
        [blind-early] les cartes cachées viennent en dernier.
        [empty-pile] il n’y a pas de tas.
        [must-play] tu as une carte qui va.
        [no-pass] tu ne peux pas passer maintenant.
       *[table] la table l’a décidé.
    }
