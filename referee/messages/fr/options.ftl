### French, model-written. The English file has the notes for translators.

options-engine = le moteur de reconnaissance (par défaut : { $default })
options-model = prendre son modèle ici, sans rien télécharger
options-mic = le micro, par son numéro ou une partie de son nom
options-mic-per-player = l’entrée n de --mic est celle du joueur n, pour chronométrer une course
options-no-mic = ne pas écouter : les annonces se font au clavier ou à l’écran
options-speaker = le haut-parleur, par son numéro ou une partie de son nom
options-announce = ce que l’arbitre dit à voix haute
options-mic-off = Le micro est désactivé par --no-mic.
options-speech-model = le modèle vocal
options-progress =
    { $fetching ->
        [yes] Je télécharge { $title }, une seule fois
       *[no] Je prépare { $title }
    }
