pug-party-story-run = Längste Serie
pug-party-story-run-figure = { $count } Züge ohne Aufnehmen
pug-party-story-piles = Die meisten Stapel
pug-party-story-piles-figure = { $count } Stapel
pug-party-story-combo = Größte Kombi
pug-party-story-combo-figure = { $count } Karten auf einmal
pug-party-story-cleared = Am meisten abgeräumt
pug-party-story-cleared-figure = { $count } Stapel
