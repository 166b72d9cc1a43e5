### Brazilian Portuguese, model-written. The English file has the notes for translators.

match-paused = Pausa: { $cause }.
match-cause-asked = a mesa pediu
match-cause-aside = continuem quando todos estiverem prontos
match-cause-resumed = a partida foi reaberta
match-cause-unseen = a mesa saiu da tela
match-cause-deserted = ninguém está respondendo
match-cause-no-sound = o microfone não capta som nenhum
match-cause-mute = o microfone não capta som nenhum. Veja se ele está conectado, permitido e fora do mudo
match-cue = { $headline }: { $reason }
match-say-undone = Desfeito.
match-say-paused = Jogo pausado.
match-say-fault = Jogo pausado
match-say-cause = { $cause }.
match-no-such-action = O juiz não pode fazer isso: este jogo não tem a ação “{ $name }”.
match-faulty-action = O juiz não pode fazer isso: { $fault }.
match-unknown = Não existe a partida “{ $id }”. Escolha uma na lista de partidas.
match-unknown-game = A partida { $id } é do jogo “{ $game }”, que não está instalado aqui. Comece uma nova partida.
match-in-use = A partida { $id } está em andamento. Feche-a lá primeiro.
match-damaged = A partida { $id } está danificada. Comece uma nova partida.
match-damaged-file = { $path } está danificado. Apague a partida ou restaure uma cópia.
match-too-large = { $path } tem mais de { $megabytes } MB, grande demais para uma partida. Apague-o.
match-unreadable = Não é possível ler { $path }: { $cause }.
match-not-deleted = Não é possível apagar a partida { $id }: { $cause }.
match-not-saved = Esta partida não está sendo salva em { $folder }: { $cause }.
