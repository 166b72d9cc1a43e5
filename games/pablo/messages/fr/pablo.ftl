### French, model-written. The English file has the notes for translators.

pablo-title = Pablo
pablo-tagline = Chante une chanson avec tes cartes. L’ordinateur entend les mots. Gare à la tomate.
pablo-rule-checked = L’arbitre lance lui-même la tomate, quand il est sûr qu’un mot n’a pas été chanté
pablo-no-arbiter = Le juge n’est pas à la table. Choisis l’un des joueurs.
pablo-no-memory = Il n’y a pas assez de mémoire pour le modèle des chansons. Ferme d’autres programmes.
pablo-target =
    { $points ->
        [30] Inocente
        [50] Ali Babá
       *[100] Raimunda
    }
pablo-level =
    { $level ->
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[wild] joker
    }
pablo-hand-is-laid = { $player } a posé { $most } cartes, soit toute sa main. Reprends-en d’abord une.
pablo-tomato-is-thrown = La tomate est déjà lancée, la chanson reste donc comme elle est.
