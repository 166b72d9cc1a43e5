pablo-practice-topic =
    { $rule ->
       *[easy] Palavras fáceis
        [medium] Palavras médias
        [hard] Palavras difíceis
        [wild] Curingas
        [combo] Combos
        [tomato] O tomate
    }
pablo-practice-tomato = Tomate ou não?
pablo-practice-how = Ouça o verso. Diga “sim” se a palavra da carta estava nele, em qualquer forma. Se não, diga “tomate”.
pablo-practice-was-it-sung = A palavra estava lá?
