### German, model-written. The English file has the notes for translators.

models-title =
    { $name ->
        [whisper-base] Whisper base, die Standard-Spracherkennung
        [whisper-small] Whisper small, das Lieder hört
        [vosk-en] Vosk small Englisch, die zweite Spracherkennung
        [vosk-de] Vosk small Deutsch
        [vosk-fr] Vosk small Französisch
        [vosk-pt] Vosk small Portugiesisch
        [voice-en] Pipers LJSpeech, die synthetische Stimme für Englisch
        [voice-kokoro] Kokoro, die synthetische Stimme für die anderen Sprachen
       *[other] { $name }
    }
models-licence =
    { $name ->
        [voice-en] { $licence }; mit gemeinfreien Aufnahmen trainiert
       *[other] { $licence }
    }
models-summary = { $title } ({ $megabytes } MB Download; { $licence })
models-state-stored = in { $folder }
models-state-damaged = beschädigt
models-state-absent = nicht heruntergeladen
models-is-whole = { $name } ist vollständig, in { $folder }
models-is-absent = { $name } ist nicht heruntergeladen
models-is-damaged = { $name } ist beschädigt
models-is-removed = { $name } ist entfernt
models-unknown = Es gibt kein Modell namens „{ $name }“. Zur Wahl stehen { $names }.
models-no-folder = { $folder }: Diesen Ordner gibt es nicht. Prüfe den Namen.
models-newer = { $folder } stammt von einem neueren Referee. Aktualisiere diesen oder lösch den Ordner.
models-not-stored = { $name } konnte nicht in { $folder } gespeichert werden: { $cause }. Schaff dort Platz oder gib in REFEREE_CACHE einen anderen Ordner an.
models-no-room = es braucht { $megabytes } MB freien Platz
models-not-in-folder = In { $folder } liegt keine vollständige Datei { $file }. Kopiere sie dorthin, von { $url }
models-not-converted = { $name } konnte nicht umgewandelt werden: { $cause }. Dafür ist 1 GB Arbeitsspeicher nötig; schließ andere Programme und versuch es noch einmal.
models-stopped = es wurde abgebrochen
models-not-fetched = { $name } konnte nicht heruntergeladen werden: { $cause }. Verbinde dich mit dem Internet und versuch es noch einmal, oder nimm `referee models install { $name } ORDNER`.
models-wrong-checksum = { $file } kam mit falscher Prüfsumme an
models-refused = { $host } hat mit { $status } geantwortet
models-cut-off = der Download ist abgebrochen
models-unreachable = { $host } war nicht erreichbar
