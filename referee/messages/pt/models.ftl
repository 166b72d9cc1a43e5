### Brazilian Portuguese, model-written. The English file has the notes for translators.

models-title =
    { $name ->
        [whisper-base] Whisper base, o reconhecedor padrão
        [whisper-small] Whisper small, que ouve músicas
        [vosk-en] Vosk small em inglês, o segundo reconhecedor
        [vosk-de] Vosk small em alemão
        [vosk-fr] Vosk small em francês
        [vosk-pt] Vosk small em português
        [voice-en] LJSpeech do Piper, a voz sintética para o inglês
        [voice-kokoro] Kokoro, a voz sintética para os outros idiomas
       *[other] { $name }
    }
models-licence =
    { $name ->
        [voice-en] { $licence }; treinada com gravações de domínio público
       *[other] { $licence }
    }
models-summary = { $title } ({ $megabytes } MB para baixar; { $licence })
models-state-stored = em { $folder }
models-state-damaged = danificado
models-state-absent = não baixado
models-is-whole = { $name } está completo, em { $folder }
models-is-absent = { $name } não foi baixado
models-is-damaged = { $name } está danificado
models-is-removed = { $name } foi removido
models-unknown = Não existe um modelo chamado “{ $name }”. Escolha entre { $names }.
models-no-folder = { $folder }: essa pasta não existe. Confira o nome.
models-newer = { $folder } foi guardado por um Referee mais novo. Atualize este ou apague essa pasta.
models-not-stored = Não foi possível guardar { $name } em { $folder }: { $cause }. Libere espaço ali ou indique outra pasta em REFEREE_CACHE.
models-no-room = ele precisa de { $megabytes } MB livres
models-not-in-folder = { $folder } não tem um { $file } completo. Copie-o para lá a partir de { $url }
models-not-converted = Não foi possível converter { $name }: { $cause }. É preciso 1 GB de memória; feche outros programas e tente de novo.
models-stopped = foi interrompido
models-not-fetched = Não foi possível baixar { $name }: { $cause }. Conecte-se à internet e tente de novo, ou use `referee models install { $name } PASTA`.
models-wrong-checksum = { $file } chegou com a soma de verificação errada
models-refused = { $host } respondeu { $status }
models-cut-off = o download foi interrompido
models-unreachable = não foi possível acessar { $host }
