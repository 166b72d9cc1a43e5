### German, model-written. The English file has the notes for translators.

practice-north = Nord
practice-east = Ost
practice-south = Süd
practice-west = West
practice-again = Nochmal
practice-skip = Überspringen
practice-replay = Anhören
practice-call-it = Sag an!
practice-once-more = Noch einmal
practice-does-not-count = { $why } Das zählt nicht gegen dich.
practice-wrong-call = Nicht { $call }
practice-miss =
    { $reason ->
        [hesitation] Zu langsam
        [slowest] Zu langsam
        [stutter] Gestottert
        [filler] Äh …
       *[wrong-call] Daneben
    }
practice-drill-cards =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
practice-drill-how = Sag die Karte im hellen Rahmen innerhalb von { $limit } s an. Spricht eine Stimme, lass sie ausreden.
practice-drill-length = Ein Training hat 1 bis { $most } Karten, nicht { $cards }.
practice-drill-no-position = „{ $pack }“ hat keine Stellung zu dieser Regel. Wähle ein anderes Paket oder eine andere Regel.
practice-opponents-count = Es gehen 1 bis { $most } Gegner, nicht { $count }.
practice-opponents-pace = Das Tempo der Gegner liegt zwischen { $least } und { $most } Sekunden, nicht bei { $pace }.
practice-game = Gegen Stimmen
practice-game-against = Du gegen { $players }
practice-game-how = Ich beurteile dich, und du die anderen. Patzt jemand, schlag zu: „{ $referee }, Foul“.
practice-game-call =
    { $yours ->
        [yes] Du sagst an!
       *[no] { $player } sagt an
    }
practice-game-foul =
    { $tie ->
        [yes] Gleichstand
       *[no] Du nimmst den Stapel
    }
practice-game-shout-unclear = Ich habe deinen Ruf nicht verstanden.
practice-game-catch = Erwischt!
practice-game-caught = Erwischt! { $player } nimmt den Stapel
practice-game-false-catch = Das war richtig: Du nimmst den Stapel
practice-game-got-away = { $player } ist mit { $call } durchgekommen
practice-game-in = { CAPITAL($colour) } kommt rein
practice-game-which-out = Welche Figur geht raus? Sag es oder tipp sie an.
practice-game-out = { $colour } raus
practice-game-swap = { $player }: { $into } rein, { $out } raus
practice-game-forbidden = { CAPITAL($colours) } sind verboten
practice-game-won = Du gewinnst!
practice-game-won-text = Keine Karte mehr. Gut angesagt!
practice-game-lost = { $player } gewinnt
practice-answers-unreadable = { $folder }: { $cause }. Gib den Ordner mit 1.wav, 2.wav und so weiter an.
practice-answers-missing =
    { $folder }: Zu Zeile { $row } fehlt die Antwort{ $more ->
        [0] { "" }
        [one] { " " }(und noch eine weitere)
       *[other] { " " }(und noch { $more } weitere)
    }. Ergänze { $row }.wav oder { $row }.flac.
practice-lost-title = Verlorene Züge: { $player }, { $date }
practice-lost-other-game = Partie { $id } ist beschädigt oder kein Plapparagei. Beginne eine neue Partie.
practice-lost-unseen = Der Schiri hat die Karten dieser Partie nicht gesehen. Wähle eine, die am Bildschirm gespielt wurde.
practice-lost-none = { $player } hat in dieser Partie keinen Zug verloren, es gibt also nichts zu üben.
practice-upload-unsaved = { $name } lässt sich nicht speichern: { $cause }.
practice-studio-no-line = Diese Zeile gibt es nicht zum Aufnehmen. Lade die Seite neu.
practice-studio-full = Ein hier aufgenommenes Paket hat höchstens { $most } Stellungen. Speichere dieses.
practice-studio-deaf = Zum Aufnehmen ist das Mikrofon nötig. { $cause }
practice-studio-broken = Nicht aufgenommen: { $cause }.
practice-studio-nothing = Ich habe nichts gehört. Versuch es noch einmal, etwas näher.
practice-studio-doubt = Das ist vielleicht nicht „{ $call }“. Hör es dir an und nimm es neu auf, wenn du magst.
practice-start = Los
practice-next = Weiter
practice-go-on = Weiter
practice-overrule = Das war richtig
practice-listen = Hör zu …
practice-done-text =
    { $flawed ->
        [yes] Was falsch oder langsam war, kommt zuerst wieder.
       *[no] Gut angesagt.
    }
practice-studio-no-prompt = Keine Sprechblase kann { $calls } wiederholen, also gibt es noch keine Aufgabe. Nimm noch eine andere Ansage auf.
