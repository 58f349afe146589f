clap-usage = Aufruf:
clap-commands = Befehle:
clap-arguments = Argumente:
clap-options = Optionen:

clap-help-flag = Hilfe anzeigen
clap-version-flag = Version anzeigen
clap-help-command = Diese Meldung oder die Hilfe zum angegebenen Befehl anzeigen
clap-default = [Vorgabe: { $value }]
clap-possible-values = [mögliche Werte: { $values }]

clap-error = Fehler: { $mistake }
clap-unknown-argument = unerwartetes Argument „{ $typed }“
clap-unknown-command = es gibt keinen Befehl „{ $typed }“
clap-missing-arguments = es fehlt noch: { $arguments }
clap-missing-command = „{ $command }“ braucht einen dieser Befehle: { $commands }
clap-missing-value = „{ $argument }“ braucht einen Wert
clap-bad-value = ungültiger Wert „{ $typed }“ für „{ $argument }“
clap-bad-value-because = ungültiger Wert „{ $typed }“ für „{ $argument }“: { $cause }
clap-not-a-number = hier wird eine ganze Zahl erwartet
clap-out-of-range = erlaubt sind Werte von { $least } bis { $most }
clap-repeated = „{ $argument }“ darf nur einmal angegeben werden
clap-conflict = „{ $argument }“ kann nicht zusammen mit { $others } verwendet werden
clap-did-you-mean = Meinten Sie { $similar }?
clap-try-help = Weitere Informationen erhalten Sie mit „--help“.
