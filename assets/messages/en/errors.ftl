### Failures of stored files and of the system.

## Any job.

error-at-path = { $path }: { $cause }
error-newer-format = { $path }: written by a newer Twinfold (format { $found }, this one reads up to { $known }); update Twinfold to open it
error-lost-folder = the protected folder { $folder } cannot be found, so nothing on its drive is changed until you say where it is now, or stop protecting it
error-not-protected = { $folder } is not on the list of protected folders
error-stopped = stopped
error-protected-change = { $folder } is protected, so { $path } must stay as it is; nothing was changed
error-protected-destination = { $folder } is protected, so nothing can be moved into { $path }; nothing was changed
error-protected-vault = { $folder } is protected, so { $path } cannot be the vault; nothing was changed

## Settings that are in doubt.

# $trouble and $remedy are among the messages below.
settings-fault = { $path } { $trouble }. No files are changed while it is unclear which folders are protected. { $remedy }
settings-damaged = is damaged: { $flaw }
settings-newer = was written by a newer Twinfold (format { $found }, this one reads up to { $known })
settings-unreadable = cannot be read: { $cause }
settings-not-a-file = cannot be read: it is not a file
settings-dead-link = cannot be read: the link { $link } leads nowhere
settings-set-aside = holds settings that an earlier Twinfold found damaged and stopped using
settings-remedy-damaged = Correct it in a text editor, or delete it to start again with no folder protected.
settings-remedy-newer = Update Twinfold, or move the file away to start again with no folder protected.
settings-remedy-unreadable = Make it readable again, or remove it to start again with no folder protected.
# "protected" is a key in the file, and stays in English.
settings-remedy-set-aside = Protect the folders that it lists under "protected" again, then delete it.

## A file that is not what it should be. $flaw is one of the flaws below, or a parser's own words.

malformed-catalog = { $path }: not a usable catalogue: { $flaw }
malformed-catalog-or-filter = { $path }: not a usable catalogue or filter: { $flaw }
malformed-filter = { $path }: not a usable filter: { $flaw }
malformed-history = { $path }: not a usable history: { $flaw }
malformed-index = { $path }: not a usable index: { $flaw }
malformed-path-list = { $path }: not a usable list of paths: { $flaw }
malformed-saved-review = { $path }: not a usable saved review: { $flaw }
malformed-scan-report = { $path }: not a usable scan report: { $flaw }
malformed-settings = { $path }: not a usable settings file: { $flaw }
malformed-vault = { $path }: not a usable vault: { $flaw }
flaw-empty = it is empty
flaw-cut-short = it is cut short or damaged
flaw-other-database = it is some other database
flaw-no-json-object = expected `{ "{" }` to begin it, at line 1
flaw-lines-in-path-list = it has lines, but paths must end in NUL, as from `find -print0`
flaw-unrecognised = it is cut short, damaged or something else ({ $cause })
flaw-not-plain-path = { $path } is not a plain absolute path
flaw-damaged-folders = its list of folders is damaged
flaw-damaged-ticks = its ticks are damaged
flaw-damaged-findings = its findings are damaged
flaw-damaged-groups = its groups are damaged
flaw-damaged-choices = its choices are damaged
flaw-damaged-photos = its list of photos is damaged
# The parser adds the line and column to these two.
flaw-protected-not-absolute = the protected folder "{ $path }" needs its full path, without ~ or variables,
flaw-protected-ambiguous = `path_hex` names another folder than "{ $path }"

## Twinfold's own files.

store-no-home = there is no home folder; set HOME
store-no-such-run = there is no run { $run }; `twinfold history` lists them
store-no-vault = there is no vault in { $folder }
store-no-such-catalog = there is no catalogue "{ $name }"; `twinfold catalog list` shows them
store-catalog-exists = there is a catalogue "{ $name }" already; give this one another name, or remove that
store-bad-catalog-name = a catalogue's name must be 1 to { $most } bytes of plain text
store-not-an-export = { $path } exists, and is no earlier export
store-little-room = only { $free } is free on its disk
store-no-room-for-review = this review cannot be saved for later, as only { $free } is free on its disk
store-no-room-for-history = the disk that holds { $folder } is full, and Twinfold changes nothing that it cannot record. Free 1 MB there by hand, then try again
store-review-set-aside = the saved review was damaged and has been set aside. Please scan again.
store-history-set-aside = The history was damaged, so a new one was started. The old one is kept as { $path }.
