### The window's screens and controls.

## Around every screen

window-cannot-open = the window could not be opened: { $cause }. `twinfold scan FOLDER` needs none
window-menu = Menu
window-name = Twinfold
window-progress = Progress
# What a screen reader calls a menu, such as "Size: Any size".
window-choice = { $name }: { $choice }
# A noun: the first screen.
tab-start = Start
tab-overview = Overview
tab-files = All files
tab-near = Near copies
tab-drives = Drives
tab-history = History
theme-system = Theme: as the system
theme-light = Theme: light
theme-dark = Theme: dark
banner-dismiss = Dismiss
banner-undo = Undo
banner-details = What went wrong
# Lists the files that a warning counts.
button-show-which = Show which
button-stop = Stop
button-cancel = Cancel
button-close = Close
button-untick-all = Untick all
button-remove-copies =
    { $count ->
        [one] Remove { $count } copy…
       *[other] Remove { $count } copies…
    }
button-open = Open
button-show-in-folder = Show in folder
button-copy-path = Copy path
list-other-folders =
    { $count ->
        [one] { $count } other folder
       *[other] { $count } other folders
    }
list-folder-holds =
    { $count ->
        [one] { $count } file, { $size }
       *[other] { $count } files, { $size }
    }
# In pixels.
picture-dimensions = { $width } × { $height }

## The bars that say why nothing may be changed

hold-lost = Where is the protected folder { $folder }?
hold-lost-detail = It may have been moved, replaced or deleted. Nothing on its drive is changed until you say.
hold-lost-others =
    { $count ->
        [one] { $count } other folder cannot be found either.
       *[other] { $count } other folders cannot be found either.
    }
hold-lost-field = Where it is now
hold-lost-protect = Protect it there
hold-lost-find = Find it…
hold-lost-release = Stop protecting it
hold-settings-set-aside = No files are changed until you have looked at your old settings
hold-settings-unreadable = No files are changed until the settings can be read
# The trouble is a phrase such as "is damaged: …".
hold-settings-trouble = { $file } { $trouble }.
# The remedy is a whole sentence.
hold-settings-remedy = { $remedy } You can still scan and look.
hold-settings-retry = Try again
hold-settings-show = Show the file

## Start

start-title = Find copies. Get the space back.
start-promise = A scan changes nothing. You decide what goes, and you can put it back.
start-reopening = Opening your last review…
start-folder-hint = Type or drop a folder, such as ~/Pictures
start-drop-here = Drop it here
start-folder-field = Folder path
start-add = Add
start-scan-chosen =
    { $count ->
        [one] Scan { $count } folder
       *[other] Scan { $count } folders
    }
start-folder-lost = { $folder } (cannot be found)
start-folder-away = { $folder } (its drive is away)
# It is protected in every scan.
start-folder-always = { $folder } (in every scan)
start-take-off = Take { $folder } off the list
start-protected = Protected
start-protect = Protect { $folder }
start-protect-hint = Nothing in it is ever removed or changed
start-recent = Recent scans
start-home-folder = Home folder
start-scan-again = Scan { $folders } again
options-title = Options
options-size = File size
options-skip = Skip
# A noun: how far a scan goes.
options-reach = Reach
# The names of digests follow.
options-digest = Prove copies with
options-index = Index
options-smallest = Smallest size
options-smallest-hint = 1 byte
# Between the fields for the smallest and the largest size.
options-size-to = to
options-largest = Largest size
options-largest-hint = any size
options-patterns-hint = One pattern a line, such as *.iso or ~/Work
options-patterns = Patterns to skip
options-everything = Hidden folders, dependencies and bundles
options-one-drive = One drive only
options-remember = Remember files, for quick rescans
options-clear-index = Clear index ({ $size })
options-clear-index-name = Clear index
options-match-anywhere = Match anywhere
options-match-across = Only across these folders
options-match-within = Only within each

## While a job runs

scanning-paused = Paused. Nothing is being changed.
scanning-stage = { $stage }. Nothing is being changed.
scanning-stop = Stop and show results
scanning-resume = Resume
scanning-pause = Pause
changing-starting = Starting
changing-promise = What is done so far can be undone.

