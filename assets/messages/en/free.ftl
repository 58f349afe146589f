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

## The ending of a run, in the window

ending-free-now = Free { $size } now
ending-free-hint = Each copy is compared with the one you keep once more, and deleted from the Trash. It can still be put back.
ending-for-good = Delete for good…
ending-without-copy =
    { $count ->
        [one] { $count } file ({ $size }) stays in the Trash, as it has no exact copy.
       *[other] { $count } files ({ $size }) stay in the Trash, as they have no exact copy.
    }
ending-copied-to = Copied to { $folder }
ending-saved-in = Saved in { $folder }
ending-moved-to = Moved to { $folder }
ending-show = Show
ending-show-folder = Show { $folder }

for-good-title =
    { $count ->
        [one] Delete { $count } file ({ $size }) for good?
       *[other] Delete { $count } files ({ $size }) for good?
    }
for-good-delete =
    { $count ->
        [one] Delete { $count } file for good
       *[other] Delete { $count } files for good
    }
for-good-keep = Leave in the Trash
for-good-copies-too =
    { $count ->
        [one] { $count } exact copy is deleted from the Trash too.
       *[other] { $count } exact copies are deleted from the Trash too.
    }

## History

history-search = Find a file by its name
history-search-advice = Try a part of the name. To search by folder, add a slash: Downloads/
history-search-has-more = These are the latest { $count }. Type more of the name to see others.
history-earlier-runs = Show earlier runs
history-whole-trash =
    { $count ->
        [one] { $count } file ({ $size }) is still in the Trash
       *[other] { $count } files ({ $size }) are still in the Trash
    }
history-in-trash =
    { $count ->
        [one] Still in the Trash: { $count } file ({ $size })
       *[other] Still in the Trash: { $count } files ({ $size })
    }
history-count-without-copy = { $count } without a copy
history-count-staying = { $count } changed or out of reach
history-count-freed = { $count } freed
history-count-gone = { $count } gone for good
history-gone-for-good = Gone for good
history-free-run = Free { $size } of run { $run }
history-for-good-run = Delete for good from run { $run }…
# For a run that brought files in, which is undone by removing them.
history-take-out = Take out
history-take-out-run = Take out what run { $run } brought in
history-take-out-file = Take out { $path }
history-taken-out = Taken out
history-count-taken-out = { $count } taken out
history-not-taken-out = Stays: { $reason }
