### Verdicts and summaries, the same in the window and on the command line.

## A scan

group-heading =
    { $count ->
        [one] { $count } copy of { $size }, { $space } to get back
       *[other] { $count } copies of { $size }, { $space } to get back
    }
group-hard-link = hard link to the one above
# $kinds is a list such as "empty files (3)".
scan-skipped-kinds = Skipped: { $kinds }.
details-amount =
    { $count ->
        [one] { $count } file, { $size }
       *[other] { $count } files, { $size }
    }
details-listed = Listed
details-by-size = Ruled out by size
details-by-sample = Ruled out by a sample
details-by-content = Ruled out by full content
details-proven = Proven identical
details-read = Read from disk
details-read-in = { $size } in { $seconds } s
details-chance = Chance of any false match
details-chance-below = below { $bound } ({ $algorithm }, 256 bits)
details-chance-none = none
progress-so-far =
    { $count ->
        [one] { $count } file, { $size }
       *[other] { $count } files, { $size }
    }
progress-of-total =
    { $count ->
        [one] { $done } of { $count } file, { $size } at { $speed }/s
       *[other] { $done } of { $count } files, { $size } at { $speed }/s
    }
progress-time-left = { $progress }, { $time } left

## A run

space-after-trash = { $size } is freed once you empty the Trash.
space-after-move = { $size } is freed here if that folder is on another drive.
space-you-get = You get back { $size }.
# $deed is such as "Moved 3 files to the Trash".
result-deed = { $deed }.
result-saved =
    { $count ->
        [one] Saved { $count } file.
       *[other] Saved { $count } files.
    }
result-got-back = You got back { $size }.
result-removed-folders =
    { $count ->
        [one] Removed { $count } empty folder.
       *[other] Removed { $count } empty folders.
    }
result-litter-trashed =
    { $count ->
        [one] { $count } file of thumbnails and view settings went to the Trash.
       *[other] { $count } files of thumbnails and view settings went to the Trash.
    }
result-unsaved-trashed =
    { $count ->
        [one] { $count } unsaved file went to the Trash.
       *[other] { $count } unsaved files went to the Trash.
    }
result-folder-gone = { $folder } is gone.
result-folder-stays = { $folder } is still there.
result-nothing = Nothing was changed.
result-skipped = { $count } skipped: { $reason }.
result-put-back =
    { $count ->
        [one] Put back { $count } file.
       *[other] Put back { $count } files.
    }
result-not-put-back = { $count } could not be put back: { $reason }.
result-and-other-reasons = { $reason }, and other reasons
run-removed-folder = Removed the folder { $folder }
run-merged-folder = Merged { $folder } into { $into }
run-with-skipped = { $title }, { $count } skipped
file-kept = kept: { $keeper }
file-goes-to = to { $destination }

## The English of these is also what JSON and CSV say, and must not change.

file-status-planned = planned
file-status-pending = pending
file-status-done = done
file-status-skipped = skipped
file-status-undone = undone
run-status-done = done
run-status-partly-undone = partly undone
run-status-undone = undone
run-status-nothing = nothing changed
filter-probably = probably there
filter-certainly-not = certainly not there

## Folders. The first three follow a folder's name and a colon.

overlap-all = all of it exists elsewhere.
overlap-all-scanned = all that was scanned exists elsewhere.
overlap-part =
    { $count ->
        [one] { $percent }% of it, by size, exists elsewhere. { $count } file exists only here.
       *[other] { $percent }% of it, by size, exists elsewhere. { $count } files exist only here.
    }
overlap-identical-to = identical to { $folder }
overlap-files-in =
    { $count ->
        [one] { $count } file in { $folder }
       *[other] { $count } files in { $folder }
    }
# $reason is such as "is a system folder".
removal-unsafe = Not safe to remove: { $folder } { $reason }.
removal-unsafe-and-unique =
    { $count ->
        [one] Not safe to remove: { $folder } { $reason }. { $count } file exists only there.
       *[other] Not safe to remove: { $folder } { $reason }. { $count } files exist only there.
    }
removal-unsure =
    { $count ->
        [one] Not sure: { $count } item in { $folder } could not be checked.
       *[other] Not sure: { $count } items in { $folder } could not be checked.
    }
removal-not-yet =
    { $count ->
        [one] Not yet: { $count } file exists only in { $folder }.
       *[other] Not yet: { $count } files exist only in { $folder }.
    }
removal-not-yet-whole = Not yet: { $folder } holds a program, project or set of files that exists whole only there.
removal-safe = Safe to remove: everything in { $folder } exists elsewhere.
removal-safe-litter = Safe to remove: { $folder } holds only thumbnails and view settings.
removal-safe-empty = Safe to remove: { $folder } holds no files.
removal-breaks-links =
    { $count ->
        [one] { $count } symbolic link elsewhere leads into this folder, and will break.
       *[other] { $count } symbolic links elsewhere lead into this folder, and will break.
    }
removal-breaks-referrer = { $referrer } refers to files in this folder, and will no longer find them.
removal-breaks-referrers =
    { $count ->
        [one] { $referrer } and { $count } other file refer to files in this folder, and will no longer find them.
       *[other] { $referrer } and { $count } other files refer to files in this folder, and will no longer find them.
    }
