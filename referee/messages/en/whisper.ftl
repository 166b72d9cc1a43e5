whisper-untrained = the recogniser was not trained on { $words }: try --engine vosk
