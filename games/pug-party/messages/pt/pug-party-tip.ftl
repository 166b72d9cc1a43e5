pug-party-tip-hint = Uma dica, { $player }. { $hint }
pug-party-tip-fits = Você precisa de: { $need }, ou uma carta com figura. Sem nenhuma, pegue o monte.
pug-party-tip-rule =
    { $rule ->
        [deal] Deem a cada um três cartas fechadas, três abertas em cima delas e três para a mão. O resto é o baralho.
        [aim] Livre-se da mão, depois das cartas abertas e depois das fechadas. Quem sobrar com cartas perde.
        [say] Abra o monte com qualquer carta da mão e diga qual é, para eu poder acompanhar.
        [tap] Abra o monte com qualquer carta da mão. Toque nela e jogue, ou só diga qual é.
       *[numbers] Jogue o mesmo número do monte ou um maior. Cartas iguais podem ir juntas.
        [pick-up] Se nenhuma carta sua servir, pegue o monte inteiro. O próximo jogador abre um novo.
        [specials] As três cartas com figura vão sobre qualquer carta. Guarde-as para quando estiver sem saída.
        [draw] Depois da sua vez, compre do baralho até ficar com três cartas.
        [poop] O cocô vai sobre qualquer carta. Depois dele vale qualquer uma, e o monte volta a subir.
        [megapug] O MegaPug vai sobre qualquer carta e tira o monte inteiro do jogo. Quem o jogou joga de novo.
        [breakdancer] O BreakDancer vai sobre qualquer carta e inverte o sentido, de subir para descer ou o contrário. O número de baixo continua valendo.
        [burn] Quatro iguais no topo queimam o monte. Quem joga a quarta joga de novo.
        [up] Quando a mão e o baralho acabarem, jogue as cartas abertas, uma a uma.
        [blind] Por fim vêm as cartas fechadas. Vire uma sem ver. Se não servir, ela vai para a mão com o monte.
        [out] Quem fica sem cartas está salvo. Os outros continuam, até só um ter cartas.
    }