## Overview

overview-looked-at =
    { $count ->
        [one] Twinfold looked at { $count } file.
       *[other] Twinfold looked at { $count } files.
    }
overview-adding-up-detail = The copies found so far are under All files.
overview-adding-up = Adding up the folders
overview-no-leftovers = There are no leftovers.
overview-headline = You can get back { $size }.
overview-remove-leftovers = Remove all leftovers…
overview-see-files = See all files
overview-leftovers-among =
    { $count ->
        [one] { $count } leftover among { $files } files takes { $size }.
       *[other] { $count } leftovers among { $files } files take { $size }.
    }
# Such as "Photos 1.2 GB".
overview-kind = { $kind } { $size }
overview-unchecked-archives =
    { $count ->
        [one] { $count } archive could not be checked
       *[other] { $count } archives could not be checked
    }
overview-unchecked-title = Archives that were left alone
empty-looking = Looking for copies
empty-looking-detail = They appear here as soon as they are proven, the largest first.
# Counts files and folders.
empty-unreadable = { $count } could not be read.
empty-none-left = No copies are left
empty-none-found = No copies found
section-leftovers = Leftovers
section-leftovers-meaning = Copies that nobody filed on purpose.
# For you to decide.
section-your-call = Your call
section-your-call-meaning = Old backups, and copies that may be there for a reason.
section-near = Near copies
section-near-meaning = Not the same bytes, but you may not need both.
section-left-alone = Left alone
section-left-alone-meaning = These copies are needed where they are.
section-overrules = What you said
section-overrules-meaning = It holds for every scan, and on the command line.
section-show-fewer = Show fewer
# What a screen reader calls a button, with the folder or section that it is for.
card-button-name = { $label } ({ $about })
card-treat-as = Treat as…
card-two-names = { $first } and { $second }
# Names of files.
card-many-names = { $first }, { $second } and { $count } more
card-review-folder = Review folder
card-numbered =
    { $count ->
        [one] { $folder }: { $count } numbered copy.
       *[other] { $folder }: { $count } numbered copies.
    }
card-copy-names =
    { $count ->
        [one] { $folder }: { $count } file named as a copy.
       *[other] { $folder }: { $count } files named as copies.
    }
card-left-lying =
    { $count ->
        [one] { $folder }: { $count } copy left lying.
       *[other] { $folder }: { $count } copies left lying.
    }
card-in-backup =
    { $count ->
        [one] { $folder }: { $count } copy in a backup.
       *[other] { $folder }: { $count } copies in a backup.
    }
card-unsorted =
    { $count ->
        [one] { $folder }: { $count } unsorted copy.
       *[other] { $folder }: { $count } unsorted copies.
    }
card-folder-copy = { $folder }: a copy of the folder { $original }.
card-said-leftovers =
    { $count ->
        [one] { $folder }: { $count } leftover, as you said.
       *[other] { $folder }: { $count } leftovers, as you said.
    }
card-set-aside =
    { $count ->
        [one] { $count } copy that an earlier run set aside.
       *[other] { $count } copies that an earlier run set aside.
    }
card-elsewhere =
    { $count ->
        [one] { $count } copy in other folders.
       *[other] { $count } copies in other folders.
    }
# The verdict is a whole sentence.
card-backup-verdict = { $folder }: { $verdict }
card-backup-share = { $folder }: { $percent }% of it, by size, exists elsewhere.
card-backup-advice = Save what is only there, and remove the rest
card-whole-copy = { $copy } has the same files as { $original }.
# The thing has its article, as in "a website".
card-whole-copy-advice = It is { $thing }, so it goes whole or stays whole
card-second-names =
    { $count ->
        [one] { $folder } holds { $count } file under a second name.
       *[other] { $folder } holds { $count } files under a second name.
    }
card-pair =
    { $count ->
        [one] { $first } and { $second } share { $count } file.
       *[other] { $first } and { $second } share { $count } files.
    }
