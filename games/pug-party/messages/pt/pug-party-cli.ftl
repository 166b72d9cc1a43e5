### Brazilian Portuguese, model-written. The English file has the notes for translators.

pug-party-cli-turns = No Pug Party, ele só tem a coluna said.
pug-party-cli-deck = o baralho do Pug Party: um arquivo CSV, .xlsx ou .ods com card e count
