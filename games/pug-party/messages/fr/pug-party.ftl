### French, model-written. The English file has the notes for translators.

pug-party-title = Pug Party
pug-party-tagline = Dis ce que tu poses. L’ordinateur suit le tas, le tour et les comptes.
pug-party-rule-must-play = Qui peut jouer ne peut pas ramasser
pug-party-robot = Robot { $number }
pug-party-card =
    { $card ->
        [poop] Crotte
        [breakdancer] BreakDancer
        [megapug] MegaPug
        [unknown] inconnue
       *[number] { $card }
    }
pug-party-word =
    { $card ->
        [1] as
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [poop] crotte
       *[special] { pug-party-card }
    }
pug-party-plural =
    { $card ->
        [poop] crottes
        [breakdancer] BreakDancers
        [megapug] MegaPugs
       *[other] { pug-party-word }
    }
pug-party-cards =
    { $count ->
        [1]
            { $card ->
                [poop] une crotte
               *[other] un { pug-party-word }
            }
        [2] deux { pug-party-plural }
        [3] trois { pug-party-plural }
        [4] quatre { pug-party-plural }
       *[other] { $count } { pug-party-plural }
    }
pug-party-unheard-card = une carte
pug-party-act =
    { $act ->
        [pass] je passe
        [blind] cachée
       *[pick_up] je ramasse
    }
pug-party-need-any = n’importe quelle carte
pug-party-need-another = un autre { $number }
pug-party-need-from =
    { $number } ou { $direction ->
       *[up] plus
        [down] moins
    }
pug-party-prompt =
    { $over ->
        [yes] { $player } perd.
       *[no] { $player } : { $need }.
    }
pug-party-no-room =
    { $limit ->
        [table] La table
       *[deck] Un paquet de { $cards } cartes
    } permet au plus { $most } joueurs, pas { $count } : chacun reçoit { $each } cartes.
pug-party-too-few = Pug Party demande au moins { $least } joueurs. Ajoutes-en un.
pug-party-real-computer = Un ordinateur ne peut pas tenir de vraies cartes. Laisse l’arbitre distribuer, ou jouez sans lui.
pug-party-no-such-play = « { $text } » n’est pas un coup. Un coup, c’est « 7 7 » ou « pick up ».
pug-party-no-cards-left = Quelqu’un doit encore avoir des cartes. Comptes-en au moins une.
pug-party-cannot-allow = On ne peut pas l’autoriser. { $why }
