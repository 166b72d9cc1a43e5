### French, model-written. The English file has the notes for translators.

pablo-cli-score = compter les points d’une chanson de Pablo, chantée ou tapée
pablo-cli-audio = un enregistrement de la chanson
pablo-cli-cards = des mots du paquet, ou n’importe lesquels avec leur niveau : amor,dream:easy,animal:wild
pablo-cli-lyrics = ce qui a été chanté, au lieu d’un enregistrement
pablo-cli-lang = la langue de la chanson (par défaut : la deviner)
pablo-cli-token = un jeton onomatopée a été joué à bon droit
pablo-cli-deck = ton propre paquet, en CSV, .xlsx ou .ods
