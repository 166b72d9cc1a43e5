### Brazilian Portuguese, model-written. The English file has the notes for translators.

players-name-length = Dê a cada jogador um nome de 1 a { $most } caracteres.
players-same-name = Dois jogadores têm o mesmo nome. Dê um diferente a cada um.
players-not-playing = “{ $name }” não está jogando. Os jogadores são { $players }.
players-count = { $game } é para { $least } a { $most } jogadores, não { $count }.
players-no-starter = Quem começa não está na mesa. Escolha um dos jogadores.
players-no-such-language = O Referee não conhece o idioma “{ $text }” aqui. Escreva { $languages }.
players-no-such-rule = “{ $setting }” não é uma regra da casa. Escreva NOME=VALOR com um destes nomes: { $names }.
players-rule-is-for-everyone = A regra { $name } é igual para todos. Tire “{ $player }.”.
players-rule-is-a-switch = A regra { $name } é “on” ou “off”, não “{ $text }”.
players-rule-is-a-number =
    A regra { $name } pede um { $whole ->
        [yes] número inteiro
       *[no] número
    } de { $least } a { $most }, não “{ $text }”.
players-rule-on = sim
players-rule-off = não
players-nobody-practises = Ninguém está treinando. Abra o “Treino” primeiro.

## Renaming and deleting a player

players-former = Ex-jogador { $number }
players-name-taken = Já existe alguém com o nome { $name }. Escolha outro nome.
players-played-together = { $old } já jogou com alguém de nome { $new }. Escolha outro nome.
players-in-a-match = Saia da partida primeiro. Depois dá para renomear ou apagar um jogador.
