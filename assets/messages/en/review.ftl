### The window's notices.

## Faults of Twinfold's own

review-fault = A fault in Twinfold interrupted what it was doing.
review-fault-ticks-saved = A fault in Twinfold interrupted what it was doing. Your ticks are saved.
review-job-panicked = a fault in Twinfold ended this job

## Settings

review-settings-mended = The settings are in order again.
review-settings-still-unusable = The settings still cannot be used.
review-now-protected = Now { $folder } is protected.
# The user has said what the copies in a folder are. Overview is a screen's name.
review-overrule-noted = Noted for { $folder }. You can take it back at the end of Overview.
review-overrule-taken-back = Copies in { $folder } are judged automatically again.
review-index-cleared = The index is empty. The next scan reads every file afresh.

## Scanning, ticking and coming back

review-scan-stopped = The scan was stopped. These copies are proven, but there may be more.
review-no-leftovers-to-tick = There are no more leftovers to tick. The other copies are filed twice, or needed.
review-nothing-to-tick = There is nothing more to tick. The other copies are needed, or you chose to keep them.
review-reopened = This is your last review. A new scan finds newer copies.
review-reopened-with-changes =
    This is your last review. { $files ->
        [one] { $files } file has
       *[other] { $files } files have
    } changed or gone since, so { $ticks ->
        [one] { $ticks } tick was
       *[other] { $ticks } ticks were
    } removed.


## The confirmation and the run

review-nothing-can-go = Nothing there can go: its copies are needed, kept by your choice or already gone.
# All files is a screen's name.
review-archive-kept = You chose to keep that archive, under All files.
review-no-target = Type or choose the folder.
review-target-not-text = that folder's name is not valid text; choose another
review-nothing-changed = Nothing was changed.

## Why a ticked file stays. Each follows the file's path; "that folder" is where a move goes.

review-dropped-there-already = it is in that folder already
review-dropped-copies-there = its other copies are in that folder, which may be emptied
review-dropped-database-goes-whole = it is part of a database, which goes only whole and only if an equal one stays
review-dropped-database-needs-own = it is part of a database, which must have files of its own

## Checking one folder

review-holds-home = that holds your whole home folder. Choose a folder in it, or on another drive.
# The name of a new folder, for the files that exist only in the one that is removed.
review-saved-from = Saved from { $folder }

## Drives

# $facts lists what a catalogue holds, and $size is how much had to be read for it.
review-catalog-recorded = { $name }: { $facts }. Read { $size }.
review-catalog-imported = { $name }: { $facts }.
review-catalog-exported = Wrote { $file }.
review-catalog-forgotten = The catalogue { $name } is forgotten.
review-checksums-written =
    Wrote the checksums of { $files ->
        [one] { $files } file
       *[other] { $files } files
    } to { $file }.

## Export and the desktop

review-exported =
    Wrote { $groups ->
        [one] { $groups } group
       *[other] { $groups } groups
    } to { $file }.
review-file-exists = { $file } exists already. Choose another name.
review-not-opened = Could not open { $file }: { $cause }
review-no-picker = This desktop offers no file picker. Type or paste the path instead.
