clap-usage = Uso:
clap-commands = Comandi:
clap-arguments = Argomenti:
clap-options = Opzioni:

clap-help-flag = Mostra l’aiuto
clap-version-flag = Mostra la versione
clap-help-command = Mostra questo messaggio o l’aiuto del comando indicato
clap-default = [predefinito: { $value }]
clap-possible-values = [valori possibili: { $values }]

clap-error = errore: { $mistake }
clap-unknown-argument = argomento inatteso «{ $typed }»
clap-unknown-command = il comando «{ $typed }» non esiste
clap-missing-arguments = occorre indicare anche: { $arguments }
clap-missing-command = «{ $command }» richiede uno di questi comandi: { $commands }
clap-missing-value = «{ $argument }» richiede un valore
clap-bad-value = valore «{ $typed }» non valido per «{ $argument }»
clap-bad-value-because = valore «{ $typed }» non valido per «{ $argument }»: { $cause }
clap-not-a-number = qui serve un numero intero
clap-out-of-range = deve essere compreso tra { $least } e { $most }
clap-repeated = «{ $argument }» si può indicare una sola volta
clap-conflict = «{ $argument }» non si può usare con { $others }
clap-did-you-mean = Forse intendevi { $similar }?
clap-try-help = Per maggiori informazioni, prova «--help».
