### German, model-written. The English file has the notes for translators.

pug-party-deck-too-small = { $path }: Es sind { $count } Karten, und zu zweit braucht man { $least }. Trag jede Karte unter „card“ ein und ihre Anzahl unter „count“.
pug-party-deck-no-card = „{ $text }“ ist keine Karte. Die Karten sind 1 bis 10, Poop, MegaPug und BreakDancer.
pug-party-deck-no-count = „{ $text }“ ist keine Anzahl. Schreib, wie oft es die Karte gibt, etwa 4.
pug-party-deck-twice = Die Karte „{ $card }“ steht zweimal da. Gib ihr eine Zeile mit der ganzen Anzahl.
pug-party-deck-too-large = Das ergibt mehr als die erlaubten { $most } Karten. Prüfe die Anzahlen.
pug-party-deck-card-needed = Nenn die Karte, etwa 7 oder MegaPug.
pug-party-deck-count-needed = Schreib, wie oft es die Karte gibt.
