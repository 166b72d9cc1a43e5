### Brazilian Portuguese, model-written. The English file has the notes for translators.

stored-damaged = { $path } está danificado. Apague-o ou restaure uma cópia.
stored-newer = { $path } é de um Referee mais novo (formato { $found }, não { $known }). Atualize o Referee para abri-lo.
stored-unwritten =
    Não é possível gravar { $path }: { $cause }. { $full ->
        [yes] Libere espaço ou salve em outro disco.
       *[no] Dê outro nome.
    }
