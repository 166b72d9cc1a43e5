### French, model-written. The English file has the notes for translators.

sound-no-portaudio = PortAudio n’est pas installé. Installe-le avec `sudo apt install libportaudio2`, ou à la façon de ton système.
sound-no-device = Aucun { sound-role } trouvé. Branches-en un, et relance.
sound-no-match =
    { $several ->
        [yes] Plus d’un { sound-role } correspond
       *[no] Aucun { sound-role } ne correspond
    } à « { $wish } ». { $cure }
sound-role =
    { $role ->
        [microphone] micro
       *[loudspeaker] haut-parleur
    }
sound-device = { $number } ({ $name })
sound-choose = Choisis par numéro : { $choices }.
sound-plug-in = Branches-en un.
sound-permission =
    { $system ->
        [darwin] autorise Referee ou le terminal dans Réglages Système > Confidentialité et sécurité > Microphone
        [win32] autorise les applications de bureau dans Paramètres > Confidentialité et sécurité > Microphone
       *[other] choisis la bonne entrée dans les réglages de son du système
    }
sound-name-none = pas de micro
sound-name-feed = un flux
sound-no-microphone = Il n’y a pas de micro.
sound-awaited = Aucun micro trouvé. Branches-en un, l’arbitre le trouvera.
sound-getting-ready = L’arbitre se prépare à écouter.
sound-few-inputs =
    { $name } a { $inputs ->
        [one] une entrée
       *[other] { $inputs } entrées
    }, et il y a { $players } joueurs. Choisis-en un autre avec --mic, ou partagez un seul micro.
sound-would-not-open = Le micro { $name } ne s’est pas ouvert. Ferme les autres programmes qui l’utilisent, ou { $permission }.
sound-stopped = Le micro { $name } s’est arrêté. Rebranche-le, l’arbitre le trouvera.
sound-mute = Le micro ne donne aucun son. Réactive-le, ou { $permission }.
sound-din = La pièce est presque aussi bruyante que vous : je demande au lieu de sanctionner une hésitation. Rapprochez l’ordinateur, ou baissez le bruit.
sound-hearing-failed = L’écoute a échoué ({ $cause }). Réessaie, ou relance l’arbitre ; la partie est conservée.
sound-break-came-on = le micro vient de s’allumer
sound-break-dropped = le micro a perdu du son
sound-break-hearing-failed = l’écoute a échoué
sound-break-mute = le micro ne donne aucun son. Réactive-le, ou { $permission }
sound-break-overrun = l’ordinateur n’a pas pu suivre
sound-break-slept = l’ordinateur s’est mis en veille
sound-break-stopped = le micro s’est arrêté
sound-no-loudspeaker = Aucun haut-parleur trouvé : l’arbitre reste muet.
sound-player-failed = Le haut-parleur n’a pas répondu.
sound-would-not-play = Le haut-parleur { $name } ne joue rien. Vérifie les réglages de son du système.
sound-no-piper = L’arbitre n’a pas de voix, car Piper n’est pas installé. Installe Referee avec son extra `voice`.
sound-no-voice = L’arbitre n’a pas de voix : { $cause }
sound-piper-stopped =
    { $explained ->
        [yes] Piper s’est arrêté ({ $cause }).
       *[no] Piper s’est arrêté.
    } On peut jouer sans lui.
