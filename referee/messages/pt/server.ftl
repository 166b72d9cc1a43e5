### Brazilian Portuguese, model-written. The English file has the notes for translators.

server-ready = A mesa está em { $address }
server-how-to-stop = Aperte Ctrl+C para parar. A partida é salva o tempo todo.
server-one-input = { $name } só tem uma entrada. Escolha outro com --mic ou tire --mic-per-player.
server-unspecified = Um celular não abre 0.0.0.0. Informe em --phones-at o endereço deste computador no Wi-Fi.
server-no-such-port = Não existe a porta { $port }. Informe uma até 65535, ou 0 para qualquer uma livre.
server-port-refused =
    { $taken ->
        [yes] A porta { $port } está em uso, talvez por outra mesa.
       *[no] A porta { $port } não pode ser usada.
    } Escolha outra, ou --port 0 para qualquer uma livre.
server-no-phones = Não é possível atender celulares em { $address }. Veja se este computador está no Wi-Fi e tente de novo.
server-foreign = A mesa só responde à própria página. Abra { $address }
server-no-length = Uma requisição precisa informar seu tamanho.
server-too-large = É grande demais: o limite é de { NUMBER($limit, useGrouping: 1) } bytes.
