### Brazilian Portuguese, model-written. The English file has the notes for translators.

pablo-why-sung = A palavra “{ $word }” foi cantada.
pablo-why-sung-as = A palavra “{ $word }” foi cantada, como “{ $heard }”.
pablo-why-missing = Nada na música vale por “{ $word }”.
pablo-why-passed = Ninguém cantou a carta.
pablo-why-was-it-sung = A palavra “{ $word }” foi cantada? { $doubt }
pablo-why-all-the-same = { $why } Foi cantada mesmo assim?
pablo-why-unnamed = A palavra da carta foi cantada? Diga qual é a carta, e o juiz confere.
pablo-why-no-word = A palavra da carta foi cantada? Ninguém disse qual era.
pablo-why-question =
    { $fault ->
        [token] Teve som de boca na música?
       *[not-the-lyric] A letra é essa mesmo?
    }
pablo-why-stopped = O jogo parou durante a música, então o juiz pode não ter ouvido.
pablo-why-shared = O juiz ouviu “{ $heard }” uma vez, e duas cartas precisam dela.
pablo-why-alike = O juiz ouviu algo como “{ $heard }” e não tem certeza.
pablo-why-no-list = O juiz não tem lista para esse curinga.
pablo-why-one-language = O juiz só a conhece em um idioma.
pablo-why-unsure = O juiz não tem certeza.
pablo-why-no-singing = O juiz não ouviu ninguém cantar.
pablo-why-no-microphone = O juiz está sem microfone.
pablo-why-no-model = O modelo de músicas não estava pronto.
pablo-why-no-sound = O juiz não tem mais o áudio da música.
pablo-why-failed = A escuta falhou ({ $cause }).
pablo-why-no-memory = falta de memória
pablo-why-arbiter = { $arbiter } diz que { $answer }.
pablo-why-table = A mesa diz que { $answer }.
pablo-why-stands =
    { $fault ->
        [not-sung] a palavra foi cantada
        [token] a ficha valeu
       *[not-the-lyric] a letra é essa
    }
pablo-why-falls =
    { $fault ->
        [not-sung] a palavra não foi cantada
        [token] a ficha não valeu
       *[not-the-lyric] a música não é assim
    }
pablo-why-hasty =
    { $sung ->
        [yes] a palavra foi cantada
       *[no] a palavra não foi cantada
    }
