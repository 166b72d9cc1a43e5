pug-party-tip-hint = Un conseil, { $player }. { $hint }
pug-party-tip-fits = Il te faut : { $need }, ou une carte à image. Sinon, ramasse le tas.
pug-party-tip-rule =
    { $rule ->
        [deal] Donnez à chacun trois cartes cachées, trois visibles par-dessus, et trois pour la main. Le reste est la pioche.
        [aim] Vide ta main, puis tes cartes visibles, puis les cachées. Qui reste avec des cartes perd.
        [say] Ouvre le tas avec n’importe quelle carte de ta main, et dis laquelle, pour que je puisse suivre.
        [tap] Ouvre le tas avec n’importe quelle carte de ta main. Touche-la et pose-la, ou dis simplement laquelle.
       *[numbers] Pose le même nombre que sur le tas, ou un plus grand. Les cartes identiques vont ensemble.
        [pick-up] Si aucune de tes cartes ne va, ramasse tout le tas. Le joueur suivant en ouvre un nouveau.
        [specials] Les trois cartes à image vont sur tout. Garde-les pour le moment où tu es bloqué.
        [draw] Après ton tour, pioche jusqu’à avoir trois cartes.
        [poop] La crotte va sur tout. Ensuite n’importe quelle carte peut suivre, et le tas remonte.
        [megapug] Le MegaPug va sur tout, et retire tout le tas du jeu. Son joueur rejoue.
        [breakdancer] Le BreakDancer va sur tout, et inverse le sens, de la montée à la descente ou l’inverse. Le nombre dessous compte toujours.
        [burn] Un carré sur le dessus brûle le tas. Qui pose la quatrième carte rejoue.
        [up] Quand ta main et la pioche sont vides, joue tes cartes visibles, une à une.
        [blind] Viennent enfin les cartes cachées. Retournes-en une sans la voir. Si elle ne va pas, elle rejoint ta main avec le tas.
        [out] Qui n’a plus de cartes est sauvé. Les autres continuent, jusqu’à ce qu’un seul en ait encore.
    }
