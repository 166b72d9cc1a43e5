## The shell

page-name = Referee
# This is not text, but the language tag by which dates are written.
page-locale = en-GB
page-no-script = The table needs JavaScript. In a terminal, try “referee play”.
page-language = The page’s language
page-done = Done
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
page-phone-no-script = Your hand needs JavaScript.
page-phone-connecting = Finding your seat…
page-phone-no-seat = This code has no seat
page-phone-no-seat-text = Scan or type the code, which is under Phones on the table’s screen.
page-phone-no-game = You are in. This phone will join the next game that you have a seat in.
page-phone-lost = Looking for the table…
page-phone-lost-text = Your cards are safe. Check the Wi-Fi, and that phones are switched on at the table.
page-phone-elsewhere = Your hand is open somewhere else
page-phone-elsewhere-text = If that is not you, ask the host to remove the phone, and join again.

## The microphone

page-microphone-level = Microphone level
page-microphone-listening = Listening
page-microphone-loading = Loading
page-microphone-download = Download
page-microphone-getting-ready = Getting ready to listen…
page-microphone-fetching = Fetching the speech model: { $done } of { $total } MB. Until then, tap your calls.
page-microphone-tap = Tap your calls.

## The first screen

page-home-game = Game
page-home-players = Who is playing? Go clockwise.
page-home-player = Player { $seat }
page-home-remove = Remove player { $seat }
page-home-add = Add a player
# What a seat is called until somebody types a name. No two may be the same.
page-home-seat =
    { $seat ->
        [1] North
        [2] East
        [3] South
        [4] West
        [5] Fifth
        [6] Sixth
        [7] Seventh
        [8] Eighth
       *[other] { page-home-player }
    }
page-home-mode = Which cards?
page-home-dealt-text = The referee deals.
page-home-real = Our real cards
page-home-real-text = The referee listens.
page-home-start = Start the game

## House rules

page-rules = House rules
page-rules-everyone = Everyone
page-rules-same = same
page-rules-for-everyone = { $rule }: everyone
page-rules-for-player = { $rule }: { $player }
page-rules-usual = Use the usual rules

## Past matches

page-matches = Past matches
page-matches-none = No matches yet.
page-matches-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
page-matches-won = { $started } · { page-matches-turns } · { $winner } won
page-matches-unfinished = { $started } · { page-matches-turns } · unfinished
page-matches-open = Open
page-matches-carry-on = Carry on
page-matches-delete = Delete this match
page-matches-delete-ask = Delete this match?
page-matches-delete-text = Its record and its sound will be gone for good.
page-matches-delete-yes = Delete

## Settings

page-settings = Settings
page-settings-pace = Cards on the screen turn
page-settings-pace-value =
    { $seconds ->
        [4] Slowly
        [2] Briskly
        [1] Wildly
       *[0] On a key or a tap
    }
page-settings-voice = What the referee says
page-settings-voice-value =
    { $voice ->
        [off] Nothing
        [sounds] Sounds only
        [brief] Who takes the pile
       *[full] Who, and why
    }
page-settings-attention = The word that calls the referee
page-settings-attention-text = Every spoken command starts with it, as in “{ $referee }, undo”.
page-settings-sound = What sound is kept
page-settings-keep-sound = Keep the sound of rulings in new matches
page-settings-kept =
    Only the few seconds around each ruling, and the songs in a singing game, are ever kept, on this computer, for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. Deleting a match deletes its sound. Nothing is sent anywhere.

## The sound check

page-check = Sound check
page-check-intro = Put the laptop where it will stand, and sit where you will play. It takes ten seconds.
page-check-not-ready = The referee is still getting ready to listen.
page-check-begin = Begin
page-check-step = Step { $number } of { $of }
page-check-again = Check again

## Phones, at the table

page-phones = Phones
page-phones-switch = Let phones on this Wi-Fi join
page-phones-network = Network
page-phones-code = { $player }’s code
page-phones-joined = Joined
page-phones-absent = No phone
page-phones-on = Scan the code with the phone’s camera. Nothing opens? Join the laptop’s Wi-Fi, and let the referee through its firewall.
page-phones-off = Until this is on, no other device can reach the referee. Each phone is sent only its own cards.
page-phones-play = Play

## A game's table

page-undo = Undo
page-pause = Pause
page-go-on = Go on
page-paused = Paused
page-paused-text = { CAPITAL($cause) }.
# A spoken command, without the word "referee".
page-command =
    { $command ->
        [undo] undo
        [pause] pause
        [replay] replay
        [fair] fair
        [foul] foul
        [next] next
        [go-on] go on
       *[other] a command
    }

