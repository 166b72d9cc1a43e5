vosk-unsupported = Vosk does not run on this kind of computer. Leave --engine out.
vosk-not-whole = { $folder } is not a whole Vosk model. Unpack or fetch it again.
vosk-unreadable-words = The words in { $folder } could not be read. Unpack or fetch it again.
vosk-lacks-words = The Vosk model in { $folder } has no word that sounds like { $words }. Use a model for the game's language.
vosk-other-language = This Vosk model is for another language. Give one with --model, or leave --engine out.
