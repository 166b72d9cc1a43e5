parrattle-tip-aim = Wer zuerst keine Karten mehr hat, gewinnt. Bist du dran, deck eine Karte auf und sag sie an, bevor der Ring abläuft.
parrattle-tip-deal = Teilt alle Karten verdeckt aus und stellt zwei Figuren in die Mitte. Wer zuerst keine Karten mehr hat, gewinnt.
parrattle-tip-pile = Nach einer falschen Ansage, Stottern oder langem Grübeln kommen beide Stapel unter deine Karten, und du beginnst neu.
parrattle-tip-swap = Nach einer Farbkarte ist die angesagte Farbe verboten. Wer sie angesagt hat, wählt, welche der zwei Figuren rausgeht.
parrattle-tip-hint = Ein Tipp, { $player }. { $hint }
parrattle-tip-forbidden = Lass dir Zeit, und sag nie { $colours }. Schau dann auf den Hut.
