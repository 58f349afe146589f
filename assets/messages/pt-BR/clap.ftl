clap-usage = Uso:
clap-commands = Comandos:
clap-arguments = Argumentos:
clap-options = Opções:

clap-help-flag = Mostra a ajuda
clap-version-flag = Mostra a versão
clap-help-command = Mostra esta mensagem ou a ajuda do comando indicado
clap-default = [padrão: { $value }]
clap-possible-values = [valores possíveis: { $values }]

clap-error = erro: { $mistake }
clap-unknown-argument = argumento inesperado “{ $typed }”
clap-unknown-command = o comando “{ $typed }” não existe
clap-missing-arguments = também é preciso informar: { $arguments }
clap-missing-command = “{ $command }” precisa de um destes comandos: { $commands }
clap-missing-value = “{ $argument }” precisa de um valor
clap-bad-value = valor “{ $typed }” inválido para “{ $argument }”
clap-bad-value-because = valor “{ $typed }” inválido para “{ $argument }”: { $cause }
clap-not-a-number = aqui é preciso um número inteiro
clap-out-of-range = deve ser de { $least } a { $most }
clap-repeated = “{ $argument }” só pode ser informado uma vez
clap-conflict = “{ $argument }” não pode ser usado com { $others }
clap-did-you-mean = Você quis dizer { $similar }?
clap-try-help = Para mais informações, use “--help”.
