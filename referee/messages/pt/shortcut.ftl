### Brazilian Portuguese, model-written. The English file has the notes for translators.

shortcut-made = Criado: { $path }
shortcut-in-cache = Este Referee roda de um cache, como no uvx, e o ícone pararia de funcionar quando o cache fosse limpo. Instale com `uv tool install` e rode `referee shortcut` de lá.
shortcut-cannot-write = Não é possível pôr o ícone em { $folder }: { $cause }.
shortcut-about = Um juiz de jogos de cartas de festa, que escuta
shortcut-microphone = O Referee ouve o que os jogadores falam. Nenhum som sai deste computador.
shortcut-network = O Referee mostra as cartas de cada jogador no próprio celular.
