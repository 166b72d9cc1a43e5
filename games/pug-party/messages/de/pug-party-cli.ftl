### German, model-written. The English file has the notes for translators.

pug-party-cli-turns = Bei Pug Party hat sie nur die Spalte said.
pug-party-cli-deck = das Deck von Pug Party: eine CSV-, .xlsx- oder .ods-Datei mit card und count
