## A game in the terminal

play-north = North
play-south = South
# What is typed to stop.
play-quit = quit
play-pace = The pace is from 0 to { $most } seconds, not { $pace }.
play-nothing-to-resume = There is no such unfinished match with dealt cards. `referee matches` lists them.
play-help =
    { $manual ->
        [yes] Enter turns a card. You can also type fair, foul, undo, pause or quit.
       *[no] You can also type fair, foul, undo, pause or quit.
    }
play-hint-paused = Press Enter, or say "{ $referee } go on".
play-does-nothing = That does nothing just now.
play-stopped = Stopped. `referee play --resume` goes on from here.
play-unsaved-ask = Make room and type quit to save it, or type quit now to lose the latest turns.
play-unsaved-lost = The latest turns are lost.
