### French, model-written. The English file has the notes for translators.

soundcheck-step-quiet = Silence, tout le monde, un instant.
soundcheck-step-call = Depuis la place la plus éloignée, annonce : bleu, jaune, rouge !
soundcheck-step-cluck = Maintenant, claque trois fois la langue.
soundcheck-loud-enough = Les annonces sont assez fortes ({ $level } dB).
soundcheck-quiet-enough = La pièce est assez calme.
soundcheck-nothing-clips = Rien ne sature.
soundcheck-clucks =
    Les claquements passent ({ $count ->
        [one] { $count } entendu
       *[other] { $count } entendus
    }).
soundcheck-silence = Le micro ne donne que du silence.
soundcheck-silence-cure = Réactive-le, ou { $permission }, ou choisis-en un autre avec --mic.
soundcheck-no-call = Aucune annonce ne s’est détachée du bruit de la pièce.
soundcheck-no-call-cure = Annonce quand on te le demande. Si c’est fait, calme la pièce, rapproche-toi, ou choisis un autre micro avec --mic.
soundcheck-faint = Les annonces sont faibles ({ $level } dB).
soundcheck-faint-cure = Monte le niveau d’entrée dans les réglages de son du système, ou rapproche l’ordinateur.
soundcheck-noisy = La pièce est bruyante : les annonces ne la dépassent que de { $margin } dB.
soundcheck-noisy-cure = Baisse la musique et les ventilateurs, ou éloigne-en l’ordinateur et rapproche-le des joueurs.
soundcheck-clips = Les annonces sont trop fortes pour le micro, et saturent.
soundcheck-clips-cure = Baisse le niveau d’entrée dans les réglages de son du système, ou éloigne l’ordinateur.
soundcheck-filter = Un filtre antibruit de cet ordinateur supprime les claquements.
soundcheck-filter-cure = Désactive la réduction de bruit de ce micro : Mode micro > Standard sur Mac, Améliorations audio > Désactivé sous Windows, ainsi que tout programme comme Krisp ou NoiseTorch.
soundcheck-no-cluck = Aucun claquement n’est passé. Si tu as bien claqué la langue, un filtre antibruit le supprime peut-être.
soundcheck-no-cluck-cure = Claque plus fort, et refais le test. { soundcheck-filter-cure }
soundcheck-dead =
    { $count ->
        [one] Le micro { $numbers } ne donne aucun son.
       *[other] Les micros { $numbers } ne donnent aucun son.
    }
soundcheck-dead-cure = Vérifie le câble, l’interrupteur et le niveau.
soundcheck-channel-cure = Vous pouvez jouer ainsi. Si ce n’est pas un micro à un seul canal, vérifie son câble.
soundcheck-rate-cure = Choisis un autre micro avec --mic.
