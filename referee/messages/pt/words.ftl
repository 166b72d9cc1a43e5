### Brazilian Portuguese, model-written. The English file has the notes for translators.

words-unreadable = Não é possível ler { $path } como arquivo de palavras: { $cause }. Ele precisa ser TOML, salvo em UTF-8.
words-faulty-entry = { $path }: “{ $entry }” não cabe num arquivo de palavras, ou está no formato errado. Compare com words.en.toml.
words-no-such-event = { $path }: o jogo não tem “{ $entry }”. Mantenha os nomes em inglês à esquerda de cada “=”.
words-newer = { $path } é para um Referee mais novo. Atualize o Referee para usá-lo.

words-own-damaged = { $path } está danificado, então as palavras de vocês não valem. Conserte o arquivo, ou apague para começar de novo.
words-own-too-many = Dê no máximo { $most } palavras, separadas por vírgulas.
words-own-no-word = Não dá para ouvir “{ $text }”. Escreva como se fala, com no máximo { $most } letras.
words-own-taken = “{ $word }” já quer dizer outra coisa neste jogo. Escolha outra palavra.
words-own-unknown = “{ $word }” não tem palavra que possa ser mudada.
words-own-alike = “{ $word }” soa muito parecido com “{ $other }”. Testem as duas antes de jogar.
