### French, model-written. The English file has the notes for translators.

pablo-say-window = Quelqu’un conteste ?
pablo-say-arbiter = Une tomate vole ! { $arbiter } décide.
pablo-say-just = En plein dans le mille ! { $player } ne marque rien.
pablo-say-unjust = La tomate rate sa cible
pablo-say-unjust-reason = la chanson compte.
pablo-say-gains =
    { $player } marque { $points } { $points ->
        [one] point
       *[other] points
    }.
pablo-say-loses =
    { $player } perd { $points } { $points ->
        [one] point
       *[other] points
    }.
pablo-say-audience = { $player } demande au public.
pablo-say-next = C’est à toi, { $player }.
pablo-say-wins =
    Bravo ! { $players } { $count ->
        [1] a gagné
       *[other] se partagent la victoire
    }.
pablo-say-race = Qui a une chanson ?
pablo-say-how-to-claim = Dis « { $referee } », puis qui chante, comme « { $player } chante ».
pablo-say-how-to-sing = Dis « { $referee } », et ensuite « { $player } chante ».
pablo-say-which-cards = Quelles cartes, { $player } ?
pablo-say-how-to-score = Quand tout est nommé, dis « { $referee } », et ensuite « suivant ».
pablo-say-who-threw = Qui a lancé ça ?
pablo-say-how-to-throw = Dis « { $referee } », puis qui lance, comme « { $player } lance ».
pablo-say-which-word = Quel mot n’a pas été chanté, { $player } ?
pablo-say-takes = { $player } prend la carte.
pablo-say-refused = Pas de carte, { $player }
pablo-say-refused-reason = ce mot n’a pas été chanté.
pablo-say-question = Le mot a-t-il été chanté ? { $arbiter } décide.
pablo-say-discard = { $player }, défausse toute ta main, et pioche cinq cartes.
