### French, model-written. The English file has the notes for translators.

packs-help = lister, ajouter, exporter ou supprimer des packs d’entraînement
packs-help-add = copier ce dossier ou ce zip dans la liste
packs-help-lost = faire un pack des tours qu’un joueur a perdus
packs-help-export = écrire un pack dans un nouveau zip
packs-line = { $pack }  { $title } (exercices : { $prompts }, voix : { $voices })
packs-faulty-line = { $pack }  { $problem }
packs-missing = { $path } : ce pack n’existe pas. Indique un dossier contenant { $sheet }, ou son zip.
packs-unreadable = Impossible de lire { $path } : { $cause }.
packs-no-sheet = { $path } : il ne contient pas { $sheet }. Enregistre les exercices sous ce nom.
packs-count =
    { $path } : il a { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }. Mets-en de 1 à { $most }, un par ligne.
packs-damaged-manifest = { $path } est endommagé. Écris les lignes version = { $version } et title = "…".
packs-no-call = « { $text } » n’est pas une annonce. Les annonces sont { $calls }.
packs-card-cure = Écris une carte comme « blue tiger red hat ».
packs-forbidden-cure = Chaque exercice demande ses deux couleurs interdites, comme « red+green ».
packs-leads-outside = « { $name } » mène hors du pack. Mets le fichier dans le pack, et nomme-le à partir de là.
packs-no-file = le pack n’a pas de fichier « { $name } ». Ajoute-le, ou vide la cellule.
packs-cut-sound = { $path } : il est endommagé ou tronqué. Enregistre-le ou copie-le à nouveau.
packs-long-sound = { $path } : il dure plus de { $seconds } secondes. Réduis-le à l’exercice.
packs-silent-sound = { $path } : il est muet. Enregistre-le à nouveau.
packs-starter = Pack de départ
packs-unknown = Il n’y a pas de pack « { $pack } ». Choisis-en un dans la liste.
packs-incomplete = Un pack demande un nom et au moins un exercice.
packs-too-much-sound = Le pack a plus de { $minutes } minutes de son. Découpe-le en packs plus petits.
packs-unsaved = Impossible d’enregistrer le pack dans { $folder } : { $cause }.
packs-starter-stays = Le pack de départ fait partie de Referee, et ne peut pas être supprimé.
packs-undeleted = Impossible de supprimer le pack « { $pack } » : { $cause }.
