people-page-title = Jogadores
people-page-none = Ninguém jogou ainda.
people-page-seat = Sentar
people-page-edit = Editar
people-page-card = Cor, idioma e idade: lugar { $seat }
people-page-mark =
    { $young ->
        [yes] Criança pequena
       *[no] Tem regras próprias
    }
people-page-name = Nome
people-page-rename = Renomear
people-page-colours = Cor
people-page-colour =
    { $colour ->
        [coral] coral
        [sky] azul-celeste
        [lemon] limão
        [mint] menta
        [orchid] lilás
        [tan] areia
        [rose] rosa
       *[slate] ardósia
    }
people-page-language = Joga em
people-page-young = Criança pequena
people-page-young-text = O dobro do tempo, sem falta por gaguejar ou por um ahn, e uma dica falada depois de um erro.
people-page-own-rules = Este jogador também tem regras próprias, em Regras da casa.
people-page-delete = Apagar este jogador
people-page-delete-ask = Apagar { $player }?
people-page-delete-text = As regras, o progresso, a voz, os pacotes e os pontos somem para sempre, com o áudio das partidas. As partidas com outros ficam, sem o nome.
people-page-delete-yes = Apagar
