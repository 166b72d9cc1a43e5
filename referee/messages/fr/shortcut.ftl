### French, model-written. The English file has the notes for translators.

shortcut-made = Créé : { $path }
shortcut-in-cache = Ce Referee tourne depuis un cache, comme avec uvx : son icône cesserait de marcher une fois le cache vidé. Installe-le avec `uv tool install`, et lance `referee shortcut` depuis là.
shortcut-cannot-write = Impossible de placer l’icône dans { $folder } : { $cause }.
shortcut-about = Un arbitre de jeux de cartes d’ambiance, qui écoute
shortcut-microphone = Referee écoute les annonces des joueurs. Aucun son ne quitte cet ordinateur.
shortcut-network = Referee affiche les cartes de chaque joueur sur son téléphone.
