### German, model-written. The English file has the notes for translators.

pug-party-page-on-phones = Auf den Handys
pug-party-page-computers = Computerspieler
pug-party-page-no-computers = Keine
pug-party-page-who-starts = Wer beginnt?
pug-party-page-deck = Deck
pug-party-page-the-deck = Das Deck
pug-party-page-deck-size = { $cards } Karten, für bis zu { $most } Personen.
pug-party-page-deck-hint = Deine Schachtel ist anders? Lade eine CSV-Datei oder Arbeitsmappe mit den Spalten „card“ und „count“, etwa 7,4 und MegaPug,2.
pug-party-page-deck-load = Deck laden
pug-party-page-deck-usual = Übliches Deck verwenden
pug-party-page-deck-too-large = { $file } ist zu groß für ein Deck. Speichere nur Karten und Anzahlen, als CSV.
pug-party-page-times = ×{ $count }
pug-party-page-several = { $count } × { $card }
pug-party-page-face-down = eine verdeckte Karte
pug-party-page-table-cards = offen: { $up }; verdeckt: { $blind }
pug-party-page-pile = Stapel
pug-party-page-cleared =
    { $by ->
       *[burn] Verbrannt!
        [megapug] Abgeräumt!
    }
pug-party-page-one-more = Noch eine, und er brennt
pug-party-page-going =
    { $direction ->
       *[up] Aufwärts
        [down] Abwärts
    }
pug-party-page-need = { CAPITAL($need) }
pug-party-page-holds =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
pug-party-page-in-hand =
    Hand: { $count }{ $note ->
        [computer] { " " }· PC
        [away] { " " }· kein Handy
       *[none] { "" }
    }
pug-party-page-place = Platz { $place }
pug-party-page-out = Fertig, { pug-party-page-place }
pug-party-page-last-place = Verliert
pug-party-page-stand-in = Computer spielen lassen
pug-party-page-take-back = Platz zurücknehmen
pug-party-page-starts = { $player } beginnt
pug-party-page-how-to-start =
    { $mode ->
        [real] Leg irgendeine Karte und sag sie an
       *[dealt] Tipp eine deiner Karten an oder sag sie an
    }: „Sieben“, „zwei Siebenen“, „MegaPug“.
pug-party-page-lays =
    { $player } legt { $cards }{ $out ->
        [yes] { " " }und ist fertig!
       *[no] { "" }
    }
pug-party-page-passes = { $player } passt
pug-party-page-takes = { $player } nimmt den Stapel
pug-party-page-unsure = { $player }: Was war das?
pug-party-page-refused = Das geht nicht, { $player }
pug-party-page-loses = { $player } verliert
pug-party-page-first-out = { $player } war zuerst fertig.
pug-party-page-new-game = Neues Spiel
pug-party-page-put-right = Ändern:
pug-party-page-correct-to = Ändern in: { $play }
pug-party-page-correct-to-pick-up = Ändern in: aufnehmen
pug-party-page-allow = Erlauben
pug-party-page-refuse = Ablehnen
pug-party-page-may-be-laid = Was gelegt werden darf
pug-party-page-next = Dran
pug-party-page-lay = { $cards } legen
pug-party-page-pick-a-card = Wähle eine Karte
pug-party-page-pick-up = Aufnehmen
pug-party-page-pick-up-pile = Stapel aufnehmen
pug-party-page-pass = Passen
pug-party-page-turn-blind = Verdeckte Karte umdrehen
pug-party-page-hope = Dreh eine um und hoffe!
pug-party-page-your-cards = Deine Karten
pug-party-page-source =
    { $source ->
       *[hand] Deine Hand
        [up] Deine offenen Karten
        [blind] Deine verdeckten Karten
    }
