### Brazilian Portuguese, model-written. The English file has the notes for translators.

pablo-cli-score = pontuar a música de um jogador no Pablo, cantada ou digitada
pablo-cli-audio = uma gravação da música
pablo-cli-cards = palavras do baralho, ou quaisquer outras com o nível: amor,dream:easy,animal:wild
pablo-cli-lyrics = o que foi cantado, em vez de uma gravação
pablo-cli-lang = o idioma da música (padrão: descobrir)
pablo-cli-token = uma ficha de onomatopeia foi usada corretamente
pablo-cli-deck = o seu próprio baralho, em CSV, .xlsx ou .ods
