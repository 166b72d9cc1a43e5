### Brazilian Portuguese, model-written. The English file has the notes for translators.

flaws-rate = O som tem só { $khz } kHz, como o de um fone, então fica mais difícil ouvir respostas e estalos. O microfone do próprio computador é melhor.
flaws-numbers = Algumas amostras não são números (NaN ou infinito) e foram tratadas como silêncio.
flaws-clipping = O som está estourando: é alto demais para o microfone. Abaixe o nível.
flaws-channel = O canal { $channel } está mudo e foi ignorado.
flaws-polarity = Um canal estava invertido e foi corrigido.
flaws-din = A partir de uns { $seconds } s, a sala está quase tão alta quanto os jogadores, então ali nenhuma demora é punida. Grave mais perto da mesa ou longe do barulho.
