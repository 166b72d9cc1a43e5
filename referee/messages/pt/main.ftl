### Brazilian Portuguese, model-written. The English file has the notes for translators.

main-about = Um juiz de jogos de cartas de festa, que escuta. Sem comando, ele abre a mesa.
main-version = mostrar a versão e sair
main-commands = comandos
main-help = mostrar esta ajuda e sair
main-help-usage = uso:
main-help-arguments = argumentos
main-help-options = opções
main-usage = { $problem }. Veja `{ $program } --help`.
main-usage-argument = { $name }: { $problem }
main-usage-required = falta informar: { $names }
main-usage-unknown = argumentos desconhecidos: { $names }
main-usage-choice = { $text } não é uma opção (escolha entre { $names })
main-usage-value = { $text } não é um valor válido ({ $kind })
main-usage-no-value = falta um valor
main-usage-clash = não pode ser usado com { $name }
main-cannot-write =
    Não é possível gravar { $named ->
        [yes] { $file }
       *[no] a saída
    }: { $cause }. Libere espaço ou use outro disco.
main-fault = Algo deu errado no Referee. `referee doctor --report` gera um arquivo para anexar a um relato de erro.
main-table = apitar uma partida numa página do navegador (o padrão)
main-table-port = usar esta porta; 0 pega qualquer uma livre
main-table-no-browser = só mostrar o endereço da página
main-table-reuse = se já houver uma mesa aberta, usar essa
main-table-seed = fixar a distribuição das cartas
main-table-phones-at = o endereço deste computador para os celulares, quando liberados
main-doctor = verificar microfone, alto-falante, modelos e disco
main-doctor-speaker = o alto-falante, pelo número ou por parte do nome
main-doctor-json = um objeto JSON para cada resultado
main-doctor-report = gerar também um arquivo para anexar a um relato de erro
main-shortcut = pôr na área de trabalho e no menu um ícone que abre a mesa
