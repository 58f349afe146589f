clap-usage = Utilisation :
clap-commands = Commandes :
clap-arguments = Arguments :
clap-options = Options :

clap-help-flag = Afficher l’aide
clap-version-flag = Afficher la version
clap-help-command = Afficher ce message ou l’aide de la commande indiquée
clap-default = [par défaut : { $value }]
clap-possible-values = [valeurs possibles : { $values }]

clap-error = erreur : { $mistake }
clap-unknown-argument = argument inattendu « { $typed } »
clap-unknown-command = la commande « { $typed } » n’existe pas
clap-missing-arguments = il faut aussi indiquer : { $arguments }
clap-missing-command = « { $command } » attend l’une de ces commandes : { $commands }
clap-missing-value = « { $argument } » attend une valeur
clap-bad-value = valeur « { $typed } » non valide pour « { $argument } »
clap-bad-value-because = valeur « { $typed } » non valide pour « { $argument } » : { $cause }
clap-not-a-number = un nombre entier est attendu ici
clap-out-of-range = elle doit être comprise entre { $least } et { $most }
clap-repeated = « { $argument } » ne peut figurer qu’une fois
clap-conflict = « { $argument } » ne peut pas s’utiliser avec { $others }
clap-did-you-mean = Vouliez-vous dire { $similar } ?
clap-try-help = Pour en savoir plus, essayez « --help ».
