### Brazilian Portuguese, model-written. The English file has the notes for translators.

options-engine = o reconhecedor (padrão: { $default })
options-model = pegar o modelo daqui, sem baixar nada
options-mic = o microfone, pelo número ou por parte do nome
options-mic-per-player = a entrada n de --mic é a do jogador n, para cronometrar uma corrida
options-no-mic = não ouvir: as respostas são digitadas ou tocadas na tela
options-speaker = o alto-falante, pelo número ou por parte do nome
options-announce = quanto o juiz fala
options-mic-off = O microfone foi desligado por --no-mic.
options-speech-model = o modelo de fala
options-progress =
    { $fetching ->
        [yes] Baixando { $title }, só desta vez
       *[no] Preparando { $title }
    }
