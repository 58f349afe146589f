### What a scan, a catalogue or a search for near copies meets, and what is wrong with typed input.

## What is wrong with one file. Each follows the file's path and a colon.

problem-may-be-mirrored = { $other } may be this very file, seen by another path
problem-changed-since-scan = it changed since the scan
problem-changed-while-read = it changed while it was being read
problem-never-entered = it is a mount, in the cloud, the Trash or Twinfold's own, and cannot be checked
problem-too-deep =
    { $levels ->
        [one] it is more than { $levels } folder deep
       *[other] it is more than { $levels } folders deep
    }
problem-gone = it is no longer there
problem-picture-too-large = the picture is too large: { $width } × { $height } pixels would take more than { $limit }
# The fault is one of those that follow, or a decoder's own words.
problem-undecodable = the picture cannot be decoded: { $fault }
problem-decoder-gave-up = the decoder gave up
problem-picture-without-frame = it has no frame
problem-picture-cut-short = it is cut short
problem-picture-unknown-format = its content is in no format that Twinfold reads
problem-picture-unknown-variety = it is a variety of its format that Twinfold does not read
problem-decoder-not-started = the decoder could not be started: { $cause }
problem-picture-without-preview = the raw file has no preview
problem-picture-further-frames = only the first of its frames can be read
problem-picture-out-of-memory = it takes more than { $limit } of memory
problem-picture-too-slow =
    { $seconds ->
        [one] it takes more than a second
       *[other] it takes more than { $seconds } seconds
    }

## Notes on a whole scan.

scan-note-root-excluded = { $folder } was not scanned, as it is excluded.
scan-note-roots-excluded =
    { $others ->
        [one] { $folder } and { $others } other folder were not scanned, as they are excluded.
       *[other] { $folder } and { $others } other folders were not scanned, as they are excluded.
    }
scan-note-index-unused = The index was not used: { $error }

## Patterns that matched nothing. A pattern and each of its items come in quotes.

pattern-quoted = "{ $text }"
# Adds one item to a list of them.
pattern-items = { $list } and { $item }
pattern-exclude-unmatched = The exclude pattern { $pattern } matched nothing.
pattern-keep-unmatched = The keep pattern { $pattern } matched nothing.
pattern-exclude-items-unmatched = In the exclude pattern { $pattern }, { $items } matched nothing.
pattern-keep-items-unmatched = In the keep pattern { $pattern }, { $items } matched nothing.

## What a scan passed over, in a list with a count for each.

omission-hidden = hidden files and folders
omission-version-control = version-control stores
omission-dependencies = dependency and cache folders
omission-bundle = app bundles and photo libraries
omission-trash = trash folders
omission-own-data = Twinfold's own data
omission-empty = empty files
omission-too-small = files below the minimum size
omission-too-large = files above the maximum size
omission-excluded = excluded by a pattern
omission-symlink = symbolic links
omission-special = pipes, devices and system folders
omission-cloud-placeholder = files that are only in the cloud
omission-other-file-system = folders on other file systems
omission-seen-already = second paths to something already scanned
omission-litter = thumbnail caches and folder settings

## The kinds of file, in a filter and a chart.

file-kind-photo = Photos
file-kind-video = Videos
file-kind-audio = Audio
file-kind-document = Documents
file-kind-archive = Archives
file-kind-code = Code
file-kind-other = Other

## The user's own rule by which a copy stays. Each completes "Keep: …".

rule-reason-in-folder = in { $folder }
rule-reason-matches = matches { $pattern }
rule-reason-original = original name
rule-reason-oldest = oldest
rule-reason-newest = newest
rule-reason-shortest = shortest path

## Why a folder must stay.

objection-holds-home = { $folder } cannot be removed: it holds your home folder
objection-whole-drive = { $folder } cannot be removed: it is a whole drive
objection-protected = { $folder } cannot be removed: it is protected, or holds a protected folder
objection-relied-on = { $folder } cannot be removed: it { $reliance }
objection-kept = { $folder } cannot be removed: you chose to keep { $file }
# The option is what to add to the command.
reliance-way-out = If nothing depends on it, retire it with { $option }

## What depends on a folder. Each follows the folder's name, or "it". $name is another folder's.

