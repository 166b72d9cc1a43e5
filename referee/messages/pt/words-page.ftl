### Brazilian Portuguese, model-written. The English file has the notes for translators.

words-page-title = Nossas próprias palavras
words-page-open = Acrescentar ou mudar uma palavra
words-page-intro = Mude uma palavra ou acrescente outras, separadas por vírgulas. Esvazie um campo para voltar à palavra de sempre.
words-page-game = Jogo
words-page-language = Idioma
words-page-ways = O que dizemos para “{ $word }”
words-page-heard =
    { $state ->
        [sure] Ouvi a palavra que está marcada.
        [unsure] Talvez tenha sido a palavra marcada. Fale de novo, ou escreva como ela soa.
        [other] Não foi nenhuma destas palavras.
        [deaf] Dá para testar as palavras quando o microfone estiver ligado.
        [playing] Dá para testar as palavras quando não houver partida em andamento.
       *[waiting] Fale uma palavra para testar.
    }
