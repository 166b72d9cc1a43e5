### Brazilian Portuguese, model-written. The English file has the notes for translators.

pablo-deck-no-room = Um baralho de { $cards } cartas comporta no máximo { $most } jogadores. Carregue um maior.
pablo-deck-too-small = { $path }: tem { $cards } cartas, e uma partida precisa de { $least }. Acrescente uma linha para cada.
pablo-deck-none-of-level = Este baralho não tem cartas do nível “{ $level }”. Escolha outro nível.
pablo-deck-level-cure = Escreva easy, medium, hard ou wild.
pablo-deck-no-level = “{ $text }” não é um nível. { pablo-deck-level-cure }
pablo-deck-long-word = “{ $text }…” passa de { $most } caracteres. Escreva uma ou duas palavras.
pablo-deck-no-word = “{ $text }” não é uma palavra. Escreva a palavra da carta.
pablo-deck-lost-letter = “{ $text }” perdeu uma letra. Corrija e salve o arquivo como CSV UTF-8.
pablo-deck-unknown = “{ $word }” não está no baralho. Informe também o nível, como { $word }:easy.
pablo-deck-misspelt = “{ $word }” não está no baralho. Você quis dizer “{ $near }”? Se não, informe também o nível, como { $word }:easy.
pablo-deck-many-members = ela lista mais de { $most } membros, que é o máximo. Encurte a lista.
pablo-deck-empty-row = ela não tem palavra. Escreva uma em “word”, “en”, “de”, “fr” ou “pt”.
pablo-deck-too-large = isso dá mais de { $most } cartas, que é o máximo.
