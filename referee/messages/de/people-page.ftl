people-page-title = Spieler
people-page-none = Noch hat niemand gespielt.
people-page-seat = Mitspielen
people-page-edit = Ändern
people-page-card = Farbe, Sprache und Alter: Platz { $seat }
people-page-mark =
    { $young ->
        [yes] Kleines Kind
       *[no] Hat eigene Regeln
    }
people-page-name = Name
people-page-rename = Umbenennen
people-page-colours = Farbe
people-page-colour =
    { $colour ->
        [coral] Koralle
        [sky] Himmelblau
        [lemon] Zitrone
        [mint] Minze
        [orchid] Flieder
        [tan] Sand
        [rose] Rosa
       *[slate] Schiefer
    }
people-page-language = Spielt auf
people-page-young = Kleines Kind
people-page-young-text = Doppelt so viel Zeit, kein Foul für Stottern oder ein Äh, und nach einem Fehler ein gesprochener Tipp.
people-page-own-rules = Diese Person hat außerdem eigene Regeln, unter Hausregeln.
people-page-delete = Diese Person löschen
people-page-delete-ask = { $player } löschen?
people-page-delete-text = Regeln, Fortschritt, Stimme, Pakete und Punkte sind dann für immer weg, samt dem Ton der Partien. Partien mit anderen bleiben, ohne den Namen.
people-page-delete-yes = Löschen
