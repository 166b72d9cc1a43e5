### German, model-written. The English file has the notes for translators.

page-name = Referee
page-locale = de-DE
page-no-script = Der Tisch braucht JavaScript. Versuch im Terminal „referee play“.
page-language = Sprache der Seite
page-done = Fertig
page-close = Schließen
page-cancel = Abbrechen
page-try-again = Noch einmal
page-key-escape = Esc
page-key-space = Leertaste
page-key-enter = Enter
page-not-running = Der Schiri läuft nicht.
page-stopped = Der Schiri wurde beendet.
page-connecting = Der Tisch wird gedeckt …
page-lost = Der Schiri wurde beendet
page-lost-text = Das Spiel ist gespeichert. Starte den Schiri neu, dann geht es auf dieser Seite weiter.
page-elsewhere = Der Tisch ist in einem anderen Tab offen
page-elsewhere-text = Nur ein Tab kann das Spiel zeigen. Du kannst diesen schließen oder das Spiel hierher holen.
page-play-here = Hier spielen
page-phone-title = Deine Karten · Referee
page-phone-no-script = Deine Karten brauchen JavaScript.
page-phone-connecting = Dein Platz wird gesucht …
page-phone-no-seat = Zu diesem Code gibt es keinen Platz
page-phone-no-seat-text = Scanne oder tippe den Code. Er steht am Tisch unter Handys.
page-phone-no-game = Du bist dabei. Dieses Handy spielt mit, sobald du einen Platz in einem Spiel hast.
page-phone-lost = Der Tisch wird gesucht …
page-phone-lost-text = Deine Karten sind sicher. Prüfe das WLAN und ob Handys am Tisch zugelassen sind.
page-phone-elsewhere = Deine Karten sind woanders offen
page-phone-elsewhere-text = Wenn du das nicht bist, lass das Handy am Tisch entfernen und tritt neu bei.
page-microphone-level = Mikrofonpegel
page-microphone-listening = Ich höre zu
page-microphone-loading = Lädt
page-microphone-download = Download
page-microphone-getting-ready = Gleich höre ich zu …
page-microphone-fetching = Das Sprachmodell lädt: { $done } von { $total } MB. Tippt eure Ansagen so lange an.
page-microphone-tap = Tippt eure Ansagen an.
page-home-game = Spiel
page-home-players = Wer spielt mit? Im Uhrzeigersinn.
page-home-player = Spieler { $seat }
page-home-remove = Spieler { $seat } entfernen
page-home-add = Noch jemand
page-home-seat =
    { $seat ->
        [1] Nord
        [2] Ost
        [3] Süd
        [4] West
       *[other] { page-home-player }
    }
page-home-mode = Welche Karten?
page-home-dealt-text = Der Schiri teilt aus.
page-home-real = Unsere Karten
page-home-real-text = Der Schiri hört zu.
page-home-start = Spiel starten
page-rules = Hausregeln
page-rules-everyone = Alle
page-rules-same = wie alle
page-rules-for-everyone = { $rule }: alle
page-rules-for-player = { $rule }: { $player }
page-rules-usual = Übliche Regeln verwenden
page-matches = Partien
page-matches-none = Noch keine Partien.
page-matches-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
page-matches-won = { $started } · { page-matches-turns } · Sieg für { $winner }
page-matches-unfinished = { $started } · { page-matches-turns } · nicht beendet
page-matches-open = Öffnen
page-matches-carry-on = Fortsetzen
page-matches-delete = Diese Partie löschen
page-matches-delete-ask = Diese Partie löschen?
page-matches-delete-text = Protokoll und Ton sind dann für immer weg.
page-matches-delete-yes = Löschen
page-settings = Einstellungen
page-settings-pace = Karten auf dem Bildschirm kommen
page-settings-pace-value =
    { $seconds ->
        [4] Gemütlich
        [2] Flott
        [1] Rasant
       *[0] Per Taste oder Tippen
    }
