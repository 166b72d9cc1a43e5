pug-party-practice-topic =
    { $rule ->
       *[numbers] Números
        [pick-up] Pegar o monte
        [poop] Cocô
        [megapug] MegaPug
        [breakdancer] BreakDancer
        [burn] Queimar o monte
    }
pug-party-practice-drill = O que pode ir em cima?
pug-party-practice-how = Ouça a jogada. Depois diga uma carta da sua mão que sirva, ou “pego” se nenhuma servir.
pug-party-practice-ask =
    { $burn ->
        [yes] O que queima este monte?
       *[no] O que pode ir em cima?
    }
pug-party-practice-right = A resposta: { $cards }.
pug-party-practice-nothing = Nada serve, então pegue o monte.
pug-party-practice-no-burn = Isso pode ser jogado, mas não completa quatro iguais.
