### German, model-written. The English file has the notes for translators.

songs-no-model =
    Mit { $folder } kann { $engine } keine Lieder hören: { $exists ->
        [yes] Darin fehlt { $file }
       *[no] Diesen Ordner gibt es nicht
    }. Lass --model weg, dann wird das Modell heruntergeladen, oder nimm `referee models install { $name } ORDNER`.
