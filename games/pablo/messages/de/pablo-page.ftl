### German, model-written. The English file has the notes for translators.

pablo-page-level = { CAPITAL($level) }
pablo-page-stamp =
    { $tone ->
        [fair] gesungen
        [foul] nicht gesungen
       *[unsure] unsicher
    }
pablo-page-points =
    { $figure } { $count ->
        [one] Punkt
       *[other] Punkte
    }
pablo-page-cards =
    { $figure } { $count ->
        [one] Karte
       *[other] Karten
    }
pablo-page-tokens =
    { $count } { $count ->
        [one] Chip
       *[other] Chips
    }
pablo-page-done = Fertig
pablo-page-setup-dealt = Auf den Handys
pablo-page-setup-length = Wie lange?
pablo-page-setup-hasty = Eilig
pablo-page-setup-hasty-text = Karte für Karte
pablo-page-setup-arbiter = Jury bei Zweifeln
pablo-page-setup-first = Wer beginnt?
pablo-page-setup-race = Wer zuerst singt
pablo-page-setup-language = Karten auf
pablo-page-language =
    { $language ->
        [de] Deutsch
        [fr] Français
        [pt] Português
       *[en] English
    }
pablo-page-deck = Deck
pablo-page-deck-title = Das Deck
pablo-page-deck-level = { $count } × { $level }
pablo-page-deck-contents =
    { $own ->
        [yes] Deine eigenen
       *[no] Die üblichen
    } { $count } Karten: { $levels }. Sie reichen für bis zu { $most } Personen.
pablo-page-deck-load = Deck laden
pablo-page-deck-save = Übliches Deck als CSV speichern
pablo-page-deck-reset = Übliches Deck verwenden
pablo-page-deck-hint = Du hast das Spiel? Tipp seine Karten in eine Tabelle mit den Spalten „level“ und „de“ und speichere sie als CSV, .xlsx oder .ods.
pablo-page-deck-too-large = { $name } ist zu groß für ein Deck. Speichere nur die Karten, als CSV.
pablo-page-help = So geht’s
pablo-page-help-song = Bist du dran, sing ein Lied und leg jede Karte, deren Wort darin vorkommt: auf Deutsch, Englisch, Französisch oder Portugiesisch, in jeder Form, die den Sinn behält.
pablo-page-help-wild = Ein Joker gilt für alles aus seiner Kategorie. Er zählt so viele Punkte, wie du Karten gelegt hast.
pablo-page-help-combo = Ab drei Karten zählen deine Punkte doppelt. Alle dürfen mitsingen und eigene Karten werten.
pablo-page-help-token = Ein Chip verdoppelt noch einmal, wenn im Lied ein Laut wie „la la“ vorkommt. Du hast drei, für deine eigenen Züge.
pablo-page-help-tomato = Ein Wort kam nicht vor? Wirf die Tomate! Wen sie trifft, der geht leer aus und tauscht alle fünf Karten, und du bekommst 3. Liegst du falsch, verlierst du 3.
pablo-page-help-audience = Kein Lied? Frag das Publikum: Tausch 1 bis 5 Karten. Eine frisch abgeworfene dürfen sich alle für zwei eigene holen.
pablo-page-help-hasty = Für Eilige gibt es immer nur eine Karte, und wer zuerst ihr Wort singt, bekommt sie.
pablo-page-help-voice = Sag zwischen den Liedern „{ $referee }“ und dann „nächste“, „zurück“, „Pause“, „weiter“, „richtig“, „Foul“ oder „Wiederholung“.
pablo-page-help-real = Mit echten Karten steht unten, was als Nächstes zu sagen ist. Nach „{ $referee }“ geht auch „Chip“, „kein Chip“, „falscher Chip“, „weitersingen“, „frag das Publikum“, „Anna ist dran“ und „schwere Karte“ für eine Karte, die im Deck fehlt.
pablo-page-table-judges = Über die Lieder entscheidet ihr.
pablo-page-getting-ready = Gleich bin ich bereit für Lieder …
pablo-page-fetching-speech = Das Sprachmodell lädt: { $done } von { $total } MB. So lange entscheidet ihr.
pablo-page-fetching-songs = Das Liedmodell lädt, nur dieses Mal: { $done } von { $total } MB. Spielt weiter: So lange entscheidet ihr.
pablo-page-ending = Ende in { $seconds } …
pablo-page-arbiter = Jury
pablo-page-show-hand = zeigen
pablo-page-of-target = von { $points }
pablo-page-first-to = Bis { $points } Punkte
pablo-page-row = Die Auslage
pablo-page-discards = Hol dir eine abgeworfene für zwei Karten:
pablo-page-lay-hint =
    { $mode ->
        [real] Leg deine Karten beim Singen und nenn sie danach.
       *[dealt] Tipp deine Karten beim Singen am Handy an.
    }
