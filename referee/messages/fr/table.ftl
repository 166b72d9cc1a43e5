### French, model-written. The English file has the notes for translators.

table-settings-not-saved = Impossible d’enregistrer les réglages dans { $folder } : { $cause }.
table-no-mark = Il n’y a pas de repère à déplacer. Rouvre le replay.
table-too-many-messages = Cela fait plus de { $most } messages par seconde. Attends un peu, ou recharge la page.
table-elsewhere = La table est ouverte dans un autre onglet.
table-no-such-action = L’arbitre ne connaît pas cette action. Recharge la page.
table-faulty-argument = { $name } : { $fault }.
table-action-failed = Cela n’a pas marché, à cause d’une erreur de l’arbitre. La partie est conservée.
table-fault = Un problème est survenu dans l’arbitre ({ $error }). La partie peut continuer. Si cela recommence, lance « referee doctor --report » et envoie-nous le fichier.
table-no-seat = Ce téléphone n’a pas de place dans la partie. Demandes-en une à l’hôte.
table-not-for-a-phone = Un téléphone ne joue que pour sa place. Fais-le sur l’écran de la table.
table-no-network = Cet ordinateur n’est pas sur un réseau domestique. Rejoins le Wi-Fi des téléphones, et réessaie.
table-attention-no-word = Pour appeler l’arbitre, choisis un ou deux mots, de { $most } lettres au plus et sans chiffres.
table-attention-short = « { $word } » est trop court pour une pièce bruyante. Choisis un mot plus long, comme « capitaine ».
table-attention-like-a-call = « { $word } » ressemble trop à « { $call } », qui se dit dans les jeux. Choisis un autre mot.
table-attention-like-a-name = « { $word } » ressemble à { $name } : parler à { $name } risque de donner un ordre à l’arbitre.

## A press that does nothing

table-too-late = Le jeu avait déjà avancé, cet appui n’a donc rien fait.
table-paused = La partie est en pause. Choisis d’abord Continuer.
table-not-now = Ce n’est pas possible pour l’instant.

## Joining by phone

table-seat-taken = { $name } a déjà un téléphone. Si c’est toi, demande à l’hôte de retirer l’ancien.
table-too-many-phones = { $most } téléphones sont déjà là, c’est le maximum. Demande à l’hôte d’en retirer un.
table-guest-gone = Cet invité n’attend plus.
