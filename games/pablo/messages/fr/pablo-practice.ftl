pablo-practice-topic =
    { $rule ->
       *[easy] Mots faciles
        [medium] Mots moyens
        [hard] Mots difficiles
        [wild] Jokers
        [combo] Combos
        [tomato] La tomate
    }
pablo-practice-tomato = Tomate ou pas ?
pablo-practice-how = Écoute le vers. Dis « oui » si le mot de la carte y était, sous n’importe quelle forme. Sinon, dis « tomate ».
pablo-practice-was-it-sung = Le mot y était-il ?
