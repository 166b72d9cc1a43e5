### Brazilian Portuguese, model-written. The English file has the notes for translators.

words-unreadable = Não é possível ler { $path } como arquivo de palavras: { $cause }. Ele precisa ser TOML, salvo em UTF-8.
words-faulty-entry = { $path }: “{ $entry }” não cabe num arquivo de palavras, ou está no formato errado. Compare com words.en.toml.
words-no-such-event = { $path }: o jogo não tem “{ $entry }”. Mantenha os nomes em inglês à esquerda de cada “=”.
words-newer = { $path } é para um Referee mais novo. Atualize o Referee para usá-lo.
