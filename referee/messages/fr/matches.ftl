### French, model-written. The English file has the notes for translators.

matches-none = Il n’y a aucune partie.
matches-line =
    { $id }  { $players } : { $mode ->
        [real] vraies cartes
       *[dealt] cartes de l’arbitre
    }, tour { $turns }, { $outcome }
matches-problem = { $id }  { $problem }
matches-won = victoire pour { $winner }
matches-unfinished = inachevée
matches-no-turns = Aucun tour de cette partie n’a été jugé.
matches-nobody = Personne
matches-turn =
    { $turn }  { $player } : { $verdict ->
        [fair] Correct
        [foul] Faute
        [refused] Refusé
       *[unsure] Incertain
    }. { $why }