## Leaving

page-leave = Save and leave
page-leave-anyway = Leave anyway
page-quit = Quit
page-quit-referee = Quit Referee
page-quit-anyway = Quit anyway
page-unsaved = The latest turns are not saved
page-unsaved-text = Make room on the disk, and try again. If you go without that, those turns are lost.
page-closed = Referee has been closed
page-closed-text = You can close this tab. If you start Referee again, this page will carry on.
page-fault-dismiss = Dismiss

## A replay

page-replay-play = Play
page-replay-press-play = Press Play to hear it.
page-replay-unplayable = The browser would not play the sound.
page-replay-slowly = Slowly
page-replay-earlier = Card earlier
page-replay-later = Card later
page-replay-save = Save the picture
page-replay-file = photo-finish
page-replay-saved-title = { $gap } · { $title }
page-replay-not-kept = No sound was kept for this.
page-replay-waveform = The waveform
page-replay-waveform-of = The waveform: { $gap }
page-replay-race = The race
page-replay-verdict =
    { $verdict ->
        [fair] Fair. { $why }
        [foul] Foul. { $why }
       *[unsure] Not sure. { $why }
    }
page-replay-origin =
    { $mark ->
        [screen] The clock started when the card was on the screen.
        [sound] The clock started at the card’s sound. If that was something else, drag the mark.
        [guess] I did not hear the card, so its moment is a guess. Drag the mark.
       *[table] The card’s moment is your own. Drag the mark, and I rule again.
    }

## A replay's picture

page-picture-gap = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
page-picture-about = About { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
page-picture-behind =
    { $exact ->
        [yes] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s behind
       *[no] { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s behind ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }
page-picture-shout = { $player } { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
page-picture-no-call = No call
page-picture-no-sound = No sound was kept
page-picture-tick = { $seconds } s
page-picture-limit = Limit { $seconds } s
page-picture-mark =
    { $mark ->
        [screen] Card
        [guess] ◂ Card? ▸
       *[other] ◂ Card ▸
    }
page-picture-sound =
    { $kind ->
        [filler] um…
        [stutter] stutter
        [other] talk
        [referee] the referee
        [noise] noise
        [swap] { $said } out
        [command] { $referee } { $said }
       *[call] { $said }
    }
page-picture-doubted = { $sound }?

page-voices = Voices
page-voices-intro = I learn each player's voice as you play. A hello gives me a start, but you can do without.
page-voices-private = A voice print is a row of numbers, with no sound in it. I forget it when I stop, unless its player chooses to keep it on this computer.
page-voices-state =
    { $state ->
        [kept] Kept on this computer
        [known] Known until I stop
       *[unknown] Not known yet
    }
page-voices-hello = Say hello
page-voices-keep = Keep
page-voices-delete = Delete
page-voices-words = { $player }, say some colours from your seat, one at a time.
page-voices-clucks = Now cluck your tongue, { $player }.
page-voices-to-go = { $count } more
page-voices-stop = Stop

## Teaching a game

page-home-coached = Teach us
page-help-set-up = The set-up and the deal
page-help-coach = Play with a coach, who explains each rule as it comes up
page-coach-ready = I will explain each rule when it first comes up.
page-coach-stop = Stop coaching

## Joining with the table's code

page-phones-table-code = The table’s code
page-phones-or-type = Or open { $address } and type
page-phones-own = Own code
page-phones-asleep = Phone asleep or away
page-phones-remove = Remove
page-phones-knock = A phone asks to be { $player }
page-phones-let-in = Let in
page-phones-refuse = Refuse
page-phone-welcome = Join the table
page-phone-barred = Too many tries
page-phone-barred-text = Wait a minute, and try the code again.
page-phone-code = The code
page-phone-name = Your name
page-phone-join = Join
page-phone-door =
    { $state ->
        [asked] Asking the host…
        [refused] Not this time
       *[open] Who are you?
    }
page-phone-door-text =
    { $state ->
        [asked] The host lets you in on the table’s screen.
        [refused] The host did not let this phone in. Scan the code to ask again.
       *[open] Type your name, or pick a free seat.
    }
page-phone-watch = { $game } is on. It needs no phone with real cards.

## More about past matches, drops and replays

page-matches-kind =
    { $game } · { $mode ->
        [real] real cards
       *[dealt] dealt cards
    }
page-matches-filter = Whose matches
page-matches-everybody = Everybody
page-no-drop = No file can be dropped here. Close this first.
