### Brazilian Portuguese, model-written. The English file has the notes for translators.

pug-party-judge-line =
    { $turn }  { $player }: { $corrects ->
        [yes] não, { $heard }
       *[no] { $heard }
    }. { $verdict ->
        [fair] Certo
        [refused] Recusado
       *[unsure] Dúvida
    }. { $why } { pug-party-judge-pile }{ $over ->
        [yes] { "" }
       *[no] { " " }Vez de { $next }.
    }
pug-party-judge-pile =
    Monte: { $pile }, { $direction ->
       *[up] subindo
        [down] descendo
    }.
pug-party-judge-no-play = Isso não é uma jogada, então nada muda. Uma jogada é algo como “dois setes” ou “pego”.
pug-party-judge-over = A partida acabou.
pug-party-judge-outcome = Saíram, em ordem: { $out }. { $loser } perde.
pug-party-judge-nothing-heard = { $path }: nenhuma jogada foi ouvida.
pug-party-judge-one-source = O Pug Party é julgado por uma gravação ou por --turns ARQUIVO. Informe um dos dois.
pug-party-judge-one-microphone = No Pug Party cada um fala na sua vez, então um microfone basta. Tire --mic-per-player.
pug-party-judge-no-rows = { $path }: não há jogadas abaixo do cabeçalho. Acrescente uma linha para cada.
pug-party-judge-too-many-rows = { $path }: tem mais de { NUMBER($most, useGrouping: 1) } jogadas. Informe uma partida de cada vez.
pug-party-judge-too-long = o que foi dito passa de { $most } caracteres. Procure aspas que não foram fechadas.
