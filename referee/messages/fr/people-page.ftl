people-page-title = Joueurs
people-page-none = Personne n’a encore joué.
people-page-seat = À table
people-page-edit = Modifier
people-page-card = Couleur, langue et âge : place { $seat }
people-page-mark =
    { $young ->
        [yes] Jeune enfant
       *[no] A ses propres règles
    }
people-page-name = Nom
people-page-rename = Renommer
people-page-colours = Couleur
people-page-colour =
    { $colour ->
        [coral] corail
        [sky] bleu ciel
        [lemon] citron
        [mint] menthe
        [orchid] lilas
        [tan] sable
        [rose] rose
       *[slate] ardoise
    }
people-page-language = Joue en
people-page-young = Jeune enfant
people-page-young-text = Deux fois plus de temps, pas de faute pour un bégaiement ou un euh, et un conseil à voix haute après une erreur.
people-page-own-rules = Ce joueur a aussi ses propres règles, sous Règles maison.
people-page-delete = Supprimer ce joueur
people-page-delete-ask = Supprimer { $player } ?
people-page-delete-text = Ses règles, progrès, voix, packs et points disparaîtront pour de bon, avec l’audio de ses parties. Les parties avec d’autres restent, sans son nom.
people-page-delete-yes = Supprimer
