### German, model-written. The English file has the notes for translators.

workers-unexpected = Etwas ist schiefgegangen ({ $cause }). Versuch es noch einmal oder starte den Schiri neu.
