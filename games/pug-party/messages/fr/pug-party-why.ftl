### French, model-written. The English file has the notes for translators.

pug-party-why-starts = N’importe quelle carte commence un tas.
pug-party-why-fits = Ça va : le tas demandait { $need }.
pug-party-why-burn =
    Quatre { $cards } sur le dessus brûlent le tas{ $again ->
        [yes] , et le même joueur rejoue
       *[no] { "" }
    }.
pug-party-why-megapug =
    Le MegaPug balaie le tas{ $again ->
        [yes] , et le même joueur rejoue
       *[no] { "" }
    }.
pug-party-why-poop = La crotte va sur tout, et le tas repart d’en bas.
pug-party-why-breakdancer =
    { $count ->
        [one] Un
       *[other] Chaque
    } BreakDancer inverse le sens, donc on { $direction ->
       *[up] monte
        [down] descend
    }.
pug-party-why-pass = Qui a brûlé le tas peut passer.
pug-party-why-pick-up =
    { $count ->
        [one] { $count } carte va
       *[other] { $count } cartes vont
    } dans la main, et le joueur suivant commence un nouveau tas.
pug-party-why-table-allows = La table l’accepte.
pug-party-why-misfit =
    { CAPITAL($card) }, c’est trop { $direction ->
       *[up] bas : on monte
        [down] haut : on descend
    }, et le tas demande { $need }.
pug-party-why-blind-misfit = { $misfit } La carte était cachée : elle va dans la main avec le tas.
pug-party-why-mixed = Les cartes posées ensemble doivent être identiques, pas { $cards }.
pug-party-why-one-at-a-time = Les cartes de table se posent une par une.
pug-party-why-too-many = Cela fait { $count } cartes pour une main de { $held }.
pug-party-why-not-held =
    { CAPITAL($cards) } ? Ce n’est pas { $source ->
        [hand] dans la main
       *[up] parmi les cartes visibles
    }.
pug-party-why-blind-named = Une carte cachée se retourne, elle ne se choisit pas : touches-en une.
pug-party-why-blind-untried = Il faut d’abord tenter une carte cachée.
pug-party-why-blind-early = Les cartes cachées viennent après la main et les cartes visibles.
pug-party-why-empty-pile = Il n’y a pas de tas à ramasser, et toute carte peut être posée.
pug-party-why-must-play = Qui a une carte qui va ne peut pas ramasser.
pug-party-why-no-pass = Seul un joueur qui vient de brûler le tas peut passer.
pug-party-why-table-refuses = La table le refuse.
pug-party-why-unsure =
    On aurait dit { $names_cards ->
       *[yes] { $play }
        [no] « { $play } »
    }, ce qui n’est pas permis. Répète.
pug-party-why-unheard = Ce coup n’a pas été entendu, mais le joueur suivant a continué.
