matches-none = There are no matches.
matches-line =
    { $mode ->
        [real] { $id }  { $players }: real cards, turn { $turns }, { $outcome }
       *[dealt] { $id }  { $players }: dealt cards, turn { $turns }, { $outcome }
    }
matches-problem = { $id }  { $problem }
matches-won = { $winner } won
matches-unfinished = unfinished
matches-no-turns = No turn of this match has been ruled.
matches-nobody = Nobody
matches-turn =
    { $verdict ->
        [fair] { $turn }  { $player }: Fair. { $why }
        [foul] { $turn }  { $player }: Foul. { $why }
        [refused] { $turn }  { $player }: Refused. { $why }
       *[unsure] { $turn }  { $player }: Unsure. { $why }
    }
