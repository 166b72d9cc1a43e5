### French, model-written. The English file has the notes for translators.

pablo-why-sung = « { $word } » a été chanté.
pablo-why-sung-as = « { $word } » a été chanté, sous la forme « { $heard } ».
pablo-why-missing = Rien dans la chanson ne répond à « { $word } ».
pablo-why-passed = Personne n’a chanté la carte.
pablo-why-was-it-sung = « { $word } » a-t-il été chanté ? { $doubt }
pablo-why-all-the-same = { $why } A-t-il été chanté quand même ?
pablo-why-unnamed = Le mot de la carte a-t-il été chanté ? Nomme la carte, et l’arbitre pourra vérifier.
pablo-why-no-word = Le mot de la carte a-t-il été chanté ? Il n’a pas été nommé.
pablo-why-question =
    { $fault ->
        [token] Y avait-il un bruit de bouche dans la chanson ?
       *[not-the-lyric] Étaient-ce les vraies paroles ?
    }
pablo-why-stopped = La partie s’est arrêtée pendant la chanson : l’arbitre l’a peut-être manqué.
pablo-why-shared = L’arbitre a entendu « { $heard } » une fois, et deux cartes en ont besoin.
pablo-why-alike = L’arbitre a entendu quelque chose comme « { $heard } », sans en être sûr.
pablo-why-no-list = L’arbitre n’a pas de liste pour ce joker.
pablo-why-one-language = L’arbitre ne le connaît que dans une langue.
pablo-why-unsure = L’arbitre n’est pas sûr.
pablo-why-no-singing = L’arbitre n’a pas entendu chanter.
pablo-why-no-microphone = L’arbitre n’a pas de micro.
pablo-why-no-model = Le modèle des chansons n’était pas prêt.
pablo-why-no-sound = L’arbitre n’a plus le son de la chanson.
pablo-why-failed = L’écoute a échoué ({ $cause }).
pablo-why-no-memory = mémoire insuffisante
pablo-why-arbiter = { $arbiter } dit que { $answer }.
pablo-why-table = La table dit que { $answer }.
pablo-why-stands =
    { $fault ->
        [not-sung] le mot a été chanté
        [token] le jeton était mérité
       *[not-the-lyric] les paroles sont les bonnes
    }
pablo-why-falls =
    { $fault ->
        [not-sung] le mot n’a pas été chanté
        [token] le jeton n’était pas mérité
       *[not-the-lyric] la chanson ne dit pas cela
    }
pablo-why-hasty =
    { $sung ->
        [yes] le mot a été chanté
       *[no] le mot n’a pas été chanté
    }
