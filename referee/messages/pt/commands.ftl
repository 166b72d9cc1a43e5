### Brazilian Portuguese, model-written. The English file has the notes for translators.

commands-game = padrão: { $usual }
commands-json = mostrar um objeto JSON por linha, e mais nada
commands-lang = o idioma das respostas e do que o juiz diz
commands-players = em sentido horário; o primeiro começa
commands-rule = uma regra da casa, como limit=5 para todos ou Norte.limit=5 para um jogador. { $rules }
commands-rules-of = { $game } tem { $names }.
commands-judge = julgar uma partida pela lista de jogadas, com ou sem gravação
commands-judge-audio = a gravação da partida
commands-judge-turns = um arquivo CSV, .xlsx ou .ods. { $columns }
commands-judge-mic-per-player = o canal n de AUDIO é o microfone do jogador n
commands-judge-other-game = { $flag } é para { $title }. Acrescente --game { $game } ou tire essa opção.
commands-matches = listar, mostrar ou apagar partidas anteriores
commands-matches-show = cada jogada desta partida, como foi julgada
commands-matches-delete = apagar estas, com o áudio
commands-play = jogar no terminal, falando ou digitando
commands-play-seed = fixa a distribuição das cartas
commands-play-pace = a espera antes de cada carta (padrão: { $usual })
commands-play-attention = a palavra que abre um comando de voz, no lugar de “juiz”
commands-play-manual = só virar a carta com Enter ou “juiz, próximo”
commands-play-resume = continuar esta partida, ou a última
