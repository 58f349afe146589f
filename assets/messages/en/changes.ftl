### What a run does to files, and why it skips or refuses one.

## Why a file was left as it was. Each follows the file's path and a colon.

skip-gone = it is no longer there
skip-changed = it changed
skip-keeper-gone = its kept copy is no longer there
skip-keeper-changed = its kept copy changed
skip-differs = it no longer matches its kept copy
skip-same-file = it is the kept file itself, under another path
skip-other-volume = its kept copy is on another volume
skip-link-limit = its kept copy cannot take more links
skip-own-fork = it has a resource fork or alternate stream that its kept copy lacks
skip-large-fork = it has a resource fork or alternate stream of more than 16 MiB
skip-in-use = another program has it open for writing
skip-keeper-in-use = another program has its kept copy open for writing
skip-locked = it or its kept copy is locked
skip-part-of-database = it is one part of a database and its log, which only go together
skip-foreign-trash = this drive's trash folder belongs to somebody else
skip-does-not-fit = it would not fit there
skip-unfit-name = its name is not allowed there
skip-read-only-folder = its folder cannot be changed
skip-occupied = another file has its place
skip-no-source = no copy with its exact content is within reach
skip-damaged-record = its entry in the history is damaged
skip-bad-copy = its copy did not read back as it was written
skip-not-removed = the file system reported success, but the file is still there
skip-not-empty = it is not empty
skip-saving-failed = a file that exists only here could not be saved
skip-stopped = the run was stopped first
skip-interrupted = the run was interrupted
skip-absent = { $path } is not there
skip-drive-away = the drive of { $path } is not plugged in
skip-out-of-reach = it is at { $path }, where Twinfold may not look
skip-edited-at = it was edited since, and stays at { $path }
skip-moved-later = after a later run it is at { $path }; undo that run first
skip-no-trash = it cannot go to the Trash: { $cause }
skip-no-vault = it could not go into the vault: { $cause }
skip-would-change-owner = a link would change its owner
skip-would-change-permissions = a link would change its permissions
skip-would-change-extended-attributes = a link would change its extended attributes
skip-would-change-hard-links = a link would change its hard links
skip-would-change-date = a link would change its date
skip-drive-lacks-hard-links = this drive has no hard links
skip-drive-lacks-symlinks = this drive has no symbolic links
skip-drive-lacks-clones = this drive has no clones
skip-drive-lacks-trash = this drive has no Trash
skip-drive-lacks-special-files = this drive has no pipes or sockets
skip-drive-lacks-encryption = this drive has no encryption

## How a file that was moved or put back differs from what one would expect.

remark-back-without = back without its old { $aspects }
remark-back-edited = back with the edits made to it in the Trash
remark-in-hidden-trash = in { $folder }
# Joins the aspects below, for remark-back-without.
aspect-list = { $earlier } and { $last }
aspect-owner = owner
aspect-permissions = permissions
aspect-extended-attributes = extended attributes
aspect-hard-links = hard links
aspect-date = date

## What `clean` asks before it acts.

question-trash =
    { $count ->
        [one] Move { $count } copy to the Trash?
       *[other] Move { $count } copies to the Trash?
    }
question-delete =
    { $count ->
        [one] Delete { $count } copy permanently?
       *[other] Delete { $count } copies permanently?
    }
question-hardlink =
    { $count ->
        [one] Replace { $count } copy with a hard link?
       *[other] Replace { $count } copies with hard links?
    }
question-reflink =
    { $count ->
        [one] Replace { $count } copy with a clone?
       *[other] Replace { $count } copies with clones?
    }
question-symlink =
    { $count ->
        [one] Replace { $count } copy with a symbolic link?
       *[other] Replace { $count } copies with symbolic links?
    }
question-move =
    { $count ->
        [one] Move { $count } copy to another folder?
       *[other] Move { $count } copies to another folder?
    }

## What a run has done: its title in the history, or with `result-deed` a sentence.

deed-trash =
    { $count ->
        [one] Moved { $count } file to the Trash
       *[other] Moved { $count } files to the Trash
    }
deed-delete =
    { $count ->
        [one] Deleted { $count } file permanently
       *[other] Deleted { $count } files permanently
    }
deed-hardlink =
    { $count ->
        [one] Replaced { $count } file with a hard link
       *[other] Replaced { $count } files with hard links
    }
deed-reflink =
    { $count ->
        [one] Replaced { $count } file with a clone
       *[other] Replaced { $count } files with clones
    }
deed-symlink =
    { $count ->
        [one] Replaced { $count } file with a symbolic link
       *[other] Replaced { $count } files with symbolic links
    }
deed-move =
    { $count ->
        [one] Moved { $count } file to another folder
       *[other] Moved { $count } files to another folder
    }