page-settings-voice = Was der Schiri sagt
page-settings-voice-value =
    { $voice ->
        [off] Nichts
        [sounds] Nur Töne
        [brief] Wer den Stapel nimmt
       *[full] Wer und warum
    }
page-settings-attention = Das Wort, das den Schiri ruft
page-settings-attention-text = Jeder Sprachbefehl beginnt damit, etwa „{ $referee }, zurück“.
page-settings-sound = Welcher Ton gespeichert wird
page-settings-keep-sound = In neuen Partien den Ton der Entscheidungen behalten
page-settings-kept =
    Gespeichert werden nur die paar Sekunden um jede Entscheidung und die Lieder in einem Singspiel, auf diesem Computer und für { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }. Mit einer Partie wird auch ihr Ton gelöscht. Nichts wird verschickt.
page-check = Soundcheck
page-check-intro = Stell den Laptop an seinen Platz und setz dich dorthin, wo du spielst. Es dauert zehn Sekunden.
page-check-not-ready = Der Schiri macht sich noch zum Zuhören bereit.
page-check-begin = Los
page-check-step = Schritt { $number } von { $of }
page-check-again = Noch einmal prüfen
page-phones = Handys
page-phones-switch = Handys in diesem WLAN zulassen
page-phones-network = Netzwerk
page-phones-code = Code für { $player }
page-phones-joined = Verbunden
page-phones-absent = Kein Handy
page-phones-on = Scanne den Code mit der Handykamera. Es öffnet sich nichts? Geh ins WLAN des Laptops und lass den Schiri durch dessen Firewall.
page-phones-off = Solange das aus ist, erreicht kein anderes Gerät den Schiri. Jedes Handy bekommt nur seine eigenen Karten.
page-phones-play = Spielen
page-undo = Zurück
page-pause = Pause
page-go-on = Weiter
page-paused = Pause
page-paused-text = { CAPITAL($cause) }.
page-command =
    { $command ->
        [undo] zurück
        [pause] Pause
        [replay] Wiederholung
        [fair] richtig
        [foul] Foul
        [next] nächste
        [go-on] weiter
       *[other] ein Befehl
    }
page-leave = Speichern und verlassen
page-leave-anyway = Trotzdem verlassen
page-quit = Beenden
page-quit-referee = Referee beenden
page-quit-anyway = Trotzdem beenden
page-unsaved = Die letzten Züge sind nicht gespeichert
page-unsaved-text = Schaff Platz auf dem Laufwerk und versuch es noch einmal. Sonst gehen diese Züge verloren.
page-closed = Referee wurde beendet
page-closed-text = Du kannst diesen Tab schließen. Wenn du Referee neu startest, geht es auf dieser Seite weiter.
page-fault-dismiss = Ausblenden
page-replay-play = Abspielen
page-replay-press-play = Drück auf „Abspielen“, um es zu hören.
page-replay-unplayable = Der Browser konnte den Ton nicht abspielen.
page-replay-slowly = Langsam
page-replay-earlier = Karte früher
page-replay-later = Karte später
page-replay-save = Bild speichern
page-replay-file = fotofinish
page-replay-saved-title = { $gap } · { $title }
page-replay-not-kept = Dazu wurde kein Ton gespeichert.
page-replay-waveform = Die Tonkurve
page-replay-waveform-of = Die Tonkurve: { $gap }
page-replay-race = Das Wettrufen
page-replay-verdict =
    { $verdict ->
        [fair] Richtig
        [foul] Foul
       *[unsure] Nicht sicher
    }. { $why }
page-replay-origin =
    { $mark ->
        [screen] Die Uhr lief, sobald die Karte auf dem Bildschirm war.
        [sound] Die Uhr lief ab dem Geräusch der Karte. War das etwas anderes, verschieb die Marke.
        [guess] Ich habe die Karte nicht gehört, ihr Zeitpunkt ist geschätzt. Verschieb die Marke.
       *[table] Den Zeitpunkt der Karte hast du gewählt. Verschieb die Marke, und ich entscheide neu.
    }