card-remove-from = Remove from { $folder }…
card-unpacked-at-home = { $archive } is already unpacked in your home folder.
card-unpacked = { $archive } is already unpacked in { $folder }.
card-unpacked-scattered = { $archive } is already unpacked.
card-unpacked-detail =
    { $count ->
        [one] { $archive } holds { $count } file, and each is there
       *[other] { $archive } holds { $count } files, and each is there
    }
card-trash-archive = Trash the archive…
card-needed-amount =
    { $count ->
        [one] { $count } copy, { $size }
       *[other] { $count } copies, { $size }
    }
card-share-space = Share their space…
card-synced = { $folder } is a synced folder: what is removed here is removed for everyone.
# The thing has its article, as in "a website".
card-thing = { $folder } is { $thing }.
card-protected = { $folder } is protected.
card-said-needed = { $folder } is needed, as you said.
card-file-stays = { $folder }: { $file } stays ({ $reason }).
card-treated-as-leftovers = { $folder }: its copies are treated as leftovers.
card-treated-as-filed = { $folder }: its copies are treated as filed on purpose.
card-treated-as-needed = { $folder }: its copies are treated as needed.
card-back-to-automatic = Back to automatic

## All files

table-mark-leftovers = Tick the extra copies
table-redo = Redo ticks
table-mark-filed = Also those filed twice
table-mark-filed-hint = Ticks the leftovers, and the copies that are filed in two places. Needed copies stay.
table-undo = Undo ticks
table-more = More
# A noun: the rules for which copy is kept.
table-keep-rules = Keep rules…
table-export = Export what is shown…
table-collapse-all = Collapse all groups
table-expand-all = Expand all groups
table-summary =
    { $count ->
        [one] { $count } group, { $spare } to get back
       *[other] { $count } groups, { $spare } to get back
    }
table-summary-ticked =
    { $count ->
        [one] { $count } copy ticked, { $size } of { $spare }
       *[other] { $count } copies ticked, { $size } of { $spare }
    }
# Both count files and folders.
table-left-out = { $skipped } skipped, { $unreadable } unreadable
table-remove = Remove copies…
table-nothing-passes = No group passes the filter
table-name = Copies
column-size = Size
column-modified = Modified
column-name = Name
column-sort-by-name = Sort by name
column-folder = Folder
column-sort-by-folder = Sort by folder
column-sort-by-size = Sort by size
column-sort-by-modified = Sort by modified
row-skipped = Skipped: { $reason }
# A verb: put a tick in the box of this file.
row-tick = Tick { $path }
row-leftover = Leftover: { $evidence }
row-filed-twice = Filed twice
row-filed-twice-because = Filed twice: { $evidence }
row-protected = Protected
row-chosen = Keep: your choice
row-needed = Needed: { $evidence }
row-expand = Expand { $name }
row-collapse = Collapse { $name }
row-nothing-spare = nothing to get back
row-spare = { $size } to get back
# Counts copies.
row-ticked = { $count } ticked
row-kept = Keep: { $reason }
row-hard-link = Hard link
row-locked = It cannot be ticked: { $reason }
row-last-copy = The last copy always stays
filter-title = Filters
filter-search = Search names and folders
filter-showing =
    { $count ->
        [one] Showing { $shown } of { $count } group.
       *[other] Showing { $shown } of { $count } groups.
    }
filter-clear = Clear filter
filter-kind = Kind
filter-size = Size
filter-date = Date
filter-folder = Folder
filter-ticks = Ticks
filter-any-kind = Any kind
filter-any-size = Any size
filter-least-size = { $size } or more
filter-any-date = Any date
filter-last-month = In the last 30 days
filter-last-year = In the last year
filter-over-a-year = Over a year old
filter-over-five-years = Over five years old
filter-any-folder = Any folder
filter-any-ticks = Ticked or not
filter-with-ticks = With ticks
filter-without-ticks = Without ticks
preview-close = Close the preview
preview-verdict = This copy
preview-path = Path
preview-picture = Picture
preview-failed = No preview: { $reason }
preview-none = No preview

