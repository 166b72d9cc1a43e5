### French, model-written. The English file has the notes for translators.

practice-cli-help = apprendre Parrattle et s’entraîner en solo, ou noter des réponses enregistrées
practice-cli-pack = un dossier ou un zip, ou l’un de `referee packs` (par défaut : starter)
practice-cli-answers = noter 1.wav, 2.wav… : un par exercice
practice-cli-lesson = suivre cette leçon, ou la suivante
practice-cli-opponents = jouer contre 1 à 3 voix enregistrées
practice-cli-only = ne travailler que la règle de cette leçon
practice-cli-cards = la longueur d’une série (par défaut : 15)
practice-cli-pace = le temps habituel d’un adversaire (par défaut : 1.3)
practice-cli-player = à qui sont les progrès (par défaut : qui s’est entraîné en dernier)
practice-cli-rule = une règle maison, comme limit=5
practice-cli-seed = fixe les cartes
practice-cli-pace-alone = --pace est le rythme des adversaires. Ajoute --opponents, ou règle le temps avec --rule limit=SECONDES.
