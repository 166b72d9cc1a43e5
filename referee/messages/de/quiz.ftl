quiz-right =
    { $slow ->
        [yes] Richtig, aber das geht schneller
       *[no] Richtig!
    }
quiz-paused = Pause
quiz-paused-because = { CAPITAL($cause) }.
quiz-cause-asked = mach weiter, wenn du bereit bist
quiz-done = Geschafft!
quiz-wrong = Nicht ganz
quiz-doubt = Das habe ich nicht verstanden. Sag es noch einmal oder tipp es an.
quiz-overruled = Dann habe ich mich verhört.
