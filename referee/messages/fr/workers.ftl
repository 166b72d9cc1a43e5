### French, model-written. The English file has the notes for translators.

workers-unexpected = Un problème est survenu ({ $cause }). Réessaie, ou relance l’arbitre.
