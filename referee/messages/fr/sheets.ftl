### French, model-written. The English file has the notes for translators.

sheets-in-row = { $path }, ligne { $row } : { $problem }
sheets-unreadable = { $cause }. Vérifie son nom et son dossier.
sheets-large = il dépasse { $megabytes } Mo. Découpe-le en tableaux plus petits.
sheets-empty = le fichier est vide. Il lui faut une ligne d’en-tête et une ligne par entrée.
sheets-no-header = aucun en-tête n’a de colonne « { $key } ». Les colonnes sont { $columns }.
sheets-other-workbook = ce classeur a un mot de passe, ou un format illisible. Enregistre-le en CSV, .xlsx ou .ods.
sheets-damaged-workbook = ce classeur est endommagé, ou a un mot de passe. Enregistre-le en CSV, ou à nouveau.
sheets-unpacks-large = ce classeur dépasse { $megabytes } Mo une fois décompressé. Copie le tableau dans un classeur à part.
sheets-too-wide = les feuilles de ce classeur couvrent plus de { NUMBER($most, useGrouping: 1) } cellules. Cherche une cellule égarée loin du tableau, ou copie le tableau dans un classeur à part.
sheets-two-columns = il y a deux colonnes « { $name } ». Renomme ou supprime l’une d’elles.
sheets-misspelt-column = la colonne « { $name } » n’existe pas. Appelle-la « { $column } », ou tout autrement.
sheets-too-many = un tableau a au plus { NUMBER($rows, useGrouping: 1) } lignes et { NUMBER($columns, useGrouping: 1) } colonnes. Découpe-le.
sheets-more-cells = elle a plus de cellules que l’en-tête. Mets entre guillemets toute cellule qui contient « { $separator } ».
sheets-open-quote = une cellule n’en finit pas. Cherche un guillemet jamais refermé.
sheets-empty-cell = la colonne « { $column } » est vide. { $cure }
sheets-no-time = « { $text } » n’est pas un temps. Écris des secondes comme 83.5, ou des minutes et secondes comme 1:23.5.
sheets-days = « { $text } » ressemble à { $seconds } s qu’un tableur a enregistrées en fraction de jour. Mets la colonne « { $column } » au format heure, comme mm:ss,00, et enregistre à nouveau.
