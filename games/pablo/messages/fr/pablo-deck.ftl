### French, model-written. The English file has the notes for translators.

pablo-deck-no-room = Un paquet de { $cards } cartes permet au plus { $most } joueurs. Charges-en un plus grand.
pablo-deck-too-small = { $path } : il a { $cards } cartes, et une partie en demande { $least }. Ajoute une ligne par carte.
pablo-deck-none-of-level = Ce paquet n’a aucune carte de niveau « { $level } ». Choisis un autre niveau.
pablo-deck-level-cure = Écris easy, medium, hard ou wild.
pablo-deck-no-level = « { $text } » n’est pas un niveau. { pablo-deck-level-cure }
pablo-deck-long-word = « { $text }… » dépasse { $most } caractères. Écris un mot ou deux.
pablo-deck-no-word = « { $text } » n’est pas un mot. Écris le mot de la carte.
pablo-deck-lost-letter = « { $text } » a perdu une lettre. Corrige-le, et enregistre le fichier en CSV UTF-8.
pablo-deck-unknown = « { $word } » n’est pas dans le paquet. Donne aussi son niveau, comme { $word }:easy.
pablo-deck-misspelt = « { $word } » n’est pas dans le paquet. Tu voulais dire « { $near } » ? Sinon, donne aussi son niveau, comme { $word }:easy.
pablo-deck-many-members = elle liste plus de { $most } membres, le maximum. Raccourcis la liste.
pablo-deck-empty-row = elle n’a pas de mot. Écris-en un sous « word », « en », « de », « fr » ou « pt ».
pablo-deck-too-large = cela fait plus de { $most } cartes, le maximum.
