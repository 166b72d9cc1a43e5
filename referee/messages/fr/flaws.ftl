### French, model-written. The English file has the notes for translators.

flaws-rate = Le son n’est échantillonné qu’à { $khz } kHz, comme avec un casque : annonces et claquements s’entendent moins bien. Le micro de l’ordinateur vaut mieux.
flaws-numbers = Certains échantillons ne sont pas des nombres (NaN ou infinis) et comptent comme du silence.
flaws-clipping = Le son sature : il est trop fort pour le micro. Baisse son niveau.
flaws-channel = Le canal { $channel } est muet : il est ignoré.
flaws-polarity = Un canal était inversé et a été remis à l’endroit.
flaws-din = À partir de { $seconds } s environ, la pièce est presque aussi bruyante que les joueurs : aucune hésitation n’y est sanctionnée. Enregistre plus près de la table, ou loin du bruit.
