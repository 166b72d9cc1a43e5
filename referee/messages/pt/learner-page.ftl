learner-page-title = Treino
learner-page-leave = Sair do treino
learner-page-who = Quem está treinando?
learner-page-another-name = Outro nome
learner-page-me = Sou eu
learner-page-learn = Aprender
learner-page-learn-text = Uma regra de cada vez.
learner-page-learnt = aprendida
learner-page-progress = Progresso
learner-page-back = Voltar ao treino
learner-page-next-lesson = Próxima lição
learner-page-pause = Pausa
learner-page-cards-done = { $done } de { $count } cartas feitas
learner-page-out-of = { $count } de { $total }
learner-page-right = certas
learner-page-usual-time = tempo normal
learner-page-fastest = mais rápida
learner-page-records = Recorde pessoal: { $records }
learner-page-record = { $label } { $figure }
learner-page-progress-of = Progresso: { $player }
learner-page-no-progress = Faça uma lição ou uma série, e seus gráficos aparecem aqui.
learner-page-seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
learner-page-percent = { $percent }%
learner-page-streak = { $count } seguidas
learner-page-best =
    { $kind ->
        [fastest] resposta mais rápida
        [sitting] melhor sessão
       *[streak] maior sequência
    }
learner-page-weakest = ponto fraco
learner-page-time-by-sitting = Tempo de reação, por sessão
learner-page-right-by-sitting = Respostas certas, por sessão
learner-page-time-by-rule = Tempo de reação, por regra
learner-page-right-by-rule = Respostas certas, por regra
learner-page-point = { $label }: { $value }
learner-page-export-progress = Exportar como CSV
learner-page-delete = Apagar
learner-page-forget = Apagar este progresso?
learner-page-forget-text = Todas as respostas de { $player } neste jogo somem para sempre.
learner-page-start-drill = Começar uma série
learner-page-start-game = Começar uma partida
learner-page-as = como { $player }
learner-page-next =
    { $phase ->
        [intro] Começar
        [paused] Continuar
       *[other] Próxima
    }
learner-page-hear-again = Ouvir de novo
learner-page-overrule = Estava certo
