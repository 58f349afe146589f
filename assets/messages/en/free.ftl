### Getting back the space of what runs put in the Trash, and finding a file in the history.

## Why a file stays in the Trash, or does not come back. Each follows the file's path and a colon.

skip-changed-in-trash = it has changed since Twinfold put it in the Trash
skip-keeper-would-not-last = its kept copy is in a trash folder or a vault itself
skip-no-copy = it has no exact copy, so it cannot come back once it is deleted
skip-gone-for-good = it was deleted from the Trash, and is gone for good

stage-freeing = Comparing once more, and deleting
file-status-kept = kept
file-status-freed = freed
file-status-gone = gone for good
file-in-run = run { $run }
run-status-gone = gone for good
run-with-freed = { $title }, { $count } freed
run-with-gone = { $title }, { $count } gone for good

## The space, and what came of freeing it.

free-space-to-come = Free space: { $now } now, { $then } once they are gone.
free-space-to-come-on = Free space on { $drive }: { $now } now, { $then } once they are gone.
free-space-gained = Free space: { $before } before, { $now } now.
free-space-gained-on = Free space on { $drive }: { $before } before, { $now } now.
free-deleted-copies =
    { $count ->
        [one] Freed { $size }: { $count } copy has left the Trash, and can still be put back.
       *[other] Freed { $size }: { $count } copies have left the Trash, and can still be put back.
    }
free-deleted-for-good =
    { $count ->
        [one] { $count } file without a copy ({ $size }) is gone for good.
       *[other] { $count } files without a copy ({ $size }) are gone for good.
    }
free-deleted-nothing = Nothing was deleted.
free-skipped =
    { $count ->
        [one] { $count } stays in the Trash: { $reason }.
       *[other] { $count } stay in the Trash: { $reason }.
    }
free-cannot-come-back =
    { $count ->
        [one] { $count } file has no exact copy. Once it is deleted, nothing can get it back.
       *[other] { $count } files have no exact copy. Once they are deleted, nothing can get them back.
    }

## The command line

help-free = Delete for good what Twinfold put in the Trash, to get the space back
help-free-run = Its number in `twinfold history`; by default all runs
help-free-without-copy = Also delete near copies, archives, caches and litter, which cannot be put back afterwards. --yes does not imply this
help-history-search = List the files of all runs whose names have these words
cli-to-free = To free it now: twinfold free { $run }
cli-free-question =
    { $count ->
        [one] Delete { $count } file ({ $size }) from the Trash?
       *[other] Delete { $count } files ({ $size }) from the Trash?
    }
cli-free-awaits-consent =
    { $count ->
        [one] { $count } file has no exact copy, and stays in the Trash. To lose it for good, add --also-without-copy.
       *[other] { $count } files have no exact copy, and stay in the Trash. To lose them for good, add --also-without-copy.
    }
search-finds-nothing = No file in the history has “{ $name }” in its name.
