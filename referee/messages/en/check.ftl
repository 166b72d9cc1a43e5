check-help = check the microphone and the room, in ten seconds
check-inputs = check N microphones, one for each player
check-json = one JSON object for each finding
check-listening = Listening with { $name }. Ctrl+C skips the check.
check-stopped = The microphone { $name } stopped during the check. Plug it in, and check again.

## The texts of these two begin in the same column.

check-finding =
    { $ok ->
        [yes] ok{"   "}{ $text }
       *[no] FIX{"  "}{ $text }
    }
check-cure = {"     "}{ $cure }
