### German, model-written. The English file has the notes for translators.

flaws-rate = Der Ton hat nur { $khz } kHz, wie bei einem Headset, daher sind Ansagen und Schnalzer schwerer zu hören. Das eingebaute Mikrofon ist besser.
flaws-numbers = Einige Abtastwerte sind keine Zahlen (NaN oder unendlich) und gelten als Stille.
flaws-clipping = Der Ton übersteuert: Er ist zu laut für das Mikrofon. Stell den Pegel niedriger.
flaws-channel = Kanal { $channel } ist stumm und wird ausgelassen.
flaws-polarity = Ein Kanal ist verpolt und wurde umgedreht.
flaws-din = Ab etwa { $seconds } s ist der Raum fast so laut wie die Spielenden, deshalb wird dort kein Zögern geahndet. Nimm näher am Tisch oder weiter weg vom Lärm auf.
