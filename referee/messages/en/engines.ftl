engines-unknown = There is no engine called '{ $name }'. Choose { $engines }.
engines-no-folder = { $folder }: there is no such folder. Check --model, or leave it out to fetch the model.
engines-no-model = { $folder } is no model for { $engine }: it holds neither { $ready } nor { $download }. Check --model and --engine, or leave --model out to fetch the model.
engines-would-not-load =
    The model in { $folder } would not load ({ $cause }). { $given ->
        [yes] Leave --model out to fetch the model.
       *[no] Run `referee models verify`.
    }
engines-damaged = { $path } is missing or damaged: install Referee again
engines-no-library = The referee cannot hear, because { $name } would not load ({ $cause }). On Windows, install Microsoft's Visual C++ runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe and start again. On other systems, install Referee again.
