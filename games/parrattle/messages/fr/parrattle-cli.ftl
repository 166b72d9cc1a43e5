### French, model-written. The English file has the notes for translators.

parrattle-cli-turns = Pour Parrattle, il a les colonnes card et forbidden, plus time (avec AUDIO) ou said.
parrattle-cli-demo = arbitrer un court enregistrement fourni avec le programme
parrattle-cli-demo-intro = North et East, deux voix de synthèse, jouent à Parrattle en anglais. L’arbitre connaît les cartes, et écoute.
parrattle-cli-demo-folder = L’enregistrement et sa liste de tours sont dans { $folder }
parrattle-cli-demo-next = Pour jouer toi-même, lance `referee`.
parrattle-cli-dispute = chronométrer l’attente avant une annonce, dans un mémo vocal ou une vidéo
parrattle-cli-dispute-audio = WAV, FLAC, OGG, MP3, M4A ou une vidéo
parrattle-cli-dispute-from = le moment où la carte a été montrée, comme 83.5 ou 1:23.5 ; sinon, chaque écart entre deux annonces est listé
parrattle-cli-dispute-limit = le temps accordé (par défaut : { $usual })
parrattle-cli-follow = arbitrer un enregistrement de Parrattle avec de vraies cartes, comme le ferait la table en direct
parrattle-cli-follow-forbidden = les deux couleurs interdites au départ
