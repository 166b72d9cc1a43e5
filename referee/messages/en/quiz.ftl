quiz-right =
    { $slow ->
        [yes] Right, but be quicker
       *[no] Right!
    }
quiz-paused = Paused
quiz-paused-because = { CAPITAL($cause) }.
quiz-cause-asked = carry on when you are ready
quiz-done = Done!
quiz-wrong = Not quite
quiz-doubt = I did not catch that. Say it again, or tap it.
quiz-overruled = I must have misheard.
