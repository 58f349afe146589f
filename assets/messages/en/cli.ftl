### What only the command line says.

## What is wrong with a command. Flags, commands and their words stay as they are in every language.

usage-no-folder = name at least one folder, such as ~ or .
usage-no-display = there is no display to open the window on. To list duplicates here, run `twinfold scan FOLDER`
usage-output-is-folder = { $path } is a folder; --output takes a file
usage-output-in-run = --output { $path } is a file or folder that this run is about
usage-flag-needs-action = { $flag } only goes with --action { $action }
usage-bad-overrule = --overrule takes leftover:DIR, filed:DIR, needed:DIR or auto:DIR, not { $typed }
usage-several-sums = --format sum holds one checksum a file; name one with --hash
usage-catalog-name-taken = "{ $name }" records another folder; choose another name, or use `catalog refresh` if it is the same drive in a new place

## What commands say

cli-standard-input = standard input
cli-standard-output = standard output
cli-if-it-moved = If it has moved:  twinfold protect moved OLD NEW
cli-if-it-is-gone = If it is gone:    twinfold protect remove OLD
cli-list-not-written = the list of changes was not written: { $cause }
cli-needs-yes = Nothing was changed. Add --yes to go ahead.
cli-yes-or-no = { $question } [y/N]
# The answers that count as yes, besides the English ones.
cli-yes-words = y yes
cli-nothing-to-do = There is nothing to do.
cli-to-put-back = To put it back: twinfold undo { $run }
cli-scanned =
    { $groups ->
        [one] { $groups } group of copies among { $files }. You can get back { $space }.
       *[other] { $groups } groups of copies among { $files }. You can get back { $space }.
    }
cli-scan-stopped = { $summary } The scan was stopped, so there may be more.
cli-intentional =
    { $count ->
        [one] Left alone: { $count } group marked as intentional in the window.
       *[other] Left alone: { $count } groups marked as intentional in the window.
    }
cli-protected-away = The protected folder { $folder } is not here; its drive seems to be away.
cli-overruled-leftover = From now on, copies in { $folder } count as leftovers.
cli-overruled-filed = From now on, copies in { $folder } count as filed.
cli-overruled-needed = From now on, copies in { $folder } count as needed.
cli-overruled-auto = From now on, copies in { $folder } are judged by the evidence.
cli-overlaps =
    { $count ->
        [one] { $count } folder with copies elsewhere. Two that hold each other's copies cannot both go.
       *[other] { $count } folders with copies elsewhere. Two that hold each other's copies cannot both go.
    }
cli-missing-checks-too = { $skipped } `twinfold missing` checks those too.
cli-retire = Remove { $folder }?
cli-save-and-retire =
    { $count ->
        [one] Save { $count } file and remove { $folder }?
       *[other] Save { $count } files and remove { $folder }?
    }
cli-no-runs = Twinfold has not changed any files yet.
cli-undo-question =
    { $count ->
        [one] Put back { $count } file of run { $run }?
       *[other] Put back { $count } files of run { $run }?
    }
cli-undo-stays-next = Run { $run } stays the one to undo next. For an earlier run, give its number.
cli-none-protected = No folder is protected. To protect one: twinfold protect add DIR
cli-protected = { $folder } is protected.
cli-protected-instead = { $folder } is protected instead.
cli-released = { $folder } is no longer protected.
cli-recorded = { $name }: { $facts }. Read { $size }.
cli-imported = { $name }: { $facts }.
cli-nothing-that-old = Nothing in the vault is that old.
cli-archives =
    { $count ->
        [one] { $count } archive already unpacked.
       *[other] { $count } archives already unpacked.
    }
cli-look-alikes =
    { $groups ->
        [one] { $groups } group of look-alikes among { $photos }; { $decoded } had to be decoded.
       *[other] { $groups } groups of look-alikes among { $photos }; { $decoded } had to be decoded.
    }
cli-different-photos =
    { $count ->
        [one] { $count } different photo
       *[other] { $count } different photos
    }

## Help

