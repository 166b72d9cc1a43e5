### Brazilian Portuguese, model-written. The English file has the notes for translators.

parrattle-say-takes = { $players } pega o monte
parrattle-say-foul = Foi falta
parrattle-say-share = { $players } dividem o monte.
parrattle-say-unsure = Estava certo ou foi falta?
parrattle-say-race = Quem gritou por último?
parrattle-say-swapped = { CAPITAL($colours) } estão proibidos.
parrattle-say-corrected = Corrigido
parrattle-say-was-fair = { $player } acertou.
parrattle-say-wins = { $player } ganhou!
parrattle-say-who-won = Será que { $player } ganhou?
parrattle-say-last-cards =
    { $player } ainda tem { $exact ->
        [yes] { "" }
       *[no] cerca de{ " " }
    }{ parrattle-say-cards }.
parrattle-say-cards =
    { $count ->
        [1] uma carta
        [2] duas cartas
       *[other] { $count } cartas
    }
parrattle-say-table = a mesa decidiu.
parrattle-say-call = o certo era { $calls }.
parrattle-say-forbidden = { $colour } está proibido.
parrattle-say-impossible = essa resposta não pode ser.
parrattle-say-two-clucks = é um estalo só.
parrattle-say-hesitation = demorou demais.
parrattle-say-stutter = você gaguejou.
parrattle-say-filler = não vale enrolar.
parrattle-say-slowest = gritou por último.