pablo-page-nothing-laid = Noch liegt keine Karte.
pablo-page-turn-up = Karte aufdecken
pablo-page-left = noch { $count }
pablo-page-role =
    { $role ->
        [singer] singt
        [joiner] singt mit
       *[thrower] wirft
    }
pablo-page-take-it-back = Zurücknehmen
pablo-page-token-spent =
    { $token ->
        [wrong] Chip falsch
       *[played] Chip gespielt
    }
pablo-page-token-doubt =
    { $token ->
        [wrong] Doch verdient?
       *[played] Nicht verdient?
    }
pablo-page-heard = Der Schiri hörte
pablo-page-no-words = keine Wörter.
pablo-page-race = Wer hat ein Lied?
pablo-page-race-text =
    { $hasty ->
        [yes] Drück deine Nummer und sing.
       *[no] Wer zuerst eins mit einer Karte darin singt, beginnt.
    }
pablo-page-pass = Passen
pablo-page-nobody = Niemand
pablo-page-pick-starter = Wer beginnt dann?
pablo-page-turn = { $name } ist dran
pablo-page-refill = Zieht auf fünf nach, { $name } zuerst.
pablo-page-turn-text =
    Sing ein Lied mit deinen Karten darin oder tausch welche{ $mode ->
        [real] { "" }
       *[dealt] { " " }am Handy
    }.
pablo-page-sing = Singen
pablo-page-audience = Publikum fragen
pablo-page-singing = { $name } singt
pablo-page-singing-text =
    { $hears ->
        [yes] Zum Beenden sag „fertig“ oder sei 3 Sekunden still.
       *[no] Drück „Fertig“, wenn das Lied aus ist.
    }
pablo-page-token = Chip
pablo-page-sing-on = Weitersingen
pablo-page-which-cards = Welche Karten, { $name }?
pablo-page-which-cards-text =
    { $mode ->
        [real] Tipp die Wörter mit Kommas dazwischen und drück Enter.
       *[dealt] Tipp sie auf dem Handy an.
    }
pablo-page-no-song = Doch kein Lied
pablo-page-any-tomato = Fliegt eine Tomate?
pablo-page-any-tomato-text = Mitgesungen? Leg jetzt deine Karten.
pablo-page-tomato = Tomate!
pablo-page-score = Werten
pablo-page-score-now = Jetzt werten
pablo-page-listening = Der Schiri hört zu …
pablo-page-decides = { $name } entscheidet
pablo-page-stands =
    { $fault ->
        [not-the-lyric] Text stimmt
        [token] Verdient
       *[not-sung] Gesungen
    }
pablo-page-falls =
    { $fault ->
        [not-the-lyric] Falscher Text
        [token] Nicht verdient
       *[not-sung] Nicht gesungen
    }
pablo-page-draws =
    { $name } zieht { $count } { $count ->
        [one] Karte
       *[other] Karten
    }
pablo-page-draws-text = Aus der Auslage oder vom Deck: hier oder am Handy.
pablo-page-fill = Vom Deck auffüllen
pablo-page-wins =
    { $count ->
        [1] { $names } gewinnt!
       *[other] { $names } teilen sich den Sieg!
    }
pablo-page-last-card = Die letzte Karte ist weg.
pablo-page-first-to-named = { $name } hat zuerst { $points } Punkte erreicht.
pablo-page-encore = Zugabe!
pablo-page-who-threw = Wer hat die Tomate geworfen?
pablo-page-which-word = Welches Wort kam nicht vor, { $name }?
pablo-page-aloud-race = Sag „{ $referee }, { $name } singt“, mit deinem Namen, und sing.
pablo-page-aloud-hasty =
    { $named ->
        [yes] Sag „{ $referee }, { $name } singt“, mit deinem Namen. Oder „{ $referee }, passe“.
       *[no] Lies die Karte vor. Sag dann „{ $referee }, { $name } singt“, mit deinem Namen.
    }
