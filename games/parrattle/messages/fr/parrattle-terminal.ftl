### French, model-written. The English file has the notes for translators.

parrattle-terminal-colour-card = CARTE COULEUR
parrattle-terminal-animal = { $animal } { $colour }
parrattle-terminal-bubble = ( bulle )
parrattle-terminal-hat = chapeau { $colour }
parrattle-terminal-played = jouée
parrattle-terminal-forbidden = Interdit
parrattle-terminal-cards-left = Cartes restantes
parrattle-terminal-hand = { $player } { $cards }
parrattle-terminal-heard = Entendu : { $call } à { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s.
parrattle-terminal-takes =
    { $count ->
        [one] { $players } ramasse le tas.
       *[other] { $players } se partagent le tas.
    }
parrattle-terminal-position = { $card }  (interdit : { $colours })
parrattle-terminal-tally =
    { $fair ->
        [one] { $fair } correcte
       *[other] { $fair } correctes
    }, { $foul ->
        [one] { $foul } faute
       *[other] { $foul } fautes
    }, { $unsure ->
        [one] { $unsure } incertaine
       *[other] { $unsure } incertaines
    }.
parrattle-terminal-type = { $deaf } Tape chaque annonce (bleu, papo-rouge, claquement) puis Entrée, en moins de { $limits } secondes.
parrattle-terminal-listening = J’écoute sur { $microphone }. Annonce chaque carte en moins de { $limits } secondes.
parrattle-terminal-hint-swap = Dis ou tape « { $first } dehors » ou « { $second } dehors ».
parrattle-terminal-hint-unsure = Tape « correct » ou « faute », ou dis « { $referee }, correct » ou « { $referee }, faute ».
parrattle-terminal-hint-race = Tape { $seats } ; plusieurs en cas d’égalité.
parrattle-terminal-seat = { $number } pour { $player }
parrattle-terminal-gap = { $gap } s ± { $error } de { $start } s à « { $call } » à { $end } s
parrattle-terminal-no-call = Aucune annonce après { $start } s
parrattle-terminal-sound =
    { $start } s  { $kind }{ $sure ->
        [yes] { "" }
       *[no] { " " }(incertain)
    }
parrattle-terminal-no-gap = Moins de deux annonces ont été entendues : il n’y a pas d’écart à mesurer. Indique un moment avec --from.
parrattle-terminal-at = { $time }  { $what }
parrattle-terminal-opens = { $player } ouvre la manche { $round }.
parrattle-terminal-followed =
    { $verdict ->
        [fair] { $player } : entendu { $call }
        [foul] { $player } : faute. { $why } Le tas va à { $takers }.
       *[unsure] { $player } : incertain. { $why }
    }
