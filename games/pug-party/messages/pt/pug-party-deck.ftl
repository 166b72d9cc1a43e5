### Brazilian Portuguese, model-written. The English file has the notes for translators.

pug-party-deck-too-small = { $path }: tem { $count } cartas, e dois jogadores precisam de { $least }. Liste cada carta em “card”, com a quantidade em “count”.
pug-party-deck-no-card = “{ $text }” não é uma carta. As cartas são de 1 a 10, Poop, MegaPug e BreakDancer.
pug-party-deck-no-count = “{ $text }” não é uma quantidade. Escreva quantas dessa carta existem, como 4.
pug-party-deck-twice = a carta “{ $card }” aparece duas vezes. Use uma linha só, com o total.
pug-party-deck-too-large = isso dá mais de { $most } cartas, que é o máximo. Confira as quantidades.
pug-party-deck-card-needed = Diga qual é a carta, como 7 ou MegaPug.
pug-party-deck-count-needed = Escreva quantas dessa carta existem.