deed-import =
    { $count ->
        [one] Brought in { $count } file
       *[other] Brought in { $count } files
    }
deed-save =
    { $count ->
        [one] Saved { $count } file
       *[other] Saved { $count } files
    }
deed-remove-folder =
    { $count ->
        [one] Removed { $count } folder
       *[other] Removed { $count } folders
    }
deed-make-folder =
    { $count ->
        [one] Made { $count } folder
       *[other] Made { $count } folders
    }

## The column of a text list that says what is done to each file. The English are the words of --action.

file-action-trash = trash
file-action-delete = delete
file-action-hardlink = hardlink
file-action-reflink = reflink
file-action-symlink = symlink
file-action-move = move
file-action-import = import
file-action-save = save
file-action-save-notes = save_notes
file-action-remove-folder = remove_folder
file-action-make-folder = make_folder

## What a job is doing now.

stage-listing = Listing files
stage-comparing = Comparing contents
stage-hashing = Reading files
stage-looking = Looking for near copies
stage-waiting = Waiting for another Twinfold to finish
stage-changing = Checking and changing files
stage-undoing = Putting files back

## What there is to say after a run, an undo or a recovery.

run-recovered =
    { $steps ->
        [one] Run { $run } was interrupted. Twinfold checked { $steps } open step and tidied up; the run can be undone.
       *[other] Run { $run } was interrupted. Twinfold checked { $steps } open steps and tidied up; the run can be undone.
    }
run-not-recorded = The outcomes could not be recorded, and will be at the next start: { $cause }
run-kept-by-litter =
    { $folders ->
        [one] Left in place: { $folders } folder with only thumbnails and view settings, such as { $example }: { $cause }.
       *[other] Left in place: { $folders } folders with only thumbnails and view settings, such as { $example }: { $cause }.
    }
run-hidden-trash = Some went to { $folder }, which your desktop's Trash may neither show nor empty.
run-folder-not-as-before = { $folder } is back without its old date or permissions: { $cause }.
run-edited-copy = { $path } was edited after the run, and stays there. The file in its old place lacks that edit.
run-edited-links =
    { $files ->
        [one] { $files } linked file had been edited since. Each edit lives on in the kept copy, such as { $example }.
       *[other] { $files } linked files had been edited since. Each edit lives on in the kept copy, such as { $example }.
    }
# $remark is one of the remarks above.
run-files-not-as-before =
    { $files ->
        [one] { $files } file is not quite as before; { $example } is { $remark }. The history lists each.
       *[other] { $files } files are not quite as before; { $example } is { $remark }. The history lists each.
    }

## Why a run or an undo does not begin, or cannot go on.

misfit-fixed-source = { $folder } cannot be emptied: { $cause }. Make it writable, or ask its owner to; nothing was changed
misfit-fixed-target = nothing can be put in { $folder }: { $cause }. Choose another folder; nothing was changed
misfit-no-room = the files need { $needed } in { $folder }, where { $free } is free. Make room, or choose another drive; nothing was changed
misfit-too-many = { $needed } files and folders are to go to { $folder }, whose drive takes only { $free } more. Make room, or choose another drive; nothing was changed
misfit-too-large = { $file } is { $size }, too large for one file on that drive. Choose another drive; nothing was changed
misfit-symlink = { $path } is a symbolic link, which that drive cannot hold. Choose another drive, or remove the link; nothing was changed
misfit-device = { $path } is a device, which can be neither saved nor made again. Move it out of the folder first; nothing was changed
misfit-name = the name of { $path } is not allowed on that drive. Choose another name or drive; nothing was changed
misfit-fixed-name = { $path } cannot have that name there, and another would break its repository, bundle or database. Choose another drive or an empty folder; nothing was changed
misfit-taken = { $path } is not empty, and a repository, a bundle or a database cannot be saved into it. Choose a new folder; nothing was changed
misfit-would-not-last = { $path } is in a trash folder, a vault or Twinfold's own data, where files would not last; nothing was changed
misfit-vault-would-go = { $path } is inside the folder that is to go; nothing was changed
obstacle-trash-is-full = { $cause }; nothing was changed. Empty the Trash, or remove fewer files at once
obstacle-fixed-folder = { $folder } cannot be changed
undo-no-room = putting this back needs { $needed } on the volume of { $folder }, which has { $free } free; nothing was changed. Make room, or put back single files
undo-nothing-for-path = there is nothing to undo for that path
undo-nothing = there is nothing to undo
undo-nothing-for-path-in-run = there is nothing to undo for that path in run { $run }
undo-nothing-in-run = there is nothing to undo in run { $run }

## What is wrong with a content in the vault. $origin is a file that had it.

blob-damaged = it is damaged
blob-damaged-from = it is damaged; it was { $origin }
blob-missing = it is missing
blob-missing-from = it is missing; it was { $origin }
