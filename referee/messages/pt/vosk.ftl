### Brazilian Portuguese, model-written. The English file has the notes for translators.

vosk-unsupported = O Vosk não roda neste tipo de computador. Tire --engine.
vosk-not-whole = { $folder } não é um modelo Vosk completo. Descompacte ou baixe de novo.
vosk-unreadable-words = Não foi possível ler as palavras em { $folder }. Descompacte ou baixe de novo.
vosk-lacks-words = O modelo Vosk em { $folder } não tem palavra que soe como { $words }. Use um modelo do idioma do jogo.
vosk-other-language = Este modelo Vosk é de outro idioma. Indique um com --model ou tire --engine.
vosk-no-model-in = { $folder } não tem modelo Vosk para o idioma “{ $language }”. Indique com --model uma pasta que tenha um para cada idioma, com os nomes com que foram baixados, ou tire --model para baixá-los.
vosk-no-download = O Referee não tem modelo Vosk para baixar no idioma “{ $language }”. Indique um com --model ou tire --engine.
