### French, model-written. The English file has the notes for translators.

pug-party-cli-turns = Pour Pug Party, il n’a que la colonne said.
pug-party-cli-deck = le paquet de Pug Party : un fichier CSV, .xlsx ou .ods avec card et count
