### German, model-written. The English file has the notes for translators.

matches-none = Es gibt keine Partien.
matches-line =
    { $id }  { $players }: { $mode ->
        [real] echte Karten
       *[dealt] Karten vom Schiri
    }, Zug { $turns }, { $outcome }
matches-problem = { $id }  { $problem }
matches-won = Sieg für { $winner }
matches-unfinished = nicht beendet
matches-no-turns = In dieser Partie wurde noch kein Zug entschieden.
matches-nobody = Niemand
matches-turn =
    { $turn }  { $player }: { $verdict ->
        [fair] Richtig
        [foul] Foul
        [refused] Abgelehnt
       *[unsure] Unsicher
    }. { $why }
