vosk-unsupported = Vosk does not run on this kind of computer. Leave --engine out.
vosk-not-whole = { $folder } is not a whole Vosk model. Unpack or fetch it again.
vosk-unreadable-words = The words in { $folder } could not be read. Unpack or fetch it again.
vosk-lacks-words = The Vosk model in { $folder } has no word that sounds like { $words }. Use a model for the game's language.
vosk-other-language = This Vosk model is for another language. Give one with --model, or leave --engine out.
vosk-no-model-in = { $folder } holds no Vosk model for the language "{ $language }". Give --model a folder that has one for each language, named as they were downloaded, or leave it out to fetch them.
vosk-no-download = Referee has no Vosk model to fetch for the language "{ $language }". Give one with --model, or leave --engine out.
