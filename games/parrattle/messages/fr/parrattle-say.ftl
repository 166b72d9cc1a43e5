### French, model-written. The English file has the notes for translators.

parrattle-say-takes = { $players } ramasse le tas
parrattle-say-foul = Il y a faute
parrattle-say-share = { $players } se partagent le tas.
parrattle-say-unsure = C’était correct, ou une faute ?
parrattle-say-race = Qui a crié en dernier ?
parrattle-say-swapped = { CAPITAL($colours) } sont interdits.
parrattle-say-corrected = C’est corrigé
parrattle-say-was-fair = { $player } avait raison.
parrattle-say-wins = { $player } a gagné !
parrattle-say-who-won = Est-ce que { $player } a gagné ?
parrattle-say-last-cards =
    Il reste { $exact ->
        [yes] { "" }
       *[no] environ{ " " }
    }{ parrattle-say-cards } à { $player }.
parrattle-say-cards =
    { $count ->
        [1] une carte
       *[other] { $count } cartes
    }
parrattle-say-table = la table l’a décidé.
parrattle-say-call = il fallait { $calls }.
parrattle-say-forbidden = le { $colour } est interdit.
parrattle-say-impossible = cette annonce est impossible.
parrattle-say-two-clucks = un seul claquement.
parrattle-say-hesitation = c’était trop lent.
parrattle-say-stutter = c’était un bégaiement.
parrattle-say-filler = on n’hésite pas.
parrattle-say-slowest = c’était le dernier cri.
