### German, model-written. The English file has the notes for translators.

soundcheck-step-quiet = Seid alle einen Moment still.
soundcheck-step-call = Ruf vom entferntesten Platz aus: blau, gelb, rot!
soundcheck-step-cluck = Jetzt schnalz dreimal mit der Zunge.
soundcheck-loud-enough = Die Ansagen sind laut genug ({ $level } dB).
soundcheck-quiet-enough = Der Raum ist leise genug.
soundcheck-nothing-clips = Nichts übersteuert.
soundcheck-clucks = Schnalzer kommen an ({ $count } gehört).
soundcheck-silence = Das Mikrofon liefert nur Stille.
soundcheck-silence-cure = Heb die Stummschaltung auf oder { $permission }, oder wähle mit --mic ein anderes.
soundcheck-no-call = Keine Ansage hob sich vom Raum ab.
soundcheck-no-call-cure = Ruf, wenn du dazu aufgefordert wirst. Hast du das getan, sorg für Ruhe, komm näher oder wähle mit --mic ein anderes Mikrofon.
soundcheck-faint = Die Ansagen sind leise ({ $level } dB).
soundcheck-faint-cure = Erhöhe den Eingangspegel in den Toneinstellungen des Systems oder stell den Laptop näher.
soundcheck-noisy = Der Raum ist laut: Die Ansagen liegen nur { $margin } dB darüber.
soundcheck-noisy-cure = Stell Musik und Ventilatoren leiser oder rück den Laptop weg davon und näher zu euch.
soundcheck-clips = Die Ansagen sind zu laut für das Mikrofon und übersteuern.
soundcheck-clips-cure = Senke den Eingangspegel in den Toneinstellungen des Systems oder stell den Laptop weiter weg.
soundcheck-filter = Ein Geräuschfilter auf diesem Computer entfernt Schnalzer.
soundcheck-filter-cure = Schalte die Geräuschunterdrückung für dieses Mikrofon aus: am Mac Mikrofonmodus > Standard, unter Windows Audioverbesserungen > Aus, dazu Programme wie Krisp oder NoiseTorch.
soundcheck-no-cluck = Kein Schnalzer kam an. Falls du geschnalzt hast, entfernt ihn vielleicht ein Geräuschfilter.
soundcheck-no-cluck-cure = Schnalz lauter und prüfe noch einmal. { soundcheck-filter-cure }
soundcheck-dead =
    { $count ->
        [one] Mikrofon { $numbers } liefert keinen Ton.
       *[other] Die Mikrofone { $numbers } liefern keinen Ton.
    }
soundcheck-dead-cure = Prüfe Kabel, Schalter und Pegel.
soundcheck-channel-cure = So könnt ihr spielen. Wenn es kein einkanaliges Mikrofon ist, prüfe das Kabel.
soundcheck-rate-cure = Wähle mit --mic ein anderes Mikrofon.
