quiz-right =
    { $slow ->
        [yes] Juste, mais va plus vite
       *[no] Juste !
    }
quiz-paused = En pause
quiz-paused-because = { CAPITAL($cause) }.
quiz-cause-asked = reprends quand tu veux
quiz-done = Terminé !
quiz-wrong = Pas tout à fait
quiz-doubt = Je n’ai pas compris. Redis-le, ou touche la réponse.
quiz-overruled = J’ai dû mal entendre.