pug-party-page-for-later = Für später
pug-party-page-your-turn = Du bist dran!
pug-party-page-their-turn = { $player } ist dran
pug-party-page-computer-plays = Ein Computer spielt für dich
pug-party-page-you-are-out = Du bist fertig, { pug-party-page-place }!
pug-party-page-you-came = { pug-party-page-place } für dich!
pug-party-page-you-lose = Diesmal verlierst du
pug-party-page-plays = Züge
pug-party-page-last-plays = Die letzten Züge
pug-party-page-numbered = { $turn }. { $headline }
pug-party-page-hear = Anhören
pug-party-page-overrule = Ändern
pug-party-page-go-back = Zurück zu Zug { $turn }?
pug-party-page-go-back-text = Das Spiel geht ab diesem Zug weiter, spätere zählen nicht mehr. „Zurück“ holt sie wieder.
pug-party-page-counts = Zählen
pug-party-page-count-cards = Karten zählen
pug-party-page-count-deck = Karten im Deck
pug-party-page-count-head =
    { $source ->
       *[hand] Hand
        [up] Offen
        [blind] Verdeckt
    }
pug-party-page-count-of =
    { $player }: { $source ->
       *[hand] auf der Hand
        [up] offen
        [blind] verdeckt
    }
pug-party-page-set-counts = Übernehmen
pug-party-page-help = So geht’s
pug-party-page-help-aim = Werde deine Hand los, dann die offenen Karten, dann die verdeckten. Wer zuletzt noch Karten hat, verliert.
pug-party-page-help-numbers = Leg dieselbe Zahl oder eine höhere. Gleiche Karten dürfen zusammen. Zieh dann auf drei nach.
pug-party-page-help-burn = Vier gleiche obenauf verbrennen den Stapel. Leg noch einmal oder sag „passe“.
pug-party-page-help-poop = Der Haufen passt auf alles. Danach geht jede Karte, aufwärts.
pug-party-page-help-breakdancer = Der BreakDancer passt auf alles und dreht die Richtung. Die Zahl darunter gilt weiter.
pug-party-page-help-megapug = Der MegaPug passt auf alles und räumt den Stapel ab. Leg noch einmal.
pug-party-page-help-words = Sag, was du legst: „Sieben“, „zwei Siebenen“, „MegaPug“. Passt nichts, sag „aufnehmen“. „Nein, eine Sieben“ korrigiert einen Zug. Sag „{ $referee }“ und dann „zurück“, „Pause“, „weiter“, „richtig“, „Foul“, „Wiederholung“ oder „nochmal“.
pug-party-page-help-real = Mit echten Karten geht nach „{ $referee }“ auch „Ben ist dran“, „Ben nimmt“, „Ben ist fertig“, „Ben hat zwei auf der Hand“ oder „der Stapel ist leer“.
pug-party-page-help-blind = Alle bekommen drei verdeckte Karten. Niemand schaut sie an.
pug-party-page-help-up = Darauf kommen drei offene Karten.
pug-party-page-help-hand = Drei kommen auf die Hand, die nur du siehst.
pug-party-page-help-deck = Der Rest ist das Deck. Wer beginnt, eröffnet daneben den Stapel.
pug-party-page-help-table-cards = Passt nichts, nimm den Stapel auf. Sind Deck und Hand leer, spiel deine offenen Karten einzeln und zuletzt die verdeckten. Passt eine verdeckte nicht, kommt sie mit dem Stapel auf deine Hand.

## Practice

pug-party-page-level = Wie gut sie spielen
pug-party-page-level-name =
    { $level ->
        [easy] Leicht
        [hard] Schwer
       *[normal] Normal
    }
pug-party-page-against = Gegen den Computer
pug-party-page-against-text = Ein ganzes Spiel, mit deiner Hand auf diesem Bildschirm. Es zählt für keinen Abend.
pug-party-page-drill = Was passt darauf?
pug-party-page-drill-text = Eine synthetische Stimme legt eine Karte, und du antwortest laut. Was du verfehlst, kommt wieder.