pablo-page-aloud-turn = Sag „{ $referee }, { $name } singt“ oder „{ $referee }, frag das Publikum“.
pablo-page-aloud-cards = Sag das Wort auf jeder Karte.
pablo-page-aloud-more = Nenn weitere Karten von { $name }, ruf „Tomate!“ oder sag „{ $referee }, nächste“.
pablo-page-aloud-others = Nach „{ $referee }“ geht auch „nicht { $word }“, „Chip“ oder „{ $name } hat mitgesungen“.
pablo-page-aloud-thrower = Sag „{ $referee }, { $name } wirft“, mit deinem Namen. Oder „{ $referee }, keine Tomate“.
pablo-page-aloud-fault =
    Sag das Wort. Oder „{ $referee }“ und dann „falscher Text“{ $token ->
        [played] , „falscher Chip“
       *[other] { "" }
    } oder „keine Tomate“.
pablo-page-aloud-go-on = Sag „{ $referee }, weiter“.
pablo-page-aloud-again = Für noch ein Spiel sag „{ $referee }, nochmal“.
pablo-page-aloud-decide = Sag „{ $referee }, richtig“, wenn das Lied gilt, sonst „{ $referee }, Foul“.
pablo-page-entry-word = Das Wort einer Karte
pablo-page-entry-placeholder = Wort der Karte eingeben
pablo-page-entry-new = Oder eine Karte aus eurer Schachtel:
pablo-page-entry-whose = Wessen Karte
pablo-page-entry-who =
    { $singer ->
        [yes] { $name } legte
       *[no] { $name } sang mit und legte
    }
pablo-page-entry-type = Eingeben
pablo-page-entry-all = Alle Karten
pablo-page-entry-pick = Wähle eine Karte
pablo-page-throw = Tomate werfen
pablo-page-throw-who = Wer wirft?
pablo-page-throw-at = Auf { $name }
pablo-page-throw-which = Auf { $name }: Welches Wort kam nicht vor?
pablo-page-throw-not-sung = { $name } hat { $word } nicht gesungen
pablo-page-throw-lyric = Nicht der echte Text
pablo-page-throw-token = Kein Laut für den Chip
pablo-page-throw-stakes = Hast du recht, bekommst du 3 Punkte. Wenn nicht, verlierst du 3.
pablo-page-scores = { $name } bekommt { $points }
pablo-page-hit = Platsch! Treffer bei { $name }
pablo-page-missed = Die Tomate geht daneben
pablo-page-asked = { $name } hat das Publikum gefragt
pablo-page-sent-away =
    { $count } { $count ->
        [one] Karte
       *[other] Karten
    } abgeworfen.
pablo-page-passed =
    Niemand hat { $named ->
        [yes] „{ $word }“
       *[no] die Karte
    } gesungen
pablo-page-takes =
    { $name } bekommt { $named ->
        [yes] „{ $word }“
       *[no] die Karte
    }
pablo-page-refused = Keine Karte für { $name }
pablo-page-turns = Züge
pablo-page-turns-title = Die letzten Züge
pablo-page-replay = Anhören
pablo-page-replay-title = Das Lied anhören
pablo-page-replay-turn = Zug { $turn } anhören
pablo-page-the-song = Das Lied
pablo-page-overrule = Ändern
pablo-page-reverse =
    { $verdict ->
        [fair] Streichen
       *[foul] Gelten lassen
    }
pablo-page-go-back = Zurück zu Zug { $turn }?
pablo-page-go-back-text = Das Spiel geht ab diesem Zug weiter, alles danach zählt nicht mehr. „Zurück“ holt es wieder.
pablo-page-hand-here = Die Hand hier zeigen
pablo-page-peek = Die Karten von { $name } zeigen?
pablo-page-peek-text = Alle anderen: wegschauen.
pablo-page-peek-yes = Zeigen
pablo-page-peek-title = Die Hand von { $name }
pablo-page-hide = Verbergen
pablo-page-your-hand = Deine Hand
pablo-page-claim = Ich hab ein Lied!
pablo-page-tap-cards =
    { $singer ->
        [yes] Tipp jede Karte an, die du singst
       *[no] Sing mit und tipp an, was passt
    }
pablo-page-lay = { $word } legen
pablo-page-take-back = { $word } zurücknehmen
pablo-page-token-doubles = Chip: × 2
pablo-page-worth = Wert: { $sum }
pablo-page-none-laid = Keine Karte gelegt
pablo-page-take = { $word } nehmen
pablo-page-take-from-deck = Eine vom Deck ziehen
pablo-page-take-cards =
    Zieh { $count } { $count ->
        [one] Karte
       *[other] Karten
    }
