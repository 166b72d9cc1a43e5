### French, model-written. The English file has the notes for translators.

folders-not-plain = La bibliothèque vocale ne peut pas ouvrir { $path }, car Windows ne lui transmet que des chemins en lettres de A à Z, et ce disque ne garde pas de noms courts. Déplace-le dans un dossier comme C:\Referee. Pour un modèle téléchargé, indique ce dossier dans REFEREE_CACHE.
