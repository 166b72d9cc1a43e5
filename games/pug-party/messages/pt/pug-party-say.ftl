### Brazilian Portuguese, model-written. The English file has the notes for translators.

pug-party-say-lays = { $player } joga { $cards }.
pug-party-say-takes = { $player } pega o monte.
pug-party-say-cleared =
    { $by ->
       *[burn] Quatro iguais queimam o monte.
        [megapug] O MegaPug limpa o monte.
    }
pug-party-say-going =
    { $direction ->
       *[up] Agora é subindo.
        [down] Agora é descendo.
    }
pug-party-say-again = { $player } joga de novo.
pug-party-say-out = { $player } saiu!
pug-party-say-loses = { $player } perde a partida.
pug-party-say-wins = { $player } saiu primeiro e ganhou!
pug-party-say-turn = É a vez de { $player }.
pug-party-say-unsure = Que carta foi essa?
pug-party-say-corrected = Corrigido
pug-party-say-play = { $play }.
pug-party-say-blind = { $player } pega o monte
pug-party-say-blind-cause = essa carta não serve.
pug-party-say-refused = Não pode, { $player }
pug-party-say-cause =
    { $reason ->
        [too-low] essa é baixa demais.
        [too-high] essa é alta demais.
        [mixed] um tipo de carta por vez.
        [too-many] são cartas demais.
        [one-at-a-time] as cartas da mesa vão uma por vez.
        [not-held] você não tem essa.
        [blind-due] vire uma carta fechada.
        [blind-early] as fechadas ficam por último.
        [empty-pile] não tem monte.
        [must-play] você tem uma carta que serve.
        [no-pass] agora não dá para passar.
       *[table] a mesa decidiu.
    }
