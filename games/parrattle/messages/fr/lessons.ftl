### French, model-written. The English file has the notes for translators.

lessons-heading = Leçon { $number } sur { $count }
lessons-try = Essayer
lessons-title =
    { $rule ->
       *[animal-colour] Les couleurs
        [hat-colour] Couleurs interdites
        [cluck] Le claquement
        [same-animal] Animaux identiques
        [copy] La bulle
        [parra] Papo-couleurs
        [race] La course
    }
lessons-text =
    { $rule ->
       *[animal-colour] Les cartes vont tour à tour sur deux tas. Quand la tienne arrive, dis la couleur de l’animal, sans « euh ».
        [hat-colour] Les deux pions montrent des couleurs interdites. Si l’animal en a une, annonce la couleur de son chapeau.
        [cluck] Si les couleurs de l’animal et du chapeau sont interdites, ne dis rien : claque la langue, une seule fois.
        [same-animal] Si les deux tas montrent le même animal, oublie les couleurs et nomme-le : perroquet, gorille ou tigre.
        [copy] Un perroquet à bulle répète l’annonce d’avant, même interdite. Écoute-la, et dis pareil.
        [parra] Sur une carte couleur, dis « papo » et une couleur ni interdite ni présente sur l’autre carte.
        [race] Deux perroquets, dont un à bulle : tout le monde crie, et le dernier à commencer ramasse le tas.
    }
lessons-example = { $text } Ici : { $calls }.
lessons-name = { $number } ({ $rule })
lessons-unknown = Il n’y a pas de leçon « { $name } ». Choisis parmi { $names }.
