clap-usage = Użycie:
clap-commands = Polecenia:
clap-arguments = Argumenty:
clap-options = Opcje:

clap-help-flag = Wyświetl pomoc
clap-version-flag = Wyświetl wersję
clap-help-command = Wyświetl ten komunikat lub pomoc podanego polecenia
clap-default = [domyślnie: { $value }]
clap-possible-values = [możliwe wartości: { $values }]

clap-error = błąd: { $mistake }
clap-unknown-argument = nieoczekiwany argument „{ $typed }”
clap-unknown-command = nie ma polecenia „{ $typed }”
clap-missing-arguments = trzeba podać także: { $arguments }
clap-missing-command = „{ $command }” wymaga jednego z tych poleceń: { $commands }
clap-missing-value = „{ $argument }” wymaga wartości
clap-bad-value = nieprawidłowa wartość „{ $typed }” dla „{ $argument }”
clap-bad-value-because = nieprawidłowa wartość „{ $typed }” dla „{ $argument }”: { $cause }
clap-not-a-number = wymagana jest liczba całkowita
clap-out-of-range = musi wynosić od { $least } do { $most }
clap-repeated = „{ $argument }” można podać tylko raz
clap-conflict = „{ $argument }” nie można użyć razem z { $others }
clap-did-you-mean = Czy chodziło o { $similar }?
clap-try-help = Więcej informacji wyświetla „--help”.
