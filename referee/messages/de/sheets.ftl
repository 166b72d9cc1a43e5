### German, model-written. The English file has the notes for translators.

sheets-in-row = { $path }, Zeile { $row }: { $problem }
sheets-unreadable = { $cause }. Prüfe Namen und Ordner.
sheets-large = Die Datei ist größer als { $megabytes } MB. Teile sie in kleinere Tabellen auf.
sheets-empty = Die Datei ist leer. Sie braucht eine Kopfzeile und eine Zeile pro Eintrag.
sheets-no-header = Keine Kopfzeile hat eine Spalte „{ $key }“. Die Spalten heißen { $columns }.
sheets-other-workbook = Diese Arbeitsmappe hat ein Passwort oder ein unlesbares Format. Speichere sie als CSV, .xlsx oder .ods.
sheets-damaged-workbook = Diese Arbeitsmappe ist beschädigt oder hat ein Passwort. Speichere sie neu oder als CSV.
sheets-unpacks-large = Diese Arbeitsmappe ist entpackt größer als { $megabytes } MB. Kopiere die Tabelle in eine eigene Mappe.
sheets-too-wide = Die Blätter dieser Arbeitsmappe umfassen über { NUMBER($most, useGrouping: 1) } Zellen. Such eine verirrte Zelle weit weg von der Tabelle oder kopiere die Tabelle in eine eigene Mappe.
sheets-two-columns = Es gibt zwei Spalten „{ $name }“. Benenne eine um oder entferne sie.
sheets-misspelt-column = Eine Spalte „{ $name }“ gibt es nicht. Nenn sie „{ $column }“ oder ganz anders.
sheets-too-many = Eine Tabelle hat höchstens { NUMBER($rows, useGrouping: 1) } Zeilen und { NUMBER($columns, useGrouping: 1) } Spalten. Teile sie auf.
sheets-more-cells = Sie hat mehr Zellen als die Kopfzeile. Setz eine Zelle, die „{ $separator }“ enthält, in Anführungszeichen.
sheets-open-quote = Eine Zelle hört nicht auf. Such ein Anführungszeichen, das nie geschlossen wird.
sheets-empty-cell = Die Spalte „{ $column }“ ist leer. { $cure }
sheets-no-time = „{ $text }“ ist keine Zeit. Schreib Sekunden wie 83.5 oder Minuten und Sekunden wie 1:23.5.
sheets-days = „{ $text }“ sieht aus wie { $seconds } s, die eine Tabellenkalkulation als Bruchteil eines Tages gespeichert hat. Formatiere die Spalte „{ $column }“ als Zeit, etwa mm:ss,00, und speichere neu.
