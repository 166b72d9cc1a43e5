pablo-tip-hint =
    Un conseil, { $player }. { $fault ->
        [token] Ne joue un jeton que sur une chanson avec un bruit de bouche.
        [not-the-lyric] Chante la chanson telle qu’elle est vraiment.
       *[not-sung] Continue de chanter jusqu’au mot de ta carte.
    }
pablo-tip-rule =
    { $rule ->
        [deal] Donnez à chacun cinq cartes et trois jetons. Alignez cinq cartes visibles près du paquet, et mettez la tomate au milieu.
       *[song] Pense à une chanson qui contient un mot de tes cartes, et chante ce passage. Chaque carte vaut un, deux ou trois points.
        [name] Dites-moi qui chante, avec le bouton ou à voix haute. Après la chanson, dites-moi quelles cartes ont été posées.
        [tap] Appuie sur le bouton de ton téléphone quand tu chantes, et touche chaque carte dont le mot arrive.
        [wild] Un joker nomme une catégorie, et tout ce qui en fait partie convient. Il vaut un point par carte que tu poses.
        [audience] Pas de chanson pour tes cartes ? À ton tour, tu peux plutôt demander au public, et en échanger autant que tu veux.
        [tomato] Un mot n’a pas été chanté ? Lance la tomate. Si tu as raison, tu gagnes trois points et l’autre aucun. Sinon, tu en perds trois.
        [arbiter] Quand je ne peux pas trancher, le juge décide pour la table.
        [draw] Après une chanson, chacun repioche jusqu’à cinq cartes, dans la rangée ou le paquet.
        [recover] Jusqu’à la chanson suivante, chacun peut reprendre une carte tout juste défaussée, contre deux des siennes.
        [combo] Trois cartes ou plus dans une chanson font un combo, qui double ton score.
        [along] Tu connais la chanson d’un autre ? Chante avec lui, et marque aussi avec tes cartes.
        [token] Si ta chanson a un bruit de bouche qui n’est pas un mot, joue un de tes trois jetons, et double ton score.
        [hasty] Une carte est retournée pour tous. Le premier qui la réclame et chante son mot la prend. Qui en a le plus gagne.
        [kind] Ce joker nomme une catégorie, et tout ce qui en fait partie convient.
    }
