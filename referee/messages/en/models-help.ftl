models-help-command = list, fetch, verify, remove or install the speech models
models-help-actions = actions
models-help-list = show each model, and whether it is here (the default)
models-help-fetch = fetch models ahead of a night with no network (default: those that the games use)
models-help-verify = read stored models through, and fetch again any that is damaged
models-help-remove = delete stored models
models-help-install = take a model from a folder, on a machine with no network
models-help-folder = its downloaded files, or another machine's copy
