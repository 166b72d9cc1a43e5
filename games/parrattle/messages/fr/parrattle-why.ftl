### French, model-written. The English file has the notes for translators.

parrattle-why-race = Deux perroquets et une bulle : tout le monde crie « parrattle ».
parrattle-why-copy = Un perroquet à bulle répète la dernière annonce, donc il faut { $calls }.
parrattle-why-copy-unknown = Un perroquet à bulle répète la dernière annonce, quelle qu’elle soit.
parrattle-why-parra = Une carte couleur demande une couleur ni interdite ni présente sur l’autre carte, donc il faut { $calls }.
parrattle-why-same-animal = Les deux cartes montrent un { $animal }, donc il faut { $calls }.
parrattle-why-animal-colour = Le { $animal } est { $colour }, donc il faut { $calls }.
parrattle-why-hat-colour = Le { $colour } est interdit et le chapeau est { $hat }, donc il faut { $calls }.
parrattle-why-cluck-same = Le { $colour } est interdit et le chapeau est { $hat } aussi, donc il faut { $calls }.
parrattle-why-cluck-both = Le { $colour } et le { $hat } sont tous deux interdits, donc il faut { $calls }.
parrattle-why-unseen = Seuls les joueurs voient cette carte.
parrattle-why-can-be-right = Je ne vois pas les cartes, et { $call } peut être juste.
parrattle-why-forbidden = Le { $colour } est interdit.
parrattle-why-forbidden-already = Le { $colour } est déjà interdit.
parrattle-why-on-the-other-card = Le { $colour } est sur l’autre carte, donc { $call } ne peut pas être juste.
parrattle-why-no-card = Aucune carte ne rendrait { $call } juste ici.
parrattle-why-no-pair = Il ne peut pas y avoir deux { $animal }s sur la table, donc { $call } n’est pas juste.
parrattle-why-maybe-forbidden = J’ai entendu { $call } : le { $colour } est-il interdit maintenant ?
parrattle-why-card-unheard = Je n’ai pas entendu la carte, alors je ne sais pas : est-ce que { $player } a hésité ?
parrattle-why-maybe-late = L’annonce est peut-être venue trop tard, mais je ne sais pas bien quand la carte a été posée.
parrattle-why-opened = { $player } a ouvert la manche suivante : la table a dû repérer une erreur.
parrattle-why-let-stand = Quelque chose clochait peut-être, mais j’avais trop de doutes pour le dire.
parrattle-why-missed = J’ai manqué l’annonce, et la table a continué.
parrattle-why-stutter = C’était un bégaiement : l’annonce doit sortir d’un coup.
parrattle-why-stalled = L’annonce s’est coincée après « papo ».
parrattle-why-other-word = C’était un autre mot. { $due }
parrattle-why-filler = Il y a eu un « euh » avec l’annonce.
parrattle-why-filler-alone = Il y a eu un « euh », et pas d’annonce à temps.
parrattle-why-dragged = L’annonce a traîné trop longtemps.
parrattle-why-two-clucks = C’étaient deux claquements, et il n’en faut qu’un.
parrattle-why-late =
    L’annonce n’est pas venue en { $limit ->
        [one] { $limit } seconde
       *[other] { $limit } secondes
    }.
parrattle-why-maybe-filler = L’annonce était juste, mais j’ai peut-être entendu un « euh » avant.
parrattle-why-maybe-stutter = L’annonce était juste, mais j’ai peut-être entendu un bégaiement.
parrattle-why-maybe-two-clucks = J’ai peut-être entendu deux claquements au lieu d’un.
parrattle-why-several-voices = J’ai entendu { $call }, mais plusieurs personnes parlaient en même temps.
parrattle-why-no-race = Quelqu’un a crié { $call }, mais il n’y a pas de course.
parrattle-why-maybe-wrong = J’ai peut-être entendu { $call }, mais je n’en suis pas sûr.
parrattle-why-din = La pièce est trop bruyante : j’ai peut-être manqué l’annonce.
parrattle-why-deaf = Le micro n’a donné aucun son : je ne peux pas trancher.
parrattle-why-silent-recording = L’enregistrement n’a pas de son : je ne peux pas trancher.
parrattle-why-unclear = Je n’ai pas compris l’annonce.
parrattle-why-talking-to-me = Quelqu’un me parlait quand le temps s’est écoulé.
parrattle-why-cut-short = Je n’ai entendu aucune annonce, et le tour a fini avant la fin du temps.
parrattle-why-too-soon = J’ai peut-être entendu une annonce avant le départ du chrono.
parrattle-why-who-was-slowest = Tout le monde crie « parrattle » : qui a crié en dernier ?
parrattle-why-nobody-shouted = Je n’ai entendu personne crier « parrattle ».
parrattle-why-slowest =
    { $players } { $count ->
        [one] a
       *[other] ont
    } crié « parrattle » en dernier.
parrattle-why-shouted-in-time = Tu as crié « parrattle » à temps.
parrattle-why-no-shout-in-time =
    Deux perroquets et une bulle : tout le monde crie « parrattle » en { $limit ->
        [one] { $limit } seconde
       *[other] { $limit } secondes
    }.
parrattle-why-table-fair = La table dit que c’était correct.
parrattle-why-table-foul = La table dit que c’était une faute.
parrattle-why-table-pile = La table dit que le tas va à { $players }.
parrattle-why-gap-within = L’annonce est venue dans la limite de { $limit } s.
parrattle-why-gap-within-error = L’annonce est venue à la limite de { $limit } s, à l’erreur de mesure près.
parrattle-why-gap-deaf = Il n’y a aucun son ici : je ne peux pas trancher.
parrattle-why-gap-doubt = Le son après { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s était peut-être l’annonce.
parrattle-why-gap-unclear = L’annonce était floue, et trop près de la limite de { $limit } s pour trancher.
parrattle-why-gap-late = L’annonce est venue après la limite de { $limit } s.
parrattle-why-gap-none = Aucune annonce n’est venue dans la limite de { $limit } s.
parrattle-why-gap-cut-short = Le son s’arrête avant que la limite de { $limit } s soit sûrement passée.
