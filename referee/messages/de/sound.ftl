### German, model-written. The English file has the notes for translators.

sound-no-portaudio = PortAudio ist nicht installiert. Installiere es mit `sudo apt install libportaudio2` oder wie bei deinem System üblich.
sound-no-device =
    { $role ->
        [microphone] Kein Mikrofon gefunden. Schließ eins an und starte neu.
       *[loudspeaker] Kein Lautsprecher gefunden. Schließ einen an und starte neu.
    }
sound-no-match =
    { $several ->
        [yes] Mehr als ein
       *[no] Kein
    } { sound-role } passt zu „{ $wish }“. { $cure }
sound-role =
    { $role ->
        [microphone] Mikrofon
       *[loudspeaker] Lautsprecher
    }
sound-device = { $number } ({ $name })
sound-choose = Wähle nach Nummer: { $choices }.
sound-plug-in = Schließ ein Gerät an.
sound-permission =
    { $system ->
        [darwin] erlaube Referee oder das Terminal unter Systemeinstellungen > Datenschutz & Sicherheit > Mikrofon
        [win32] erlaube Desktop-Apps unter Einstellungen > Datenschutz und Sicherheit > Mikrofon
       *[other] wähle in den Toneinstellungen des Systems den richtigen Eingang
    }
sound-name-none = kein Mikrofon
sound-name-feed = eine Einspielung
sound-no-microphone = Es gibt kein Mikrofon.
sound-awaited = Kein Mikrofon gefunden. Schließ eins an, der Schiri findet es.
sound-getting-ready = Der Schiri macht sich zum Zuhören bereit.
sound-few-inputs =
    { $name } hat { $inputs ->
        [one] einen Eingang
       *[other] { $inputs } Eingänge
    }, ihr seid aber { $players }. Wähle mit --mic ein anderes Gerät oder teilt euch ein Mikrofon.
sound-would-not-open = Das Mikrofon { $name } ließ sich nicht öffnen. Schließ andere Programme, die es verwenden, oder { $permission }.
sound-stopped = Das Mikrofon { $name } ist ausgefallen. Schließ es wieder an, der Schiri findet es.
sound-mute = Das Mikrofon liefert überhaupt keinen Ton. Heb die Stummschaltung auf oder { $permission }.
sound-din = Der Raum ist fast so laut wie ihr, deshalb frage ich nach, statt ein Zögern zu ahnden. Stellt den Laptop näher oder macht den Lärm leiser.
sound-hearing-failed = Das Zuhören ist fehlgeschlagen ({ $cause }). Versuch es noch einmal oder starte den Schiri neu; die Partie bleibt erhalten.
sound-break-came-on = das Mikrofon ist gerade erst angegangen
sound-break-dropped = das Mikrofon hatte einen Aussetzer
sound-break-hearing-failed = das Zuhören ist fehlgeschlagen
sound-break-mute = das Mikrofon liefert überhaupt keinen Ton. Heb die Stummschaltung auf oder { $permission }
sound-break-overrun = der Computer kam nicht hinterher
sound-break-slept = der Computer war im Ruhezustand
sound-break-stopped = das Mikrofon ist ausgefallen
sound-no-loudspeaker = Kein Lautsprecher gefunden, deshalb bleibt der Schiri stumm.
sound-player-failed = Der Lautsprecher hat nicht geantwortet.
sound-would-not-play = Der Lautsprecher { $name } spielt nichts ab. Prüfe die Toneinstellungen des Systems.
sound-no-piper = Der Schiri hat keine Stimme, weil Piper nicht installiert ist. Installiere Referee mit dem Extra `voice`.
sound-no-voice = Der Schiri hat keine Stimme: { $cause }
sound-piper-stopped =
    { $explained ->
        [yes] Piper wurde beendet ({ $cause }).
       *[no] Piper wurde beendet.
    } Spielen könnt ihr auch ohne.
