### German, model-written. The English file has the notes for translators.

check-help = Mikrofon und Raum prüfen, in zehn Sekunden
check-inputs = N Mikrofone prüfen, eins pro Person
check-json = ein JSON-Objekt pro Befund
check-listening = Ich höre über { $name } zu. Strg+C überspringt den Test.
check-stopped = Das Mikrofon { $name } ist während des Tests ausgefallen. Schließ es an und teste noch einmal.
check-finding =
    { $ok ->
        [yes] ok{ "     " }{ $text }
       *[no] FEHLER{ " " }{ $text }
    }
check-cure = { "       " }{ $cure }
