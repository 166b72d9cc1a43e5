pug-party-practice-topic =
    { $rule ->
       *[numbers] Les nombres
        [pick-up] Ramasser
        [poop] La crotte
        [megapug] MegaPug
        [breakdancer] BreakDancer
        [burn] Brûler le tas
    }
pug-party-practice-drill = Que peut-on poser ?
pug-party-practice-how = Écoute le coup. Puis dis une carte de ta main qui va, ou « je ramasse » si aucune ne va.
pug-party-practice-ask =
    { $burn ->
        [yes] Qu’est-ce qui brûle ce tas ?
       *[no] Que peut-on poser ?
    }
pug-party-practice-right = La réponse : { $cards }.
pug-party-practice-nothing = Rien ne va, alors ramasse le tas.
pug-party-practice-no-burn = On peut le poser, mais cela ne fait pas un carré.
