parrattle-tip-aim = Le premier à n’avoir plus de cartes gagne. À ton tour, retourne une carte, et annonce-la avant la fin de l’anneau.
parrattle-tip-deal = Partagez toutes les cartes face cachée, et placez deux pions au milieu. Le premier à n’avoir plus de cartes gagne.
parrattle-tip-pile = Après une erreur, un bégaiement ou un long silence, tu mets les deux tas sous tes cartes, et tu relances.
parrattle-tip-swap = Après une carte couleur, la couleur annoncée devient interdite. Son joueur choisit lequel des deux pions sort.
parrattle-tip-hint = Un conseil, { $player }. { $hint }
parrattle-tip-forbidden = Prends ton temps, et ne dis jamais { $colours }. Regarde plutôt le chapeau.
