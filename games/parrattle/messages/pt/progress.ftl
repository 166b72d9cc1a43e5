### Brazilian Portuguese, model-written. The English file has the notes for translators.

progress-help = mostrar ou exportar o progresso de cada jogador no treino
progress-help-player = só o deste jogador
progress-help-csv = gravar todas as respostas num novo arquivo CSV
progress-help-forget = apagar o progresso de --player
progress-forget-whom = --forget apaga o progresso de um jogador. Diga qual com --player.
progress-unknown-player = “{ $name }” não treinou. `referee progress` mostra quem treinou.
progress-nobody = Ninguém treinou ainda. `referee practice --lesson` começa a primeira lição.
progress-unsaved = O progresso não está sendo salvo em { $folder }: { $cause }.
progress-in-use = está em uso
progress-unreadable = Não é possível ler { $path }: { $cause }.