## Menus of rows and folders

menu-show-intentional =
    { $count ->
        [one] Show { $count } intentional group again
       *[other] Show { $count } intentional groups again
    }
menu-mark-elsewhere = Keep everything here, tick the copies elsewhere
menu-mark-here = Tick everything here that has a copy
menu-only-folder = Show only this folder
menu-remove-elsewhere = Keep everything here, remove the copies elsewhere…
menu-check-folder = Can I delete this folder?
menu-release = Stop protecting this folder
menu-protect = Protect this folder
menu-judge-automatically = Judge its copies automatically
menu-treat-as-leftovers = Treat its copies as leftovers
menu-treat-as-filed = Treat its copies as filed on purpose
menu-treat-as-needed = Treat its copies as needed
menu-intentional = These copies are intentional
menu-keep-only = Keep this one, tick its copies
menu-tick-selected = Tick the selected rows
menu-untick-selected = Untick the selected rows
menu-folder = Folder { $name }

## The confirmation

confirm-near-warning = There is no exact copy of what goes. Once it is deleted from the Trash or the folder that it is moved to, undo cannot rebuild it.
confirm-near-check = Nothing moves unless it and what stays in its place are unchanged.
confirm-share =
    { $count ->
        [one] Share the space of { $count } copy ({ $size })?
       *[other] Share the space of { $count } copies ({ $size })?
    }
confirm-share-detail = Every file stays where it is, and works as before.
confirm-copies-check = Each is compared with its kept copy again first.
confirm-copies-delete =
    { $count ->
        [one] Delete { $count } copy ({ $size }) permanently?
       *[other] Delete { $count } copies ({ $size }) permanently?
    }
confirm-copies-clone =
    { $count ->
        [one] Replace { $count } copy ({ $size }) with a clone?
       *[other] Replace { $count } copies ({ $size }) with clones?
    }
confirm-copies-hard-link =
    { $count ->
        [one] Replace { $count } copy ({ $size }) with a hard link?
       *[other] Replace { $count } copies ({ $size }) with hard links?
    }
confirm-copies-symlink =
    { $count ->
        [one] Replace { $count } copy ({ $size }) with a symbolic link?
       *[other] Replace { $count } copies ({ $size }) with symbolic links?
    }
confirm-copies-move =
    { $count ->
        [one] Move { $count } copy ({ $size }) to another folder?
       *[other] Move { $count } copies ({ $size }) to another folder?
    }
confirm-copies-trash =
    { $count ->
        [one] Move { $count } copy ({ $size }) to the Trash?
       *[other] Move { $count } copies ({ $size }) to the Trash?
    }
confirm-photos-move =
    { $count ->
        [one] Move { $count } photo ({ $size }) to another folder?
       *[other] Move { $count } photos ({ $size }) to another folder?
    }
confirm-photos-trash =
    { $count ->
        [one] Move { $count } photo ({ $size }) to the Trash?
       *[other] Move { $count } photos ({ $size }) to the Trash?
    }
confirm-archives-move =
    { $count ->
        [one] Move { $count } archive ({ $size }) to another folder?
       *[other] Move { $count } archives ({ $size }) to another folder?
    }
confirm-archives-trash =
    { $count ->
        [one] Move { $count } archive ({ $size }) to the Trash?
       *[other] Move { $count } archives ({ $size }) to the Trash?
    }
confirm-retire = Remove { $folder }?
confirm-save-and-retire =
    { $count ->
        [one] Save { $count } file and remove { $folder }?
       *[other] Save { $count } files and remove { $folder }?
    }
confirm-save-detail = What exists only there is moved to this folder, keeping its tree:
confirm-save-field = Folder to save them to
confirm-retire-check =
    { $count ->
        [one] The other { $count } copy ({ $size }) is compared with its kept copy again first.
       *[other] Each of the other { $count } copies ({ $size }) is compared with its kept copy again first.
    }
