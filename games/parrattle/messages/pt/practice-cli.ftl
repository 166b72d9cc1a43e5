### Brazilian Portuguese, model-written. The English file has the notes for translators.

practice-cli-help = aprender e treinar Parrattle por conta própria, ou corrigir respostas gravadas
practice-cli-pack = uma pasta ou um zip, ou um dos de `referee packs` (padrão: starter)
practice-cli-answers = corrigir 1.wav, 2.wav…: um para cada exercício
practice-cli-lesson = fazer esta lição, ou a próxima
practice-cli-opponents = jogar contra 1 a 3 vozes gravadas
practice-cli-only = treinar só a regra desta lição
practice-cli-cards = o tamanho de uma série (padrão: 15)
practice-cli-pace = o tempo normal de um adversário (padrão: 1.3)
practice-cli-player = de quem é o progresso (padrão: quem treinou por último)
practice-cli-rule = uma regra da casa, como limit=5
practice-cli-seed = fixa as cartas
practice-cli-pace-alone = --pace é o ritmo dos adversários. Acrescente --opponents ou defina o tempo com --rule limit=SEGUNDOS.
