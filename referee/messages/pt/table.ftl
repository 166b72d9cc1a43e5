### Brazilian Portuguese, model-written. The English file has the notes for translators.

table-settings-not-saved = Não é possível salvar os ajustes em { $folder }: { $cause }.
table-no-mark = Não há marca para mover. Abra o replay de novo.
table-too-many-messages = São mais de { $most } mensagens por segundo. Espere um pouco ou recarregue a página.
table-elsewhere = A mesa está aberta em outra aba.
table-no-such-action = O juiz não conhece essa ação. Recarregue a página.
table-faulty-argument = { $name }: { $fault }.
table-action-failed = Não deu certo, por uma falha do juiz. A partida está guardada.
table-fault = Algo deu errado no juiz ({ $error }). O jogo pode continuar. Se acontecer de novo, rode “referee doctor --report” e nos envie o arquivo.
table-no-seat = Este celular não tem lugar na partida. Peça um ao anfitrião.
table-not-for-a-phone = Um celular só joga pelo próprio lugar. Faça isso na tela da mesa.
table-no-network = Este computador não está numa rede doméstica. Entre no Wi-Fi dos celulares e tente de novo.
table-attention-no-word = Para chamar o juiz, escolha uma ou duas palavras, com até { $most } letras e sem números.
table-attention-short = “{ $word }” é curta demais para uma sala barulhenta. Escolha uma palavra mais longa, como “professor”.
table-attention-like-a-call = “{ $word }” soa muito como “{ $call }”, que se fala nos jogos. Escolha outra palavra.
table-attention-like-a-name = “{ $word }” soa como { $name }, então falar com { $name } pode dar um comando ao juiz.

## A press that does nothing

table-too-late = O jogo já tinha avançado, por isso esse toque não fez nada.
table-paused = A partida está em pausa. Escolha Continuar primeiro.
table-not-now = Não dá para fazer isso agora.

## Joining by phone

table-seat-taken = { $name } já tem um celular. Se for você, peça ao anfitrião para remover o antigo.
table-too-many-phones = Já entraram { $most } celulares, que é o máximo. Peça ao anfitrião para remover um.
table-guest-gone = Esse convidado não está mais esperando.