confirm-choose-trash = Move to the Trash
confirm-trash-meaning = They wait there until you empty it.
confirm-choose-delete = Delete permanently
confirm-delete-meaning = Frees the space now. Undo needs the kept copy.
confirm-choose-clone = Replace with clones
confirm-clone-meaning = Recommended over links: edits stay apart.
confirm-choose-hard-link = Replace with hard links
confirm-hard-link-meaning = Every name stays. Editing one will change all.
confirm-choose-symlink = Replace with symbolic links
confirm-symlink-meaning = They break if the kept copy is moved.
confirm-choose-move = Move to a folder
confirm-move-meaning = Each keeps its path inside that folder.
confirm-move-field = Folder to move them to
confirm-absolute-links = Use absolute paths in the links
confirm-remove-emptied = Also remove the folders that this leaves empty
confirm-use-vault = First put one copy of each in the vault
confirm-choose-target = Choose…
confirm-needed =
    { $count ->
        [one] { $count } ticked copy is needed: { $name } ({ $reason }). What relies on it may stop working.
       *[other] { $count } ticked copies are needed, such as { $name } ({ $reason }). What relies on them may stop working.
    }
confirm-needed-title = These are needed where they are
confirm-hidden =
    { $count ->
        [one] This includes { $count } ticked copy that the filter hides.
       *[other] This includes { $count } ticked copies that the filter hides.
    }
# Counts files.
confirm-skipped = { $count } will be skipped: { $reason }.
confirm-skipped-variously = { $count } will be skipped: { $reason }, and other reasons.
confirm-skipped-title = These will be skipped
confirm-run-delete = Delete
confirm-run-retire = Remove folder
confirm-run-trash = Move to Trash
confirm-run-move = Move
confirm-run-replace = Replace them

## Can I delete this folder?

check-title = Can I delete a folder?
check-explanation = Twinfold checks that every file in it, hidden ones too, exists somewhere else, under any name.
check-field = Folder to check
check-hint = Type or drop a folder, such as ~/Old laptop
check-start = Check
check-choose = Choose a folder…
check-running = Checking everything in { $folder }
check-progress = Nothing is being changed. { $stage }: { $progress }
check-remove = Remove folder…
check-save-and-remove =
    { $count ->
        [one] Save { $count } file and remove folder…
       *[other] Save { $count } files and remove folder…
    }
check-leave = Leave it
# Follows "compared with", alone or in a list.
check-home-folder = your home folder
check-scope =
    { $count ->
        [one] { $folder } holds { $count } file ({ $size }), counting hidden and empty ones. It was compared with { $others }.
       *[other] { $folder } holds { $count } files ({ $size }), counting hidden and empty ones. It was compared with { $others }.
    }
check-places = Where its files are
check-places-of-rest = Where the rest are
check-as-plain-files = Nothing depends on it: check it as plain files
# Said of a file, below its name.
check-saved-with-others = has a copy, but belongs with others that have none
check-open-file = Open { $name }

## Side by side

compare-title = Side by side
compare-zoom-out = Zoom out
compare-zoom-in = Zoom in
# A verb: show each picture whole.
compare-fit = Fit
compare-zoom = Zoom { $percent }%
compare-help = Scroll to zoom; drag or use the arrow keys to move.
compare-loading = Loading…

## Drives

# Opens a file picker for the field of this name.
drives-choose = Choose: { $field }
drives-explanation = Record a drive once, and ask about it while it is unplugged.
drives-all-catalogues = With all catalogues
drives-backup = Backup
drives-checksums-title = Checksums
drives-checksums-explanation = Writes a list for sha256sum -c and its kin to your home folder.
drives-checksums-field = Folder to list
drives-checksums-hint = A folder or file
drives-checksums-write = Write
drives-checksum = Checksum
drives-record-field = Drive to record
drives-record-hint = A drive or folder
# A verb: make a catalogue of a drive.
drives-record = Record
drives-import-field = Catalogue to import
drives-import-hint = An exported catalogue or filter
drives-import = Import
drives-more = More for { $name }
drives-refresh = Refresh
drives-refresh-named = Refresh { $name }
drives-export = Export to the home folder
drives-export-filter = Export as a filter, without names
drives-forget = Forget this catalogue…
drives-forget-yes = Forget it
drives-forget-no = Keep it
answer-prune = Drop them
answer-filter = { $filter }: { $answer }
answer-not-checked = Not checked: { $reason }
answer-nothing-to-prune = Nothing in the vault is that old.
# A content is what any number of equal files hold.
answer-prune-question =
    { $count ->
        [one] Drop { $count } content ({ $size }) for good?
       *[other] Drop { $count } contents ({ $size }) for good?
    }