reliance-in-bundle = is part of a bundle or repository
reliance-said-needed = has files of { $name }, which you said is needed
reliance-synced = is a synced folder, so its files would go from every device that shares them
reliance-in-synced = lies in the synced folder { $name }, so its files would go from every device that shares them
reliance-holds-synced = holds the synced folder { $name }, so its files would go from every device that shares them
reliance-in-whole = is part of { $name }, which works only as a whole
reliance-needed-beside = belongs to files beside it in { $name }, which need it
reliance-system = is a system folder
reliance-snapshot = is a snapshot
reliance-program-data = is a program's data
reliance-in-system = is part of a system folder, { $name }
reliance-in-snapshot = is part of a snapshot, { $name }
reliance-in-program-data = is part of a program's data, { $name }

## What is wrong with typed input. The examples and the names of rules are typed in English.

input-size-ambiguous = "{ $typed }" is ambiguous: the comma may mark thousands or a fraction. Leave it out or use a point
input-not-a-size = "{ $typed }" is not a size. Try 10MB, 1.5 GiB or 4k
input-size-too-large = "{ $typed }" is too large: a size must be below 16 EiB
input-age-unclear = "{ $typed }" is not a clear age. Try 30d, 8 weeks, 6 months or 1 year
input-path-empty = the path is empty
input-not-a-folder = { $path } is not a folder
input-up-from-missing = { $path } goes up from a folder that does not exist
input-bad-exclude-pattern = cannot use this exclude pattern: { $detail }
input-bad-keep-pattern = cannot use this keep pattern: { $detail }
input-unknown-rule = "{ $typed }" is not a keep rule; they are folder:DIR, pattern:GLOB, original, oldest, newest and shortest
input-sizes-crossed = the minimum size ({ $least }) is above the maximum ({ $most })
input-no-threads =
    { $count ->
        [one] cannot start { $count } thread: { $detail }
       *[other] cannot start { $count } threads: { $detail }
    }

## Why a folder cannot be checked or retired.

inventory-not-outside = { $inner } is not outside { $folder }, so it cannot hold its copies
inventory-unreadable = { $folder } cannot be checked: { $cause }
inventory-passed-over = { $folder } cannot be checked: it is a trash folder, Twinfold's own, or one of those it is compared with
inventory-must-stay = { $objection }; nothing was changed
inventory-unchecked = { $path } could not be checked: { $cause }; nothing was changed
inventory-saving-inside = saving to { $target } would put files inside the folder that is to go; nothing was changed

## Why a catalogue cannot be recorded.

recording-unreadable = { $root } cannot be read, or is a trash folder or a vault
recording-other-drive = { $root } does not look like what "{ $catalog }" recorded; is its drive plugged in? To start afresh, remove the catalogue first
recording-drive-away = { $root } is not there; is the drive of "{ $catalog }" plugged in?
recording-of-filter = "{ $catalog }" is a filter, which has no folder to read again

## Why a content cannot be looked up.

sought-neither-file-nor-digest = "{ $typed }" is neither a file nor a digest of 1 to 64 hex digits
sought-not-regular = { $path } is a folder or a device, and only a file can be looked for
sought-unknown = no known content has a digest that starts with { $typed }
# A line for each digest follows.
sought-ambiguous = { $typed } is ambiguous; it starts these digests:
sought-ambiguous-more = and more
sought-out-of-reach = no copy of { $digest } with the right bytes is within reach; `twinfold find` says where it was seen

## What of a folder is in no catalogue.

# Adds one catalogue's name to a list of them.
absent-catalogs = { $list } or { $name }
absent-none = Everything in { $folder } was on { $catalogs } when that was recorded.
absent-some =
    { $absent ->
        [one] Of { $folder }, { $absent } file is not on { $catalogs }.
       *[other] Of { $folder }, { $absent } files are not on { $catalogs }.
    }
absent-by-filter =
    { $folder } against { $catalogs }: { $absent ->
        [one] { $absent } file is certainly not there
       *[other] { $absent } files are certainly not there
    }; { $likely ->
        [one] { $likely } file is probably there.
       *[other] { $likely } files are probably there.
    }
# The verdict is one of the three above.
absent-with-unchecked =
    { $count ->
        [one] { $verdict } { $count } item could not be checked.
       *[other] { $verdict } { $count } items could not be checked.
    }
absent-not-safe = It is not safe to remove: it { $reliance }.

## The help on the values of --match.

matching-help-across = Only files in different chosen folders
matching-help-within = Only files in the same chosen folder
