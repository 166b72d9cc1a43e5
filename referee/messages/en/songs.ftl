songs-no-model =
    { $folder } cannot hear songs with { $engine }: { $exists ->
        [yes] it holds no { $file }
       *[no] there is no such folder
    }. Leave --model out to fetch the model, or use `referee models install { $name } FOLDER`.