## History

history-empty-detail = Every run will be listed here, and can be put back.
history-empty = Nothing has been changed yet
history-promise = Putting back never overwrites a file.
history-put-back = Put back
history-put-back-run = Put back run { $run }
history-files = Files
history-files-of-run = Files of run { $run }
# Counts files.
history-count-skipped = { $count } skipped
# Counts files.
history-count-put-back = { $count } put back
history-put-back-file = Put back { $path }
history-back-in-place = Back in place
history-not-put-back = Not put back: { $reason }

## Sheets

details-title = Scan details
details-skipped = Skipped (a folder counts once)
details-unreadable = Could not be read
rules-title = Which copy is kept
rules-folder = In the folder { $folder }
rules-pattern = Matching { $pattern }
rules-original = Name without “copy” or “(1)”
rules-oldest = Oldest
rules-newest = Newest
rules-shortest = Shortest path
rules-explanation = The first rule that tells the copies apart decides. They apply the next time you tick copies.
rules-built-in-alone = With no rules of yours, the copies in backups, Downloads and temporary folders, or with copy-like names, are the first to be ticked, and folders are kept whole.
rules-built-in-after = After those, the copies in backups, Downloads and temporary folders, or with copy-like names, are the first to be ticked, and folders are kept whole.
rules-add = Add a rule
rules-numbered = { $number }. { $rule }
rules-remove = Remove rule: { $rule }
rules-move-down = Move down: { $rule }
rules-move-up = Move up: { $rule }
rules-add-folder = In this folder
rules-add-pattern = Matching this
rules-field = Folder or pattern
rules-hint = ~/Pictures, or a pattern such as *.flac
log-show = Show the log
log-title = The last lines of the log
log-empty = Nothing has been logged yet.
log-privacy = The log names your files and folders. Read it before you share it.
# A verb: to the clipboard.
log-copy = Copy
export-title = Export what is shown
export-explanation = CSV opens in a spreadsheet. It says which copies are ticked and kept. JSON is for scripts and the command line.
export-csv = Save as CSV
export-json = Save as JSON
export-field = File to write
keys-title = Keyboard shortcuts
keys-choose = Choose folders
keys-scan = Scan again, or scan the home folder
keys-stop = Stop the scan
keys-search = Search
keys-untick = Untick everything
keys-remove = Remove what is ticked…
keys-undo = Undo ticks, or else the run in the banner
# The list of shortcuts.
keys-this-sheet = This sheet
keys-basic = Tab, Enter, Esc
keys-basic-meaning = Next control, press it, close a dialog
keys-arrows-meaning = Move to the nearest control
keys-scroll = Page Up, Page Down, Home, End
keys-scroll-meaning = Scroll
# Such as "Ctrl+1 to 6".
keys-screens = { $first } to { $last }
keys-screens-meaning = Go to a screen
# Such as "Ctrl+Plus and -".
keys-zoom = { $plus } and -
keys-zoom-meaning = Larger and smaller
keys-anywhere = Anywhere
keys-move = ↑ ↓, Page Up, Page Down, Home, End
keys-move-meaning = Move; with Shift, select
keys-tick = Tick or untick
keys-collapse = Collapse or expand a group
keys-open = Open the file
keys-select-all = Select all
keys-menu = The row's menu
keys-in-table = In the table

## Keys, as they are printed on the keyboard

key-space = Space
key-enter = Enter
key-tab = Tab
key-delete = Delete
key-period = Period
key-plus = Plus
key-ctrl = Ctrl
key-shift = Shift
