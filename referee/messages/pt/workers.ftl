### Brazilian Portuguese, model-written. The English file has the notes for translators.

workers-unexpected = Algo deu errado ({ $cause }). Tente de novo ou reabra o juiz.
