### Brazilian Portuguese, model-written. The English file has the notes for translators.

matches-none = Não há partidas.
matches-line =
    { $id }  { $players }: { $mode ->
        [real] cartas de verdade
       *[dealt] cartas do juiz
    }, jogada { $turns }, { $outcome }
matches-problem = { $id }  { $problem }
matches-won = vitória de { $winner }
matches-unfinished = não terminada
matches-no-turns = Nenhuma jogada desta partida foi julgada.
matches-nobody = Ninguém
matches-turn =
    { $turn }  { $player }: { $verdict ->
        [fair] Certo
        [foul] Falta
        [refused] Recusado
       *[unsure] Dúvida
    }. { $why }
