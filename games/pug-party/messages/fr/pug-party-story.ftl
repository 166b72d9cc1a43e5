pug-party-story-run = Plus longue série
pug-party-story-run-figure = { $count } coups sans ramasser
pug-party-story-piles = Le plus de tas
pug-party-story-piles-figure = { $count } tas
pug-party-story-combo = Plus gros combo
pug-party-story-combo-figure = { $count } cartes d’un coup
pug-party-story-cleared = Le plus de tas balayés
pug-party-story-cleared-figure = { $count } tas
