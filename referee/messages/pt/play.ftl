### Brazilian Portuguese, model-written. The English file has the notes for translators.

play-north = Norte
play-south = Sul
play-quit = sair
play-pace = O ritmo vai de 0 a { $most } segundos, não { $pace }.
play-nothing-to-resume = Não há essa partida não terminada com cartas distribuídas. `referee matches` mostra a lista.
play-help =
    { $manual ->
        [yes] Enter vira uma carta.{ " " }
       *[no] { "" }
    }Você também pode digitar “certo”, “falta”, “desfaz”, “pausa” ou “sair”.
play-hint-paused = Aperte Enter ou diga “{ $referee }, continua”.
play-does-nothing = Isso não faz nada agora.
play-stopped = Parado. `referee play --resume` continua daqui.
play-unsaved-ask = Libere espaço e digite “sair” para salvar, ou digite “sair” agora e perca as últimas jogadas.
play-unsaved-lost = As últimas jogadas se perderam.
