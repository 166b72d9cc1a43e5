### Brazilian Portuguese, model-written. The English file has the notes for translators.

songs-no-model =
    { $folder } não serve para ouvir músicas com { $engine }: { $exists ->
        [yes] não contém { $file }
       *[no] essa pasta não existe
    }. Tire --model para baixar o modelo, ou use `referee models install { $name } PASTA`.
