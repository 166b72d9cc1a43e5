### French, model-written. The English file has the notes for translators.

files-missing = ce fichier n’existe pas. Vérifie son nom et son dossier.
files-forbidden = sa lecture est interdite. Vérifie ses autorisations.
files-folder = c’est un dossier. Indique un enregistrement qui s’y trouve.
files-empty = le fichier est vide. Enregistre-le ou copie-le à nouveau.
files-damaged = il est endommagé, ou ce n’est pas un enregistrement. Utilise un fichier WAV, FLAC, OGG, MP3 ou M4A, ou une vidéo.
files-no-index = il est endommagé, ou coupé avant son index, sans lequel rien ne peut le lire. Recopie-le depuis l’appareil qui l’a enregistré.
files-no-track = il n’a pas de piste son. Utilise un fichier WAV, FLAC, OGG, MP3 ou M4A, ou une vidéo.
files-no-sound = il ne contient aucun son. Enregistre-le à nouveau.
files-ends-before = il se termine avant { $moment } s. Indique un moment plus tôt.
files-past-limits = il a { $channels } canaux à { $rate } Hz, alors que les limites sont de { $most } canaux et de { $lowest } à { $highest } Hz. Exporte-le à nouveau.
files-zeros = Ce n’est que du silence numérique : le micro était coupé, ou n’était pas autorisé.
files-end-missing = L’enregistrement est tronqué : la fin du fichier manque.
files-cut-short = L’enregistrement est tronqué : il reste { NUMBER($found, minimumFractionDigits: 1, maximumFractionDigits: 1) } s sur { NUMBER($stated, minimumFractionDigits: 1, maximumFractionDigits: 1) } s.
files-damage = Une partie est endommagée ou coupée. Le reste a été écouté.
files-jump = Son horloge saute à { NUMBER($at, minimumFractionDigits: 1, maximumFractionDigits: 1) } s. Le son est considéré comme continu : les temps suivants peuvent différer de ceux d’un lecteur vidéo.
files-unheard =
    Le son manque ou est en désordre de { NUMBER($start, minimumFractionDigits: 2, maximumFractionDigits: 2) } s à { NUMBER($end, minimumFractionDigits: 2, maximumFractionDigits: 2) } s{ $more ->
        [0] { "" }
        [one] , et à un autre endroit
       *[other] , et à { $more } autres endroits
    }. Une annonce a pu s’y perdre.
files-turn-unheard = Il manque du son à ce tour dans l’enregistrement : je ne peux pas trancher.
files-unwritten = le son n’a pas pu être écrit : { $cause }
