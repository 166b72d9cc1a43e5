server-ready = The table is at { $address }
server-how-to-stop = Press Ctrl+C to stop. The game is saved as it goes.
server-one-input = { $name } has one input. Choose another with --mic, or drop --mic-per-player.
server-unspecified = A phone cannot open 0.0.0.0. Give --phones-at this computer's address on the Wi-Fi.
server-no-such-port = There is no port { $port }. Give one up to 65535, or 0 for any free one.
server-port-refused =
    { $taken ->
        [yes] Port { $port } is in use, perhaps by another table.
       *[no] Port { $port } may not be used.
    } Choose another, or give --port 0 for any free one.
server-no-phones = Phones cannot be served at { $address }. Check that this computer is on the Wi-Fi, and try again.
server-foreign = The table answers only its own page. Open { $address }
server-no-length = A request must state its length.
server-too-large = That is too large: the limit is { NUMBER($limit, useGrouping: 1) } bytes.
