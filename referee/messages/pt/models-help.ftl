### Brazilian Portuguese, model-written. The English file has the notes for translators.

models-help-command = listar, baixar, verificar, remover ou instalar os modelos de fala
models-help-actions = ações
models-help-list = mostrar cada modelo, e se ele está aqui (o padrão)
models-help-fetch = baixar modelos antes de uma noite sem internet (padrão: os que os jogos usam)
models-help-verify = ler os modelos guardados e baixar de novo os danificados
models-help-remove = apagar modelos guardados
models-help-install = pegar um modelo de uma pasta, num computador sem internet
models-help-folder = os arquivos baixados, ou a cópia de outro computador
