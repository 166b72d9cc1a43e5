### Brazilian Portuguese, model-written. The English file has the notes for translators.

folders-not-plain = A biblioteca de fala não consegue abrir { $path }, porque o Windows só lhe passa caminhos com letras de A a Z, e este disco não guarda nomes curtos. Mova para uma pasta como C:\Referee. Para um modelo baixado, indique essa pasta em REFEREE_CACHE.
