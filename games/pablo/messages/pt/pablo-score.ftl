### Brazilian Portuguese, model-written. The English file has the notes for translators.

pablo-score-model = o modelo de músicas
pablo-score-heard = Ouvi: { $words }
pablo-score-heard-nothing = Ouvi: nenhuma palavra
pablo-score-met =
    { $met ->
        [yes] sim
        [no] não
       *[unsure] dúvida
    }
pablo-score-word = “{ $word }”
pablo-score-word-at = “{ $word }” em { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
pablo-score-points = Pontos: { $sure }
pablo-score-points-or = Pontos: { $sure }, ou { $hoped } se as cartas em dúvida contarem
pablo-score-one-song = Informe uma gravação ou --lyrics, não os dois. Veja `referee score --help`.
pablo-score-card-count = --cards tem { $count } cartas. Informe de 1 a { $most }, como amor,lua:medium.
pablo-score-faulty-card = --cards: { $problem }
pablo-score-long-lyrics = --lyrics passa de { $most } caracteres. Informe só o que foi cantado.
pablo-score-long-recording = { $path }: dura mais de { $minutes } minutos. Recorte só a música.
