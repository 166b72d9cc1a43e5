sheets-in-row = { $path }, row { $row }: { $problem }

## Why a table is refused. Each follows the file's name and a colon.

sheets-unreadable = { $cause }. Check its name and folder.
sheets-large = it is over { $megabytes } MB. Split it into smaller tables.
sheets-empty = the file is empty. It needs a header row and a row for each entry.
sheets-no-header = no header row has a column "{ $key }". The columns are { $columns }.
sheets-other-workbook = this workbook has a password, or is of a kind that cannot be read. Save it as CSV, .xlsx or .ods.
sheets-damaged-workbook = this workbook is damaged, or has a password. Save it as CSV, or save it again.
sheets-unpacks-large = this workbook unpacks to over { $megabytes } MB. Copy the table to a workbook of its own.
sheets-too-wide = this workbook's sheets span over { NUMBER($most, useGrouping: 1) } cells. Look for a stray cell far from the table, or copy the table to a workbook of its own.

## Why a row is refused. Each follows the row's number and a colon.

sheets-two-columns = there are two columns "{ $name }". Rename or remove one.
sheets-misspelt-column = there is no column "{ $name }". Call it "{ $column }", or something unlike it.
sheets-too-many = a table has at most { NUMBER($rows, useGrouping: 1) } rows and { NUMBER($columns, useGrouping: 1) } columns. Split it.
sheets-more-cells = it has more cells than the header. Put quotes round a cell that holds "{ $separator }".
sheets-open-quote = a cell runs on and on. Look for a quote that is never closed.
sheets-empty-cell = the column "{ $column }" is empty. { $cure }
sheets-no-time = "{ $text }" is no time. Write seconds like 83.5, or minutes and seconds like 1:23.5.
sheets-days = "{ $text }" looks like { $seconds } s that a spreadsheet saved as a fraction of a day. Format the column "{ $column }" as a time, like mm:ss.00, and save it again.