removal-litter =
    { $count ->
        [one] { $count } file of thumbnails and view settings will go to the Trash.
       *[other] { $count } files of thumbnails and view settings will go to the Trash.
    }
protection-renamed = protected as { $folder }
protection-away = its drive is away
protection-lost = cannot be found, so nothing on its drive is changed

## Catalogues and vaults. A "content" is some bytes, under whatever name.

catalog-facts =
    { $count ->
        [one] { $count } file, { $size }, recorded { $date }
       *[other] { $count } files, { $size }, recorded { $date }
    }
filter-facts =
    { $count ->
        [one] a filter of { $count } content, recorded { $date }
       *[other] a filter of { $count } contents, recorded { $date }
    }
source-disk = on this computer
source-vault = in a vault
source-catalog = on { $name }, as of { $date }
lookup-by-filter = Probably, by a filter.
lookup-unknown = No copy is known, in any catalogue or scanned folder.
lookup-known =
    { $count ->
        [one] Yes, it is known in { $count } place.
       *[other] Yes, it is known in { $count } places.
    }
vault-drop-question =
    { $count ->
        [one] Drop { $count } content ({ $size }) for good?
       *[other] Drop { $count } contents ({ $size }) for good?
    }
vault-dropped =
    { $count ->
        [one] Dropped { $count } content ({ $size }).
       *[other] Dropped { $count } contents ({ $size }).
    }
vault-check-sound =
    { $count ->
        [one] Checked { $count } content: none is damaged.
       *[other] Checked { $count } contents: none is damaged.
    }
vault-check-damaged =
    { $count ->
        [one] Checked { $count } content: { $damaged } damaged or missing.
       *[other] Checked { $count } contents: { $damaged } damaged or missing.
    }
pruning-run-loses =
    { $count ->
        [one] Run { $run } ({ $title }, { $date }) loses the vault's protection for { $count } file.
       *[other] Run { $run } ({ $title }, { $date }) loses the vault's protection for { $count } files.
    }
pruning-last-copies =
    { $count ->
        [one] For { $count } content the kept copy has gone or changed, so the vault may hold the last one.
       *[other] For { $count } contents the kept copy has gone or changed, so the vault may hold the last one.
    }

## Near copies

similar-unsupported = Not compared, as their formats cannot be read: { $formats }.
similar-best = best: { $reason }
merit-resolution = highest resolution
merit-compression = least compressed
merit-undamaged = not damaged
merit-camera = the camera's own file
merit-source = the others were made from it
merit-metadata = the most metadata
merit-oldest = the oldest
merit-place = in the more natural place
archive-unpacked-in = { $archive } is already unpacked in { $folder }

## What a plan leaves alone

left-alone-heading =
    { $count ->
        [one] Left alone: { $count } copy ({ $size })
       *[other] Left alone: { $count } copies ({ $size })
    }
left-alone-reason =
    { $count ->
        [one] { $count } copy ({ $size }): { $why }
       *[other] { $count } copies ({ $size }): { $why }
    }
left-alone-more = and more, which --format json lists

## Why a copy can go

why-copy-name = named as a copy, beside its original
why-passing = left in { $folder }
why-backup = in the backup { $folder }
why-dump = unsorted, in { $folder }
why-folder-copy = { $folder } is a copy of the folder { $original }
why-moved = an earlier run moved it here as an extra copy
why-said-leftovers = you said that { $folder } holds leftovers
why-filed-twice = filed in two places
why-second-drive = its kept copy is on another drive
why-conflict = a conflict copy in a synced folder
why-said-filed = you said that { $folder } holds filed copies

## Why a copy is needed

needed-protected = protected
needed-chosen = you chose to keep it
needed-part-of = part of { $thing }: { $folder }
needed-named-by = { $referrer } refers to it
needed-names-others = it refers to the files beside it
needed-in-place = it works only where it is
needed-link-target = a link points to it
needed-companions = has companion files
needed-cover = the cover of an album that stays
needed-no-lasting-copy = its other copies may not last
needed-said-needed = you said that { $folder } is needed

## What a copy is part of

thing-program = a program
thing-site = a site or saved page
thing-project = a project
thing-repository = a repository
thing-mailbox = a mailbox
thing-backup-store = a backup program's store
thing-disc = a disc
thing-package = a document package
thing-bundle = a bundle or library
thing-system = a system folder
thing-program-data = a program's data
thing-cache = a cache
thing-trash = a program's trash
thing-snapshot = a snapshot
thing-synced = a synced folder

## Why one copy stays; each follows "Keep:"

kept-chosen = your choice
kept-lasting = in a place that lasts
kept-protected = protected
kept-not-backup = not in a backup
kept-not-passing = filed, not left lying
kept-not-desktop = not on the desktop
kept-not-synced = not in a synced folder
kept-link-target = a link points to it
kept-companions = has companion files
kept-original-name = original name
kept-not-old = not in an old folder
kept-frees-nothing = would free less
kept-library = filed in its place
kept-among-its-kind = filed with its kind
kept-whole-folder = folder stays whole
kept-named-by-hand = named by hand
kept-oldest = oldest
kept-shortest-name = shortest name
kept-first = first by name