page-picture-gap = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
page-picture-about = Etwa { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
page-picture-behind =
    { $exact ->
        [yes] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s zurück
       *[no] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s zurück ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }
page-picture-shout = { $player } { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
page-picture-no-call = Keine Ansage
page-picture-no-sound = Kein Ton gespeichert
page-picture-tick = { $seconds } s
page-picture-limit = Limit { $seconds } s
page-picture-mark =
    { $mark ->
        [screen] Karte
        [guess] ◂ Karte? ▸
       *[other] ◂ Karte ▸
    }
page-picture-sound =
    { $kind ->
        [filler] äh …
        [stutter] Stottern
        [other] Gerede
        [referee] Schiri
        [noise] Geräusch
        [swap] { $said } raus
        [command] { $referee } { $said }
       *[call] { $said }
    }
page-picture-doubted = { $sound }?
page-voices = Stimmen
page-voices-intro = Ich lerne eure Stimmen beim Spielen kennen. Ein Hallo hilft mir am Anfang, es geht aber auch ohne.
page-voices-private = Ein Stimmabdruck ist eine Reihe von Zahlen, ganz ohne Ton. Beim Beenden vergesse ich ihn, außer du möchtest ihn auf diesem Computer behalten.
page-voices-state =
    { $state ->
        [kept] Auf diesem Computer gespeichert
        [known] Bekannt bis zum Beenden
       *[unknown] Noch unbekannt
    }
page-voices-hello = Hallo sagen
page-voices-keep = Behalten
page-voices-delete = Löschen
page-voices-words = { $player }, sag von deinem Platz aus ein paar Farben, eine nach der anderen.
page-voices-clucks = Jetzt schnalz mit der Zunge, { $player }.
page-voices-to-go = noch { $count }
page-voices-stop = Stopp

## Teaching a game

page-home-coached = Erklär’s uns
page-help-set-up = Aufbau und Austeilen
page-help-coach = Mit Coach spielen: Er erklärt jede Regel
page-coach-ready = Ich erkläre jede Regel, wenn sie zum ersten Mal vorkommt.
page-coach-stop = Coach aus

## Joining with the table's code

page-phones-table-code = Der Code des Tischs
page-phones-or-type = Oder öffne { $address } und tippe
page-phones-own = Eigener Code
page-phones-asleep = Handy schläft oder ist weg
page-phones-remove = Entfernen
page-phones-knock = Ein Handy möchte { $player } sein
page-phones-let-in = Zulassen
page-phones-refuse = Ablehnen
page-phone-welcome = Komm an den Tisch
page-phone-barred = Zu viele Versuche
page-phone-barred-text = Warte eine Minute und versuch den Code noch einmal.
page-phone-code = Der Code
page-phone-name = Dein Name
page-phone-join = Beitreten
page-phone-door =
    { $state ->
        [asked] Der Tisch wird gefragt …
        [refused] Diesmal nicht
       *[open] Wer bist du?
    }
page-phone-door-text =
    { $state ->
        [asked] Du wirst am Bildschirm des Tischs zugelassen.
        [refused] Dieses Handy wurde nicht zugelassen. Scanne den Code, um noch einmal zu fragen.
       *[open] Tipp deinen Namen oder wähl einen freien Platz.
    }
page-phone-watch = { $game } läuft. Mit echten Karten braucht es kein Handy.

## More about past matches, drops and replays

page-matches-kind =
    { $game } · { $mode ->
        [real] echte Karten
       *[dealt] ausgeteilte Karten
    }
page-matches-filter = Wessen Partien
page-matches-everybody = Alle
page-no-drop = Hier lässt sich keine Datei ablegen. Schließ das zuerst.
