### Brazilian Portuguese, model-written. The English file has the notes for translators.

check-help = testar o microfone e a sala, em dez segundos
check-inputs = testar N microfones, um por jogador
check-json = um objeto JSON para cada resultado
check-listening = Ouvindo com { $name }. Ctrl+C pula o teste.
check-stopped = O microfone { $name } parou durante o teste. Conecte-o e teste de novo.
check-finding =
    { $ok ->
        [yes] ok{ "   " }{ $text }
       *[no] ERRO{ " " }{ $text }
    }
check-cure = { "     " }{ $cure }
