### Brazilian Portuguese, model-written. The English file has the notes for translators.

parrattle-terminal-colour-card = CARTA DE COR
parrattle-terminal-animal = { $animal } { $colour }
parrattle-terminal-bubble = ( balão )
parrattle-terminal-hat = chapéu { $colour }
parrattle-terminal-played = jogada
parrattle-terminal-forbidden = Proibidas
parrattle-terminal-cards-left = Cartas restantes
parrattle-terminal-hand = { $player } { $cards }
parrattle-terminal-heard = Ouvi { $call } em { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.
parrattle-terminal-takes =
    { $count ->
        [1] { $players } pega o monte.
       *[other] { $players } dividem o monte.
    }
parrattle-terminal-position = { $card }  (proibidas: { $colours })
parrattle-terminal-tally =
    { $fair ->
        [1] { $fair } certa
       *[other] { $fair } certas
    }, { $foul ->
        [1] { $foul } falta
       *[other] { $foul } faltas
    }, { $unsure } em dúvida.
parrattle-terminal-type = { $deaf } Digite cada resposta (azul, parra-vermelho, estalo) e Enter, em até { $limits } segundos.
parrattle-terminal-listening = Ouvindo por { $microphone }. Responda cada carta em até { $limits } segundos.
parrattle-terminal-hint-swap = Diga ou digite “{ $first } fora” ou “{ $second } fora”.
parrattle-terminal-hint-unsure = Digite “certo” ou “falta”, ou diga “{ $referee }, certo” ou “{ $referee }, falta”.
parrattle-terminal-hint-race = Digite { $seats }; vários, se houver empate.
parrattle-terminal-seat = { $number } para { $player }
parrattle-terminal-gap = { $gap } s ± { $error } de { $start } s até “{ $call }” em { $end } s
parrattle-terminal-no-call = Nenhuma resposta depois de { $start } s
parrattle-terminal-sound =
    { $start } s  { $kind }{ $sure ->
        [yes] { "" }
       *[no] { " " }(incerto)
    }
parrattle-terminal-no-gap = Foram ouvidas menos de duas respostas, então não há intervalo entre elas. Indique um momento com --from.
parrattle-terminal-at = { $time }  { $what }
parrattle-terminal-opens = { $player } abre a rodada { $round }.
parrattle-terminal-followed =
    { $verdict ->
        [fair] { $player }: ouvi { $call }
        [foul] { $player }: falta. { $why } O monte vai para { $takers }.
       *[unsure] { $player }: dúvida. { $why }
    }
