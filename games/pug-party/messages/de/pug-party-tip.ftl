pug-party-tip-hint = Ein Tipp, { $player }. { $hint }
pug-party-tip-fits = Du brauchst: { $need }, oder eine Bildkarte. Hast du beides nicht, nimm den Stapel auf.
pug-party-tip-rule =
    { $rule ->
        [deal] Alle bekommen drei verdeckte Karten, darauf drei offene, und drei auf die Hand. Der Rest ist das Deck.
        [aim] Werde deine Hand los, dann die offenen Karten und dann die verdeckten. Wer zuletzt noch Karten hat, verliert.
        [say] Eröffne den Stapel mit irgendeiner Handkarte und sag, welche es ist, damit ich folgen kann.
        [tap] Eröffne den Stapel mit irgendeiner Handkarte. Tipp sie an und leg sie, oder sag einfach, welche es ist.
       *[numbers] Leg dieselbe Zahl wie oben auf dem Stapel oder eine höhere. Gleiche Karten dürfen zusammen.
        [pick-up] Passt keine deiner Karten, nimm den ganzen Stapel auf. Wer dann dran ist, beginnt einen neuen.
        [specials] Die drei Bildkarten passen auf alles. Heb sie auf, bis du nicht weiterkommst.
        [draw] Zieh nach deinem Zug vom Deck, bis du drei Karten hast.
        [poop] Der Haufen passt auf alles. Danach geht jede Karte, und es geht wieder aufwärts.
        [megapug] Der MegaPug passt auf alles und nimmt den ganzen Stapel aus dem Spiel. Wer ihn legt, ist noch einmal dran.
        [breakdancer] Der BreakDancer passt auf alles und dreht die Richtung von aufwärts nach abwärts oder zurück. Die Zahl darunter gilt weiter.
        [burn] Vier gleiche obenauf verbrennen den Stapel. Wer die vierte legt, ist noch einmal dran.
        [up] Sind Hand und Deck leer, spiel deine offenen Karten, eine nach der anderen.
        [blind] Zuletzt kommen die verdeckten Karten. Dreh eine blind um. Passt sie nicht, kommt sie mit dem Stapel auf deine Hand.
        [out] Wer keine Karten mehr hat, ist durch. Die anderen spielen weiter, bis nur noch einer Karten hat.
    }
