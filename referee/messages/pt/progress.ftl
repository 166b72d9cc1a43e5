### Brazilian Portuguese, model-written. The English file has the notes for translators.

progress-help = mostrar ou exportar o progresso de cada jogador no treino
progress-help-player = só o deste jogador
progress-help-csv = gravar todas as respostas num novo arquivo CSV
progress-help-forget = apagar o progresso de --player, em todos os jogos
progress-forget-whom = --forget apaga o progresso de um jogador. Diga qual com --player.
progress-unknown-player = “{ $name }” não treinou. `referee progress` mostra quem treinou.
progress-nobody = Ninguém treinou ainda. `referee practice --lesson` começa a primeira lição.
progress-unsaved = O progresso não está sendo salvo em { $folder }: { $cause }.
progress-in-use = está em uso
progress-unreadable = Não é possível ler { $path }: { $cause }.
progress-best =
    { $kind ->
        [fastest] resposta mais rápida { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
        [sitting] melhor sessão { NUMBER($best, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
       *[streak] { $best } certas seguidas
    }
progress-tally =
    { $right ->
        [1] { $right } certa
       *[other] { $right } certas
    } de { $answers }{ $seconds ->
        [0] { "" }
       *[other] , normalmente em { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
    }.
progress-player = { $player }: { $tally }
progress-seconds-trend = Segundos por sessão  { $trend }
progress-right-trend = Certas por sessão    { $trend }
progress-column =
    { $name ->
       *[rule] Regra
        [answers] Respostas
        [right] Certas
        [seconds] Segundos
    }
progress-bests = Recordes pessoais: { $bests }.
progress-no-bests = nenhum ainda
progress-weakest = Regra mais fraca: { $title }.
progress-drill-it = Treine-a com `{ $command }`.
