quiz-right =
    { $slow ->
        [yes] Certo, mas fale mais rápido
       *[no] Certo!
    }
quiz-paused = Pausado
quiz-paused-because = { CAPITAL($cause) }.
quiz-cause-asked = continue quando quiser
quiz-done = Pronto!
quiz-wrong = Não foi isso
quiz-doubt = Não entendi. Diga de novo ou toque na resposta.
quiz-overruled = Devo ter ouvido errado.
