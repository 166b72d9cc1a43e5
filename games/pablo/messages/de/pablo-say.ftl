### German, model-written. The English file has the notes for translators.

pablo-say-window = Will jemand werfen?
pablo-say-arbiter = Eine Tomate fliegt! { $arbiter } entscheidet.
pablo-say-just = Platsch! { $player } geht leer aus.
pablo-say-unjust = Die Tomate geht daneben
pablo-say-unjust-reason = das Lied gilt.
pablo-say-gains =
    { $player } bekommt { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    }.
pablo-say-loses =
    { $player } verliert { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    }.
pablo-say-audience = { $player } fragt das Publikum.
pablo-say-next = Du bist dran, { $player }.
pablo-say-wins =
    Bravo! { $players } { $count ->
        [1] gewinnt
       *[other] teilen sich den Sieg
    }.
pablo-say-race = Wer hat ein Lied?
pablo-say-how-to-claim = Sag „{ $referee }“, und dann wer singt, etwa „{ $player } singt“.
pablo-say-how-to-sing = Sag „{ $referee }“, und dann „{ $player } singt“.
pablo-say-which-cards = Welche Karten, { $player }?
pablo-say-how-to-score = Sind alle genannt, sag „{ $referee }“, und dann „nächste“.
pablo-say-who-threw = Wer hat geworfen?
pablo-say-how-to-throw = Sag „{ $referee }“, und dann wer wirft, etwa „{ $player } wirft“.
pablo-say-which-word = Welches Wort kam nicht vor, { $player }?
pablo-say-takes = { $player } bekommt die Karte.
pablo-say-refused = Keine Karte, { $player }
pablo-say-refused-reason = das Wort kam nicht vor.
pablo-say-question = Wurde es gesungen? { $arbiter } entscheidet.
pablo-say-discard = { $player }, wirf deine ganze Hand ab und zieh fünf.
