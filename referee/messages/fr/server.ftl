### French, model-written. The English file has the notes for translators.

server-ready = La table est à l’adresse { $address }
server-how-to-stop = Ctrl+C pour arrêter. La partie s’enregistre au fur et à mesure.
server-one-input = { $name } n’a qu’une entrée. Choisis-en un autre avec --mic, ou retire --mic-per-player.
server-unspecified = Un téléphone ne peut pas ouvrir 0.0.0.0. Donne à --phones-at l’adresse Wi-Fi de cet ordinateur.
server-no-such-port = Le port { $port } n’existe pas. Donnes-en un jusqu’à 65535, ou 0 pour un port libre.
server-port-refused =
    { $taken ->
        [yes] Le port { $port } est occupé, peut-être par une autre table.
       *[no] Le port { $port } n’est pas autorisé.
    } Choisis-en un autre, ou --port 0 pour un port libre.
server-no-phones = Impossible d’accueillir les téléphones sur { $address }. Vérifie que cet ordinateur est sur le Wi-Fi, et réessaie.
server-foreign = La table ne répond qu’à sa propre page. Ouvre { $address }
server-no-length = Une requête doit indiquer sa longueur.
server-too-large = C’est trop gros : la limite est de { NUMBER($limit, useGrouping: 1) } octets.
