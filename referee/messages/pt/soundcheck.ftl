### Brazilian Portuguese, model-written. The English file has the notes for translators.

soundcheck-step-quiet = Silêncio, todo mundo, por um instante.
soundcheck-step-call = Do lugar mais distante, fale alto: azul, amarelo, vermelho!
soundcheck-step-cluck = Agora estale a língua três vezes.
soundcheck-loud-enough = As vozes têm volume suficiente ({ $level } dB).
soundcheck-quiet-enough = A sala está silenciosa o bastante.
soundcheck-nothing-clips = Nada estoura.
soundcheck-clucks = Os estalos chegam (ouvi { $count }).
soundcheck-silence = O microfone só capta silêncio.
soundcheck-silence-cure = Tire-o do mudo, ou { $permission }, ou escolha outro com --mic.
soundcheck-no-call = Nenhuma voz se destacou do barulho da sala.
soundcheck-no-call-cure = Fale quando for pedido. Se você falou, diminua o barulho, chegue mais perto ou escolha outro microfone com --mic.
soundcheck-faint = As vozes estão baixas ({ $level } dB).
soundcheck-faint-cure = Aumente o nível de entrada nas configurações de som do sistema ou aproxime o notebook.
soundcheck-noisy = A sala está barulhenta: as vozes ficam só { $margin } dB acima.
soundcheck-noisy-cure = Abaixe a música e os ventiladores, ou leve o notebook para longe deles e mais perto dos jogadores.
soundcheck-clips = As vozes são altas demais para o microfone e estouram.
soundcheck-clips-cure = Abaixe o nível de entrada nas configurações de som do sistema ou afaste o notebook.
soundcheck-filter = Um filtro de ruído deste computador remove os estalos.
soundcheck-filter-cure = Desligue a supressão de ruído deste microfone: Modo do Microfone > Padrão no Mac, Aprimoramentos de áudio > Desativado no Windows, e qualquer programa como Krisp ou NoiseTorch.
soundcheck-no-cluck = Nenhum estalo chegou. Se você estalou, um filtro de ruído pode estar removendo o som.
soundcheck-no-cluck-cure = Estale mais alto e teste de novo. { soundcheck-filter-cure }
soundcheck-dead =
    { $count ->
        [1] O microfone { $numbers } não capta som.
       *[other] Os microfones { $numbers } não captam som.
    }
soundcheck-dead-cure = Confira o cabo, o botão e o nível.
soundcheck-channel-cure = Dá para jogar assim. Se não for um microfone de um canal só, confira o cabo.
soundcheck-rate-cure = Escolha outro microfone com --mic.
