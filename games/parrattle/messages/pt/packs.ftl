### Brazilian Portuguese, model-written. The English file has the notes for translators.

packs-help = listar, adicionar, exportar ou apagar pacotes de treino
packs-help-add = copiar esta pasta ou este zip para a lista
packs-help-lost = montar um pacote com as jogadas que alguém perdeu
packs-help-export = gravar um pacote num novo zip
packs-line = { $pack }  { $title } (exercícios: { $prompts }, vozes: { $voices })
packs-faulty-line = { $pack }  { $problem }
packs-missing = { $path }: esse pacote não existe. Indique uma pasta com { $sheet }, ou o zip dela.
packs-unreadable = Não é possível ler { $path }: { $cause }.
packs-no-sheet = { $path }: não contém { $sheet }. Salve os exercícios com esse nome.
packs-count = { $path }: tem { $count } exercícios. Ponha de 1 a { $most }, um por linha.
packs-damaged-manifest = { $path } está danificado. Escreva as linhas version = { $version } e title = "…".
packs-no-call = “{ $text }” não é uma resposta. As respostas são { $calls }.
packs-card-cure = Escreva uma carta como “blue tiger red hat”.
packs-forbidden-cure = Todo exercício precisa das duas cores proibidas, como “red+green”.
packs-leads-outside = “{ $name }” aponta para fora do pacote. Ponha o arquivo no pacote e indique-o a partir dali.
packs-no-file = o pacote não tem o arquivo “{ $name }”. Acrescente-o ou esvazie a célula.
packs-cut-sound = { $path }: está danificado ou cortado. Grave ou copie de novo.
packs-long-sound = { $path }: dura mais de { $seconds } segundos. Corte até sobrar só o exercício.
packs-silent-sound = { $path }: está mudo. Grave de novo.
packs-starter = Pacote inicial
packs-unknown = Não existe o pacote “{ $pack }”. Escolha um na lista de pacotes.
packs-incomplete = Um pacote precisa de um nome e de pelo menos um exercício.
packs-too-much-sound = O pacote tem mais de { $minutes } minutos de áudio. Divida em pacotes menores.
packs-unsaved = Não é possível salvar o pacote em { $folder }: { $cause }.
packs-starter-stays = O pacote inicial faz parte do Referee e não pode ser apagado.
packs-undeleted = Não é possível apagar o pacote “{ $pack }”: { $cause }.
