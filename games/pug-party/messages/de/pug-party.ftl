### German, model-written. The English file has the notes for translators.

pug-party-title = Pug Party
pug-party-tagline = Sag, was du legst. Der Laptop merkt sich Stapel, Reihenfolge und Kartenzahl.
pug-party-rule-must-play = Wer legen kann, darf nicht aufnehmen
pug-party-robot = Roboter { $number }
pug-party-card =
    { $card ->
        [poop] Haufen
        [breakdancer] BreakDancer
        [megapug] MegaPug
        [unknown] unbekannt
       *[number] { $card }
    }
pug-party-word =
    { $card ->
        [1] Eins
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [10] Zehn
       *[special] { pug-party-card }
    }
pug-party-plural =
    { $card ->
        [poop] Haufen
        [breakdancer] BreakDancer
        [megapug] MegaPugs
       *[other] { pug-party-word }en
    }
pug-party-cards =
    { $count ->
        [1]
            { $card ->
                [poop] Haufen
                [breakdancer] BreakDancer
                [megapug] MegaPug
               *[other] eine { pug-party-word }
            }
        [2] zwei { pug-party-plural }
        [3] drei { pug-party-plural }
        [4] vier { pug-party-plural }
       *[other] { $count } { pug-party-plural }
    }
pug-party-unheard-card = eine Karte
pug-party-act =
    { $act ->
        [pass] passe
        [blind] verdeckt
       *[pick_up] aufnehmen
    }
pug-party-need-any = irgendeine Karte
pug-party-need-another = noch eine { $number }
pug-party-need-from =
    { $number } oder { $direction ->
       *[up] höher
        [down] niedriger
    }
pug-party-prompt =
    { $over ->
        [yes] { $player } verliert.
       *[no] { $player }: { $need }.
    }
pug-party-no-room =
    { $limit ->
        [table] Am Tisch ist Platz
       *[deck] Ein Deck mit { $cards } Karten reicht
    } für höchstens { $most } Personen, nicht für { $count }: Alle bekommen { $each } Karten.
pug-party-too-few = Pug Party braucht mindestens { $least } Personen. Füge noch jemanden hinzu.
pug-party-real-computer = Ein Computer kann keine echten Karten halten. Lass den Schiri austeilen oder spielt ohne Computer.
pug-party-no-such-play = „{ $text }“ ist kein Zug. Ein Zug ist etwa „7 7“ oder „pick up“.
pug-party-no-cards-left = Jemand muss noch Karten haben. Zähl mindestens eine.
pug-party-cannot-allow = Das lässt sich nicht erlauben. { $why }
