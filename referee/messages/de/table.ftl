### German, model-written. The English file has the notes for translators.

table-settings-not-saved = Die Einstellungen lassen sich nicht in { $folder } speichern: { $cause }.
table-no-mark = Es gibt keine Marke zum Verschieben. Öffne die Wiederholung noch einmal.
table-too-many-messages = Das sind über { $most } Nachrichten pro Sekunde. Warte kurz oder lade die Seite neu.
table-elsewhere = Der Tisch ist in einem anderen Tab offen.
table-no-such-action = Diese Aktion kennt der Schiri nicht. Lade die Seite neu.
table-faulty-argument = { $name }: { $fault }.
table-action-failed = Das hat wegen eines Fehlers im Schiri nicht geklappt. Das Spiel bleibt erhalten.
table-fault = Im Schiri ist etwas schiefgegangen ({ $error }). Ihr könnt weiterspielen. Passiert es wieder, führe „referee doctor --report“ aus und schick uns die Datei.
table-no-seat = Dieses Handy hat keinen Platz im Spiel. Frag am Tisch nach einem.
table-not-for-a-phone = Ein Handy spielt nur für den eigenen Platz. Mach das am Tisch.
table-no-network = Dieser Computer ist in keinem Heimnetz. Geh ins WLAN der Handys und versuch es noch einmal.
table-attention-no-word = Wähle für den Schiri ein oder zwei Wörter mit höchstens { $most } Buchstaben und ohne Ziffern.
table-attention-short = „{ $word }“ ist zu kurz für einen lauten Raum. Wähle ein längeres Wort, etwa „Spielleiter“.
table-attention-like-a-call = „{ $word }“ klingt zu sehr nach „{ $call }“, das in den Spielen vorkommt. Wähle ein anderes Wort.
table-attention-like-a-name = „{ $word }“ klingt wie { $name }. Wer mit { $name } spricht, gibt dem Schiri also vielleicht einen Befehl.

## A press that does nothing

table-too-late = Das Spiel war schon weiter, darum hat das nichts bewirkt.
table-paused = Das Spiel ist pausiert. Wähl zuerst Weiter.
table-not-now = Das geht gerade nicht.

## Joining by phone

table-seat-taken = { $name } hat schon ein Handy. Wenn du das bist, lass das alte am Tisch entfernen.
table-too-many-phones = Es sind schon { $most } Handys dabei, mehr gehen nicht. Lass am Tisch eines entfernen.
table-guest-gone = Dieser Gast wartet nicht mehr.
