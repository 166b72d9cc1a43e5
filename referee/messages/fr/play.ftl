### French, model-written. The English file has the notes for translators.

play-north = Nord
play-south = Sud
play-quit = quitter
play-pace = Le rythme va de 0 à { $most } secondes, pas { $pace }.
play-nothing-to-resume = Aucune partie inachevée à cartes distribuées ne correspond. `referee matches` en donne la liste.
play-help =
    { $manual ->
        [yes] Entrée retourne une carte.{ " " }
       *[no] { "" }
    }Tu peux aussi taper « correct », « faute », « annule », « pause » ou « quitter ».
play-hint-paused = Appuie sur Entrée, ou dis « { $referee }, continue ».
play-does-nothing = Cela ne fait rien pour l’instant.
play-stopped = Arrêté. `referee play --resume` reprend ici.
play-unsaved-ask = Fais de la place et tape « quitter » pour enregistrer, ou tape « quitter » tout de suite et perds les derniers tours.
play-unsaved-lost = Les derniers tours sont perdus.
