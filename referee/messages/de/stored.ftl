### German, model-written. The English file has the notes for translators.

stored-damaged = { $path } ist beschädigt. Lösch die Datei oder spiel eine Kopie zurück.
stored-newer = { $path } stammt von einem neueren Referee (Format { $found } statt { $known }). Aktualisiere Referee, um die Datei zu öffnen.
stored-unwritten =
    { $path } kann nicht geschrieben werden: { $cause }. { $full ->
        [yes] Schaff Platz oder speichere auf einem anderen Laufwerk.
       *[no] Gib einen anderen Namen an.
    }
