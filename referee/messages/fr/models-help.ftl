### French, model-written. The English file has the notes for translators.

models-help-command = lister, télécharger, vérifier, supprimer ou installer les modèles vocaux
models-help-actions = actions
models-help-list = afficher chaque modèle, et s’il est présent (par défaut)
models-help-fetch = télécharger des modèles avant une soirée sans réseau (par défaut : ceux des jeux)
models-help-verify = relire les modèles stockés, et retélécharger ceux qui sont endommagés
models-help-remove = supprimer des modèles stockés
models-help-install = prendre un modèle dans un dossier, sur une machine sans réseau
models-help-folder = ses fichiers téléchargés, ou la copie d’une autre machine
