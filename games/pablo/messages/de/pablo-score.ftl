### German, model-written. The English file has the notes for translators.

pablo-score-model = das Modell für Lieder
pablo-score-heard = Gehört: { $words }
pablo-score-heard-nothing = Gehört: keine Wörter
pablo-score-met =
    { $met ->
        [yes] ja
        [no] nein
       *[unsure] unsicher
    }
pablo-score-word = „{ $word }“
pablo-score-word-at = „{ $word }“ bei { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
pablo-score-points = Punkte: { $sure }
pablo-score-points-or = Punkte: { $sure }, oder { $hoped }, wenn die unsicheren Karten zählen
pablo-score-one-song = Gib entweder eine Aufnahme oder --lyrics an, nicht beides. Siehe `referee score --help`.
pablo-score-card-count = --cards nennt { $count } Karten. Gib 1 bis { $most } an, etwa amor,lua:medium.
pablo-score-faulty-card = --cards: { $problem }
pablo-score-long-lyrics = --lyrics ist länger als { $most } Zeichen. Gib nur an, was gesungen wurde.
pablo-score-long-recording = { $path }: Die Aufnahme ist länger als { $minutes } Minuten. Schneide das eine Lied heraus.
