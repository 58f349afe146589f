## The tree of a plan

plan-search = Search these files
plan-fold-all = Show only the folders
plan-unfold-all = Show every file
plan-found = { $found } of { $count } found
plan-none-found = No file here has that in its name or folder.
plan-no-files = No files
plan-being-made = Listing the files…
plan-column-goes = What goes
plan-column-files = Files
plan-column-stays = The copy that stays
plan-column-lands = Where it goes
plan-column-both = The copy that stays, or where it goes
plan-folder-files =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
plan-folder-some-files = { $ticked } of { $count } ticked
plan-folder-counterpart = in { $path }
plan-tick = Include { $path }
plan-swap-file = Swap: keep { $path }, and remove the other copy
plan-swap-folder = Swap: keep the files in { $path }, and remove their other copies
plan-stays = Stays: { $path }
plan-lands = Goes to { $path }
plan-moved-to = goes to { $path }
plan-and-more = { $name } and { $count } more
plan-why-spared = Stays: you chose to keep it
plan-why-skipped = Will be skipped: { $reason }
plan-why-same-contents = An exact copy
plan-why-same-file = Another name for the same thing
plan-why-unpacked = All its files are unpacked
plan-why-version = Another version, not an exact copy
plan-why-only-here = Kept, in a new place
plan-why-unsaved = Not saved, and there is no other copy
plan-why-new = Not on this computer yet
plan-why-hollow = A pipe or socket, which holds nothing
plan-why-litter = Left by the system in an emptied folder
plan-last-copy = { $name } stays, as its other copies are ticked. The last copy always stays.
plan-no-stand-in = Nothing was swapped, as no other copy can stand in for { $name }.
plan-swap-refused = Nothing was swapped. The kept { $name } must stay: { $reason }.
plan-nothing-ticked = Nothing is ticked.
plan-how-trash = Trash
plan-how-delete = Delete for good
plan-how-clone = Clones
plan-how-hard-link = Hard links
plan-how-symlink = Symbolic links
plan-how-move = Another folder

## Coming back

new-copies =
    { $count ->
        [0] No copy is new since { $date }.
        [one] { $count } copy is new since { $date }.
       *[other] { $count } copies are new since { $date }.
    }
new-ticks-kept =
    { $count ->
        [one] Your tick is still there.
       *[other] Your { $count } ticks are still there.
    }
new-ticks-lost =
    { $count ->
        [one] { $count } tick was removed, as the file or its kept copy has changed, is needed now, or was not found.
       *[other] { $count } ticks were removed, as the files or their kept copies have changed, are needed now, or were not found.
    }
new-show-all = Show all groups
new-show-only = Show only what is new
new-badge = New
new-photo-ticks-lost =
    Some near copies have changed or gone since your last review, so { $ticks ->
        [one] { $ticks } tick was
       *[other] { $ticks } ticks were
    } removed.
