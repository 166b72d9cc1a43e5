pug-party-cli-turns = Pug Party's has just the column said.
pug-party-cli-deck = Pug Party's deck: a CSV, .xlsx or .ods file with card and count
