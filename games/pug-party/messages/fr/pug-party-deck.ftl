### French, model-written. The English file has the notes for translators.

pug-party-deck-too-small = { $path } : il a { $count } cartes, et deux joueurs en demandent { $least }. Liste chaque carte sous « card », et son nombre sous « count ».
pug-party-deck-no-card = « { $text } » n’est pas une carte. Les cartes sont 1 à 10, Poop, MegaPug et BreakDancer.
pug-party-deck-no-count = « { $text } » n’est pas un nombre. Écris combien il y a de ces cartes, comme 4.
pug-party-deck-twice = la carte « { $card } » figure deux fois. Donne-lui une seule ligne, avec son total.
pug-party-deck-too-large = cela fait plus de { $most } cartes, le maximum. Vérifie les nombres.
pug-party-deck-card-needed = Nomme la carte, comme 7 ou MegaPug.
pug-party-deck-count-needed = Écris combien il y a de ces cartes.
