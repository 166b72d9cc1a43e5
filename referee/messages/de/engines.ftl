### German, model-written. The English file has the notes for translators.

engines-unknown = Es gibt keine Spracherkennung namens „{ $name }“. Wähle { $engines }.
engines-no-folder = { $folder }: Diesen Ordner gibt es nicht. Prüfe --model oder lass es weg, dann wird das Modell heruntergeladen.
engines-no-model = { $folder } ist kein Modell für { $engine }: Es enthält weder { $ready } noch { $download }. Prüfe --model und --engine oder lass --model weg, dann wird das Modell heruntergeladen.
engines-would-not-load =
    Das Modell in { $folder } ließ sich nicht laden ({ $cause }). { $given ->
        [yes] Lass --model weg, dann wird das Modell heruntergeladen.
       *[no] Führe `referee models verify` aus.
    }
engines-damaged = { $path } fehlt oder ist beschädigt: Installiere Referee neu
engines-no-library = Der Schiri kann nichts hören, weil sich { $name } nicht laden ließ ({ $cause }). Installiere unter Windows Microsofts Visual-C++-Laufzeit von https://aka.ms/vs/17/release/vc_redist.x64.exe und starte neu. Auf anderen Systemen installiere Referee neu.
