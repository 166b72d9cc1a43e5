### Brazilian Portuguese, model-written. The English file has the notes for translators.

doctor-devices = O PortAudio encontra microfones: { $microphones }; alto-falantes: { $loudspeakers }.
doctor-none = nenhum
doctor-microphone = O microfone { $name } ouve a sala.
doctor-loudspeaker = Três notas foram tocadas em { $name }. Se você não ouviu, aumente o volume.
doctor-libraries = As bibliotecas de escuta carregam.
doctor-whole = { $name } está completo.
doctor-songs-later = { $name } ainda não foi baixado. Só um jogo com músicas precisa dele, e baixa então seus { $megabytes } MB.
doctor-spoken = O juiz está pronto
doctor-voice = O juiz tem voz.
doctor-free = { $folder } tem { NUMBER($gigabytes, minimumFractionDigits: 1, maximumFractionDigits: 1) } GB livres.
doctor-mute = O microfone { $name } não capta som nenhum.
doctor-mute-cure = Tire-o do mudo ou { $permission }.
doctor-not-fetched = { $name } ainda não foi baixado.
doctor-not-fetched-cure = Uma partida faz o download; `referee models fetch` faz isso agora.
doctor-damaged = { $name } está danificado.
doctor-damaged-cure = Rode `referee models verify`.
doctor-no-answer = O Piper não respondeu.
doctor-no-answer-cure = Instale-o de novo; dá para jogar sem voz.
doctor-unwritable = Não é possível gravar em { $folder } ({ $cause }).
doctor-unwritable-cure = Indique outra pasta em { $variable }.
doctor-full = { $folder } só tem { $megabytes } MB livres.
doctor-full-cure = Libere espaço ou indique outra pasta em { $variable }.
doctor-failed =
    { $topic ->
        [portaudio] Não é possível listar os dispositivos de som.
        [microphone] Não é possível usar o microfone.
        [loudspeaker] Não é possível usar o alto-falante.
        [libraries] As bibliotecas de escuta não carregam.
        [voice] O juiz não consegue falar.
        [model] Não é possível verificar o modelo de fala.
        [songs] Não é possível verificar o modelo de músicas.
       *[folder] Não é possível verificar uma pasta.
    }
doctor-report = O relatório está em { $path }. Ele pode citar seus dispositivos, arquivos ou jogadores, então leia antes de anexar.
