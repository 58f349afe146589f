### The frame of --help, and what is said of a command that cannot be understood. Flags and commands stay as they are.

## Headings, each with its colon.

clap-usage = Usage:
clap-commands = Commands:
# What is typed without a flag, such as folders.
clap-arguments = Arguments:
clap-options = Options:

## Lines of the help.

clap-help-flag = Print help
clap-version-flag = Print version
clap-help-command = Print this message or the help of the given command
# These two follow the help of a flag. $values is a list such as "text, json, csv".
clap-default = [default: { $value }]
clap-possible-values = [possible values: { $values }]

## Mistakes. $argument is a flag or a placeholder, such as "--to <DIR>". $typed is what the user typed.

# $mistake is one of the messages below.
clap-error = error: { $mistake }
clap-unknown-argument = unexpected argument '{ $typed }'
clap-unknown-command = there is no command '{ $typed }'
# $arguments is a list of one or more.
clap-missing-arguments = this is needed as well: { $arguments }
# $command is such as "twinfold vault", and $commands is a list.
clap-missing-command = '{ $command }' needs one of these commands: { $commands }
clap-missing-value = '{ $argument }' needs a value
clap-bad-value = invalid value '{ $typed }' for '{ $argument }'
# $cause is a clause, such as the next two.
clap-bad-value-because = invalid value '{ $typed }' for '{ $argument }': { $cause }
clap-not-a-number = a whole number is needed here
clap-out-of-range = it must be from { $least } to { $most }
clap-repeated = '{ $argument }' can be given only once
# $others is a list of one or more flags.
clap-conflict = '{ $argument }' cannot be used with { $others }
# $similar is a list of one or more flags, commands or values.
clap-did-you-mean = Did you mean { $similar }?
clap-try-help = For more information, try '--help'.
