## The table's answers to its page

table-settings-not-saved = The settings cannot be saved in { $folder }: { $cause }.
table-no-mark = There is no mark to move. Open the replay again.
table-too-many-messages = That is over { $most } messages a second. Wait a moment, or reload the page.
table-elsewhere = The table is open in another tab.
table-no-such-action = The referee does not know that action. Reload the page.
table-faulty-argument = { $name }: { $fault }.
table-action-failed = That did not work, because of a fault in the referee. The game is kept.
table-fault = Something went wrong inside the referee ({ $error }). Play can go on. If it happens again, run “referee doctor --report” and send us the file.
table-no-seat = This phone has no seat in the game. Ask the host for one.
table-not-for-a-phone = A phone can only play its own seat. Do that on the table's screen.
table-no-network = This computer is not on a home network. Join the phones' Wi-Fi, and try again.
table-attention-no-word = To call the referee, choose one or two words, with at most { $most } letters and no digits.
table-attention-short = “{ $word }” is too short to be heard in a noisy room. Choose a longer word, such as “umpire”.
table-attention-like-a-call = “{ $word }” sounds too like “{ $call }”, which is said in the games. Choose another word.
table-attention-like-a-name = “{ $word }” sounds like { $name }, so talking to { $name } may give the referee a command.

## A press that does nothing

table-too-late = The game had moved on, so that press did nothing.
table-paused = The game is paused. Choose Go on first.
table-not-now = That cannot be done just now.

## Joining by phone

table-seat-taken = { $name } has a phone already. If that is you, ask the host to remove the old one.
table-too-many-phones = { $most } phones have joined, which is the most. Ask the host to remove one.
table-guest-gone = That guest is no longer waiting.