help-exit-status = Exit status: 0 done; 1 done, but some files were unreadable or skipped; 2 could not run.
help-about = Find duplicate files and get the space back, with undo for everything
help-strictness-strict = Only versions that show the same
help-strictness-normal = Also light edits, and other shots
help-strictness-loose = Also heavier edits
help-sources-paths = Folders or files
help-sources-files0-from = Also take NUL-separated paths from a file, as from `find -print0`; `-` is standard input
help-filters-exclude = Skip this path, or what matches a pattern such as *.iso or .js,.css; repeatable
help-filters-min-size = Skip smaller files, such as 10MB, 1.5 GiB or 4k [default: 1]
help-filters-max-size = Skip larger files
help-filters-one-file-system = Do not enter other file systems
help-filters-everything = Also enter hidden folders, repositories' stores, dependency folders and bundles
help-reading-threads = How many files to read at once, 1 to 256
help-reading-no-index = Neither use nor update the index of earlier scans
help-reading-disk = Treat every disk as this kind, whatever the system says
help-proving-hash = The digest that proves a group
help-catalog-add = Record a drive or folder; for a name that exists, read only what changed
help-catalog-refresh = Record it again, reading only what changed
help-catalog-path = Where it is now, if not where it was
help-catalog-list = List the catalogues
help-catalog-remove = Forget a catalogue; its drive is not touched
help-catalog-export = Write a catalogue to one file
help-catalog-filter = Write only a Bloom filter of the digests, without any name
help-catalog-import = Take in an exported catalogue or filter
help-catalog-name = What to call it here
help-vault-flag-vault = Also look in this vault; those that runs have used are known already
help-find-wanted = A file, or a digest or its start
help-cat-digest = A digest or its start
help-format-sum = As `sha256sum -c` and its kin read it
help-hash-hash = The checksums to take, all from one read
help-action-delete = Delete permanently; undo rebuilds it from the kept copy
help-action-hardlink = Replace with a hard link; editing one changes all
help-action-reflink = Share the kept copy's blocks, on volumes that can; edits stay apart
help-action-symlink = Replace with a symbolic link
help-action-move = Move to the folder given by --to, keeping the tree
help-clean-report = Act on the JSON of an earlier scan; `-` is standard input
help-clean-action = What to do with the extra copies
help-clean-to = Where `--action move` puts them
help-clean-absolute = Make symbolic links absolute rather than relative
help-clean-remove-empty-folders = Also remove the folders that this leaves empty
help-clean-leftovers = Only what the window's one click removes: leave the copies that were filed twice
help-clean-keep = Which copy stays, in order: folder:DIR, pattern:GLOB, original, oldest, newest, shortest
help-clean-matching = With several folders, which files count as copies of each other
help-consent-protect = Never change anything in this folder; repeatable
help-consent-overrule = Say what the copies in a folder are, from now on: leftover:DIR, filed:DIR, needed:DIR or auto:DIR
help-consent-every-copy = Also take copies out of programs, sites, mailboxes and synced folders, which can break them
help-consent-vault = First put one copy of each content in this vault: a folder that exists, http(s)://host:port or s3://bucket/prefix
help-consent-yes = Go ahead without asking
help-missing-within = Where to look for copies; repeatable
help-missing-catalog = A catalogue or filter to look in; repeatable
help-retire-save-to = Where the files that exist only in the folder go, keeping their tree
help-retire-action = How the other files are removed
help-history-run = List the files of this run
help-undo-run = Its number in `twinfold history`; by default the latest that is not undone
help-undo-files = Put back only this file, or what was in this folder; repeatable
help-paths = Open the window and scan these folders
help-verbose = Say on standard error what is going on, and keep it in the log
help-scan = List the groups of identical files
help-clean = Choose a copy to keep in each group, and act on the others
help-history = List past runs, or the files of one
help-undo = Put a run back
help-folders = List folders whose content exists elsewhere, the largest first
help-missing = List the files of a folder that have no copy elsewhere
help-retire = Save what exists only in a folder, then remove the folder
help-protect = Keep folders from ever being changed
help-hash = List the checksums of every file
help-catalog = Record drives, to ask about them while they are unplugged
help-find = List every known place of a content
help-cat = Write a content, verified, from any copy within reach
help-vault = Look after a vault
help-similar = List versions of the same photo, song or video, or remove the lesser ones
help-archives = List archives that are already unpacked
help-completions = Print the completions for a shell
help-manual = Write the manual pages to a folder
help-destination-output = Write the result to this file
help-protect-list = List the protected folders, and say which are away or cannot be found
help-protect-add = Never change anything in these folders, here or in the window
help-protect-moved = Say where a protected folder that cannot be found is now
help-protect-remove = Stop protecting a folder
help-format-fdupes = Paths alone, with an empty line after each group
help-scan-details = Also say what each stage ruled out
help-similar-strictness = How alike two versions must be
help-target-dir = The vault: a folder, http(s)://host:port or s3://bucket/prefix
help-vault-list = List its contents, the oldest first
help-vault-verify = Read every content, and list those that are damaged or missing
help-vault-prune = Drop old contents, after saying which runs lose their protection
help-vault-older-than = Such as 30d, 8 weeks or 1 year; a bare number is days
