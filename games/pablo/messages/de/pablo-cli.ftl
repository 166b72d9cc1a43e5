### German, model-written. The English file has the notes for translators.

pablo-cli-score = das Pablo-Lied einer Person werten, gesungen oder getippt
pablo-cli-audio = eine Aufnahme des Lieds
pablo-cli-cards = Wörter aus dem Deck, oder beliebige mit ihrer Stufe: amor,dream:easy,animal:wild
pablo-cli-lyrics = was gesungen wurde, statt einer Aufnahme
pablo-cli-lang = die Sprache des Lieds (Standard: herausfinden)
pablo-cli-token = ein Lautmalerei-Chip wurde zu Recht gespielt
pablo-cli-deck = dein eigenes Deck, als CSV, .xlsx oder .ods
