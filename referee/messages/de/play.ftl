### German, model-written. The English file has the notes for translators.

play-north = Nord
play-south = Süd
play-quit = Ende
play-pace = Das Tempo liegt zwischen 0 und { $most } Sekunden, nicht bei { $pace }.
play-nothing-to-resume = So eine offene Partie mit ausgeteilten Karten gibt es nicht. `referee matches` listet sie auf.
play-help =
    { $manual ->
        [yes] Enter deckt eine Karte auf.{ " " }
       *[no] { "" }
    }Du kannst auch „richtig“, „Foul“, „zurück“, „Pause“ oder „Ende“ eingeben.
play-hint-paused = Drück Enter oder sag „{ $referee }, weiter“.
play-does-nothing = Das bewirkt gerade nichts.
play-stopped = Beendet. Mit `referee play --resume` geht es hier weiter.
play-unsaved-ask = Schaff Platz und gib „Ende“ ein, um zu speichern. Gibst du „Ende“ sofort ein, gehen die letzten Züge verloren.
play-unsaved-lost = Die letzten Züge sind verloren.
