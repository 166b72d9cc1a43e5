pug-party-practice-topic =
    { $rule ->
       *[numbers] Zahlen
        [pick-up] Aufnehmen
        [poop] Haufen
        [megapug] MegaPug
        [breakdancer] BreakDancer
        [burn] Verbrennen
    }
pug-party-practice-drill = Was passt darauf?
pug-party-practice-how = Hör dir den Zug an. Sag dann eine passende Karte deiner Hand, oder „aufnehmen“, wenn keine passt.
pug-party-practice-ask =
    { $burn ->
        [yes] Was verbrennt den Stapel?
       *[no] Was passt darauf?
    }
pug-party-practice-right = Die Antwort: { $cards }.
pug-party-practice-nothing = Nichts passt, also nimm den Stapel auf.
pug-party-practice-no-burn = Das darfst du legen, aber es ergibt keine vier gleichen.
