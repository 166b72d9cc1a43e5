### French, model-written. The English file has the notes for translators.

words-page-title = Nos propres mots
words-page-open = Ajouter ou changer un mot
words-page-intro = Change un mot, ou ajoutes-en d’autres en les séparant par des virgules. Vide une case pour retrouver le mot habituel.
words-page-game = Jeu
words-page-language = Langue
words-page-ways = Ce que nous disons pour « { $word } »
words-page-heard =
    { $state ->
        [sure] J’ai entendu le mot qui est marqué.
        [unsure] C’était peut-être le mot qui est marqué. Redis-le, ou écris-le comme il se prononce.
        [other] Ce n’était aucun de ces mots.
        [deaf] Tu pourras essayer les mots quand le micro sera allumé.
        [playing] Tu pourras essayer les mots quand aucune partie ne sera en cours.
       *[waiting] Dis un mot pour l’essayer.
    }
