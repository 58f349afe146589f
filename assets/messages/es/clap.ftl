clap-usage = Uso:
clap-commands = Comandos:
clap-arguments = Argumentos:
clap-options = Opciones:

clap-help-flag = Muestra la ayuda
clap-version-flag = Muestra la versión
clap-help-command = Muestra este mensaje o la ayuda del comando indicado
clap-default = [predeterminado: { $value }]
clap-possible-values = [valores posibles: { $values }]

clap-error = error: { $mistake }
clap-unknown-argument = argumento inesperado «{ $typed }»
clap-unknown-command = no existe el comando «{ $typed }»
clap-missing-arguments = también hace falta: { $arguments }
clap-missing-command = «{ $command }» necesita uno de estos comandos: { $commands }
clap-missing-value = «{ $argument }» necesita un valor
clap-bad-value = el valor «{ $typed }» no es válido para «{ $argument }»
clap-bad-value-because = el valor «{ $typed }» no es válido para «{ $argument }»: { $cause }
clap-not-a-number = aquí hace falta un número entero
clap-out-of-range = debe estar entre { $least } y { $most }
clap-repeated = «{ $argument }» solo se puede indicar una vez
clap-conflict = «{ $argument }» no se puede usar con { $others }
clap-did-you-mean = ¿Quiso decir { $similar }?
clap-try-help = Para más información, pruebe con «--help».
