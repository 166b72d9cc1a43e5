### German, model-written. The English file has the notes for translators.

server-ready = Der Tisch steht unter { $address }
server-how-to-stop = Mit Strg+C beendest du ihn. Das Spiel wird laufend gespeichert.
server-one-input = { $name } hat nur einen Eingang. Wähle mit --mic ein anderes Gerät oder lass --mic-per-player weg.
server-unspecified = Ein Handy kann 0.0.0.0 nicht öffnen. Gib bei --phones-at die WLAN-Adresse dieses Computers an.
server-no-such-port = Port { $port } gibt es nicht. Gib einen bis 65535 an, oder 0 für einen freien.
server-port-refused =
    { $taken ->
        [yes] Port { $port } ist belegt, vielleicht von einem anderen Tisch.
       *[no] Port { $port } darf nicht verwendet werden.
    } Wähle einen anderen, oder --port 0 für einen freien.
server-no-phones = Unter { $address } können keine Handys mitspielen. Prüfe, ob dieser Computer im WLAN ist, und versuch es noch einmal.
server-foreign = Der Tisch antwortet nur seiner eigenen Seite. Öffne { $address }
server-no-length = Eine Anfrage muss ihre Länge angeben.
server-too-large = Das ist zu groß: Die Grenze liegt bei { NUMBER($limit, useGrouping: 1) } Bytes.
