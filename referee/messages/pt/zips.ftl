### Brazilian Portuguese, model-written. The English file has the notes for translators.

zips-large = tem mais de { $megabytes } MB. Divida em pacotes menores.
zips-unpacks-large = passa de { $megabytes } MB descompactado. Divida em pacotes menores.
zips-many = contém mais de { $most } arquivos. Divida em pacotes menores.
zips-deep = as pastas têm mais de { $most } níveis. Compacte de novo a pasta do próprio pacote.
zips-leads-outside = “{ $name }” aponta para fora do pacote. Compacte de novo a pasta do próprio pacote.
zips-unusual = tem senha ou uma compressão incomum. Faça um zip comum.
zips-damaged = está danificado ou não é um zip. Um pacote é uma pasta ou o zip de uma.
zips-unreadable = não é possível descompactar: { $cause }. Compacte o pacote de novo.
