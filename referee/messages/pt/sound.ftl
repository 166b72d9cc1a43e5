### Brazilian Portuguese, model-written. The English file has the notes for translators.

sound-no-portaudio = O PortAudio não está instalado. Instale com `sudo apt install libportaudio2`, ou do jeito do seu sistema.
sound-no-device = Nenhum { sound-role } foi encontrado. Conecte um e comece de novo.
sound-no-match =
    { $several ->
        [yes] Mais de um
       *[no] Nenhum
    } { sound-role } corresponde a “{ $wish }”. { $cure }
sound-role =
    { $role ->
        [microphone] microfone
       *[loudspeaker] alto-falante
    }
sound-device = { $number } ({ $name })
sound-choose = Escolha pelo número: { $choices }.
sound-plug-in = Conecte um.
sound-permission =
    { $system ->
        [darwin] permita o Referee ou o terminal em Ajustes do Sistema > Privacidade e Segurança > Microfone
        [win32] permita aplicativos da área de trabalho em Configurações > Privacidade e segurança > Microfone
       *[other] escolha a entrada certa nas configurações de som do sistema
    }
sound-name-none = nenhum microfone
sound-name-feed = um fluxo de áudio
sound-no-microphone = Não há microfone.
sound-awaited = Nenhum microfone encontrado. Conecte um, que o juiz acha.
sound-getting-ready = O juiz está se preparando para ouvir.
sound-few-inputs =
    { $name } tem { $inputs ->
        [1] uma entrada
       *[other] { $inputs } entradas
    }, e há { $players } jogadores. Escolha outro com --mic, ou dividam um microfone.
sound-would-not-open = O microfone { $name } não abriu. Feche outros programas que o usam ou { $permission }.
sound-stopped = O microfone { $name } parou. Conecte de novo, que o juiz acha.
sound-mute = O microfone não capta som nenhum. Tire-o do mudo ou { $permission }.
sound-din = A sala está quase tão alta quanto vocês, então eu pergunto em vez de punir uma demora. Aproximem o notebook ou diminuam o barulho.
sound-hearing-failed = A escuta falhou ({ $cause }). Tente de novo ou reabra o juiz; a partida está guardada.
sound-break-came-on = o microfone acabou de ligar
sound-break-dropped = o microfone perdeu um trecho do som
sound-break-hearing-failed = a escuta falhou
sound-break-mute = o microfone não capta som nenhum. Tire-o do mudo ou { $permission }
sound-break-overrun = o computador não deu conta
sound-break-slept = o computador entrou em repouso
sound-break-stopped = o microfone parou
sound-no-loudspeaker = Nenhum alto-falante foi encontrado, então o juiz fica calado.
sound-player-failed = O alto-falante não respondeu.
sound-would-not-play = O alto-falante { $name } não tocou. Confira as configurações de som do sistema.
sound-no-piper = O juiz está sem voz, porque o Piper não está instalado. Instale o Referee com o extra `voice`.
sound-no-voice = O juiz está sem voz: { $cause }
sound-piper-stopped =
    { $explained ->
        [yes] O Piper parou ({ $cause }).
       *[no] O Piper parou.
    } Dá para jogar sem ele.
