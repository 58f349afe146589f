### The choice of language, and the operating system's words.

# This language's name for itself, as a list of languages shows it: Deutsch, Français, 日本語.
language-name = English
# This language's name IN ENGLISH, such as German or Japanese. It is shown where no font can draw the name above.
language-name-in-english = English
# The entry of the window's menu that opens the list of languages.
language-menu = Language
# The first entry of that list: use the language that the computer is set to.
language-system = As the system
# An entry of that list that cannot be chosen. $language is a name in English.
language-without-font = { $language } (no font)
# $language is a name in English.
language-no-font = This computer has no font for { $language }, so Twinfold speaks English. Install one, such as Noto Sans CJK, and start Twinfold again.
# The help of --language. The codes stay as they are.
language-help = Speak this language, such as de or pt-BR, and not the system's
# $codes is a list such as "de, en, es".
language-unknown = Twinfold does not speak this language. It speaks: { $codes }

## Why the operating system refused something. Each stands alone or after a colon, as in "/a/file: Permission denied".
## Use the usual words of your language's desktop. The English must stay exactly as the C library has it.

system-not-found = No such file or directory
system-denied = Permission denied
system-not-permitted = Operation not permitted
system-disk-full = No space left on device
system-quota = Disk quota exceeded
system-read-only = Read-only file system
system-io = Input/output error
system-exists = File exists
system-not-a-folder = Not a directory
system-is-a-folder = Is a directory
system-not-empty = Directory not empty
system-name-too-long = File name too long
system-file-too-large = File too large
system-busy = Device or resource busy
system-too-many-open = Too many open files
# A file has as many hard links as it can have.
system-too-many-links = Too many links
system-link-loop = Too many levels of symbolic links
# A link or a rename cannot reach another drive.
system-other-drive = Invalid cross-device link
system-not-supported = Operation not supported
system-invalid = Invalid argument
system-no-device = No such device
# A file on a network drive is no longer the one that was opened.
system-stale = Stale file handle
# A mounted drive or share has lost its connection.
system-not-connected = Transport endpoint is not connected
system-refused = Connection refused
system-timed-out = Connection timed out
system-address-in-use = Address already in use
