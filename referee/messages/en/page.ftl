## The shell

page-close = Close
page-cancel = Cancel
page-try-again = Try again
page-key-escape = Esc
page-key-space = Space
page-key-enter = Enter
page-not-running = The referee is not running.
page-stopped = The referee has stopped.
page-connecting = Setting the table…
page-lost = The referee has stopped
page-lost-text = The game is saved. Start the referee again, and this page will carry on.
page-elsewhere = The table is open in another tab
page-elsewhere-text = Only one tab can show the game. You can close this one, or bring the game here.
page-play-here = Play here

## A phone

page-phone-title = Your hand · Referee
page-phone-connecting = Finding your seat…
page-phone-no-seat = This code has no seat
page-phone-no-seat-text = Scan your own code, under Phones on the table’s screen.
page-phone-no-game = No game is on
page-phone-no-game-text = Your cards will be here when the table deals.
page-phone-lost = Looking for the table…
page-phone-lost-text = Your cards are safe. Check the Wi-Fi, and that phones are switched on at the table.
page-phone-elsewhere = Your hand is open somewhere else
page-phone-elsewhere-text = If that is not you, ask the table for a new code.

## The microphone

page-microphone-level = Microphone level
page-microphone-listening = Listening
page-microphone-loading = Loading
page-microphone-download = Download
page-microphone-getting-ready = Getting ready to listen…
page-microphone-fetching = Fetching the speech model: { $done } of { $total } MB. Until then, tap your calls.
page-microphone-tap = Tap your calls.
