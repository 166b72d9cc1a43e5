### Brazilian Portuguese, model-written. The English file has the notes for translators.

files-missing = esse arquivo não existe. Confira o nome e a pasta.
files-forbidden = sem permissão de leitura. Confira as permissões.
files-folder = isso é uma pasta. Indique uma gravação dentro dela.
files-empty = o arquivo está vazio. Grave ou copie de novo.
files-damaged = está danificado ou não é uma gravação. Use um arquivo WAV, FLAC, OGG, MP3 ou M4A, ou um vídeo.
files-no-index = está danificado ou foi cortado antes do índice, sem o qual nada consegue tocá-lo. Copie de novo do aparelho que gravou.
files-no-track = não tem faixa de áudio. Use um arquivo WAV, FLAC, OGG, MP3 ou M4A, ou um vídeo.
files-no-sound = não contém som. Grave de novo.
files-ends-before = termina antes de { $moment } s. Indique um momento anterior.
files-past-limits = tem { $channels } canais a { $rate } Hz, e os limites são { $most } canais e de { $lowest } a { $highest } Hz. Exporte de novo.
files-zeros = É silêncio digital do começo ao fim: o microfone estava no mudo ou sem permissão.
files-end-missing = A gravação está cortada: falta o fim do arquivo.
files-cut-short = A gravação está cortada: há { NUMBER($found, minimumFractionDigits: 1, maximumFractionDigits: 1) } s de { NUMBER($stated, minimumFractionDigits: 1, maximumFractionDigits: 1) } s.
files-damage = Uma parte está danificada ou cortada. O resto foi ouvido.
files-jump = O relógio da gravação salta em { NUMBER($at, minimumFractionDigits: 1, maximumFractionDigits: 1) } s. O som é tratado como contínuo, então os tempos seguintes podem diferir dos de um player de vídeo.
files-unheard =
    O som falta ou está fora de ordem de { NUMBER($start, minimumFractionDigits: 2, maximumFractionDigits: 2) } s a { NUMBER($end, minimumFractionDigits: 2, maximumFractionDigits: 2) } s{ $more ->
        [0] { "" }
        [1] , e em mais um trecho
       *[other] , e em mais { $more } trechos
    }. Uma resposta pode ter se perdido ali.
files-turn-unheard = A gravação perdeu parte do som desta jogada, então não sei dizer.
files-unwritten = não foi possível gravar o som: { $cause }
