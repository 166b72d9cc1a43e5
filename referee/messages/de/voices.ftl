### German, model-written. The English file has the notes for translators.

voices-help = die gespeicherten Stimmabdrücke auflisten oder löschen
voices-help-delete = die Stimmabdrücke dieser Personen löschen
voices-line =
    { $name }: { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    } und { $clucks } Schnalzer
voices-none = Auf diesem Computer ist keine Stimme gespeichert.
voices-not-kept = Für { $name } ist keine Stimme gespeichert. `referee voices` listet die gespeicherten auf.
voices-not-changed = Die gespeicherten Stimmen in { $folder } ließen sich nicht ändern: { $cause }