pablo-page-pick-exchange = Wähle die Karten zum Abwerfen
pablo-page-give-up = { $word } abgeben
pablo-page-exchange =
    { $count } { $count ->
        [one] Karte
       *[other] Karten
    } tauschen
pablo-page-recover-for = Hol dir eine abgeworfene für { $count } eigene
pablo-page-recover = { $word } holen
pablo-page-pick-price = Wähle { $count } Karten zum Abgeben
pablo-page-recover-it = „{ $word }“ holen
pablo-page-paused = Pause
pablo-page-your-turn = Du bist dran!
pablo-page-you-draw = Zieh auf fünf nach
pablo-page-drawing = { $name } zieht
pablo-page-sing-now = Sing!
pablo-page-you-decide = Du entscheidest, am Tisch
pablo-page-you-win = Bravo, du gewinnst!
pablo-page-your-sum = Du: { $sum }
pablo-page-drill = Ein Wort
pablo-page-drill-text = Zehn Wörter, eins nach dem anderen. Sing zu jedem ein Lied, bevor die Zeit abläuft.
pablo-page-drill-level = Welche Wörter?
pablo-page-drill-all = Alle
pablo-page-drill-limit = Wie lange pro Wort?
pablo-page-drill-seconds = { $seconds } Sekunden
pablo-page-drill-start = Los
pablo-page-drill-ready = Bereit?
pablo-page-drill-ready-text =
    { $hands ->
        [yes] Du hast { $limit } Sekunden für jede Hand.
       *[no] Du hast { $limit } Sekunden für jedes Wort.
    }
pablo-page-drill-show =
    { $hands ->
        [yes] Hand zeigen
       *[no] Wort zeigen
    }
pablo-page-drill-singing-text =
    { $hands ->
        [yes] Ein Lied, mit möglichst vielen davon.
       *[no] Irgendein Lied mit diesem Wort.
    }
pablo-page-drill-skip = Überspringen
pablo-page-drill-skipped = Übersprungen
pablo-page-drill-question = Hast du es gesungen?
pablo-page-drill-unsure = Der Schiri ist nicht sicher.
pablo-page-drill-did = Ja
pablo-page-drill-did-not = Nein
pablo-page-drill-missed = Diesmal kein „{ $word }“
pablo-page-drill-object = Hab ich aber gesungen
pablo-page-drill-sung = Gesungen! { $points }
pablo-page-drill-after = „{ $word }“, nach { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } Sekunden.
pablo-page-drill-time = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
pablo-page-drill-next =
    { $more ->
        [yes] { pablo-page-drill-next-one }
       *[no] Zum Ergebnis
    }
pablo-page-drill-over =
    { $sung } von { $words } Wörtern. { $best ->
        [yes] Das ist dein Rekord!
       *[no] Dein Rekord ist { $record }.
    }
pablo-page-drill-again = Noch eine Runde
pablo-page-discard = { $name } wirft die ganze Hand ab.
pablo-page-your-cards = Welche Karten hast du gesungen, { $name }?
pablo-page-help-hand = Alle bekommen fünf Karten, die nur sie sehen.
pablo-page-help-row = Legt das Deck in die Mitte und daneben fünf Karten offen aus.
pablo-page-help-pieces = Alle bekommen drei Chips. Die Tomate liegt für alle griffbereit.
pablo-page-help-aim = Wer zuerst das Ziel erreicht, gewinnt. Zieht nach jedem Lied auf fünf nach, aus der Auslage oder vom Deck.
pablo-page-help-kind = Tier
pablo-page-hands = Eine ganze Hand
pablo-page-hands-text = Fünf Karten mit Joker, und eine Minute. Bring möglichst viele in einem Lied unter: Drei sind eine Kombi.
pablo-page-hands-start = Hand austeilen
pablo-page-tomato-drill = Tomate oder nicht?
pablo-page-tomato-drill-text = Eine synthetische Stimme spricht eine Zeile. Kam das Wort der Karte darin vor?
pablo-page-drill-put-right = Tipp eine Karte an, wenn der Schiri sich geirrt hat.
pablo-page-drill-next-one =
    { $hands ->
        [yes] Nächste Hand
       *[no] Nächstes Wort
    }
