### Brazilian Portuguese, model-written. The English file has the notes for translators.

sheets-in-row = { $path }, linha { $row }: { $problem }
sheets-unreadable = { $cause }. Confira o nome e a pasta.
sheets-large = tem mais de { $megabytes } MB. Divida em tabelas menores.
sheets-empty = o arquivo está vazio. Ele precisa de um cabeçalho e de uma linha para cada item.
sheets-no-header = nenhum cabeçalho tem a coluna “{ $key }”. As colunas são { $columns }.
sheets-other-workbook = esta planilha tem senha ou é de um tipo que não dá para ler. Salve como CSV, .xlsx ou .ods.
sheets-damaged-workbook = esta planilha está danificada ou tem senha. Salve de novo, ou como CSV.
sheets-unpacks-large = esta planilha passa de { $megabytes } MB descompactada. Copie a tabela para uma planilha só dela.
sheets-too-wide = as abas desta planilha ocupam mais de { NUMBER($most, useGrouping: 1) } células. Procure uma célula perdida longe da tabela ou copie a tabela para uma planilha só dela.
sheets-two-columns = há duas colunas “{ $name }”. Renomeie ou remova uma.
sheets-misspelt-column = não existe a coluna “{ $name }”. Chame-a de “{ $column }”, ou de algo bem diferente.
sheets-too-many = uma tabela tem no máximo { NUMBER($rows, useGrouping: 1) } linhas e { NUMBER($columns, useGrouping: 1) } colunas. Divida-a.
sheets-more-cells = ela tem mais células que o cabeçalho. Ponha entre aspas a célula que contém “{ $separator }”.
sheets-open-quote = uma célula não acaba nunca. Procure aspas que não foram fechadas.
sheets-empty-cell = a coluna “{ $column }” está vazia. { $cure }
sheets-no-time = “{ $text }” não é um tempo. Escreva segundos como 83.5, ou minutos e segundos como 1:23.5.
sheets-days = “{ $text }” parece { $seconds } s que uma planilha salvou como fração de um dia. Formate a coluna “{ $column }” como hora, tipo mm:ss,00, e salve de novo.
