## How one version relates to another.

relation-best = Best version
relation-resized = Smaller copy
relation-recompressed = Recompressed copy
relation-converted = Converted copy
relation-enlarged = Enlarged copy
relation-metadata-only = Same but for metadata
relation-cropped = Cropped edit
relation-toned = Light or colour edit
relation-black-and-white = Black and white edit
relation-retouched = Retouched edit
relation-mirrored = Mirrored edit
relation-turned = Turned edit
relation-other-version = Another version
relation-other-shot = Another shot
relation-raw = Raw and its picture
relation-damaged = Damaged
relation-repacked = Same but for file type
relation-excerpt = Part of the longer one
relation-one-shot = One shot
relation-song-reduced = Lower quality
relation-song-enlarged = Larger, but no better
relation-encoded-again = Encoded again
relation-tags-only = Same but for tags

## Why a song or a video is the best. Each follows "Best:".

merit-lossless = lossless
merit-bit-rate = highest bit rate
merit-longest = the longest

## What a version may hold besides its content. These are items of a list.

held-date = date taken
held-camera = camera
held-place = place
held-caption = caption
held-rating = rating
held-keywords = keywords
held-credit = author
held-edits = editor's settings
held-motion = Live Photo film
held-more-pictures = depth or HDR data
held-transparency = transparency
held-companion = companion file
held-tags = tags
held-cover = cover art
held-lyrics = lyrics
held-sound = more sound tracks or channels
held-subtitles = subtitles
held-chapters = chapters
held-album = a place in its album
held-filing = the place where you filed it

near-only-here = Only here: { $details }
near-sharpest = Sharpest
near-spare = spare
near-spare-once-saved = spare with --save-notes

## The command line.

cli-near-spare =
    { $count ->
        [one] { $count } version is spare ({ $size }). `--action trash` removes it.
       *[other] { $count } versions are spare ({ $size }). `--action trash` removes them.
    }
cli-near-offer =
    { $count ->
        [one] { $count } lesser version stays, as it alone holds a caption, a date or the like. `--action trash --save-notes` saves that beside the better version, and then removes the lesser one too.
       *[other] { $count } lesser versions stay, as they alone hold a caption, a date or the like. `--action trash --save-notes` saves that beside the better versions, and then removes the lesser ones too.
    }
help-similar-kind = What to compare
help-similar-action = Act on the spare versions, instead of listing all
help-similar-trash = Move to the Trash
help-similar-save-notes = Also take lesser versions that alone hold a caption, date, place or rating, and save that as an .xmp file beside the better version

## The Near copies screen.

near-photos = Photos
near-photos-explanation = The same picture resized, recompressed or edited, and other shots of the same moment. Looking changes nothing.
near-photos-compared =
    { $count ->
        [one] Twinfold compared { $count } different photo. Exact copies are under All files.
       *[other] Twinfold compared { $count } different photos. Exact copies are under All files.
    }
near-photos-remove =
    { $count ->
        [one] Remove { $count } photo…
       *[other] Remove { $count } photos…
    }
# A tab, with the number of its groups.
near-tab = { $name } ({ $count })
near-looking = Looking for near copies…
near-not-looked = Not looked at yet
near-look = Look for near copies
near-none = No near copies
near-no-match = Nothing matches
near-no-match-detail = No group has a version like that.
near-clear-filter = Clear the filter
near-search = Search
near-order = Order
near-order-space = Most space
near-order-newest = Newest first
near-order-oldest = Oldest first
near-order-folder = By folder
near-only = Show
near-only-any = All groups
near-only-lesser = With lesser versions
near-only-holding = With notes of their own
near-only-edits = With edits
near-only-shots = Series of shots
near-only-damaged = With damaged files
near-strictness = How alike
near-strict = Unedited only
near-normal = Lightly edited
near-loose = Loosely alike
near-spare-headline =
    { $count ->
        [one] { $size } in { $count } lesser version
       *[other] { $size } in { $count } lesser versions
    }
near-spare-detail = The version that stays has all that a lesser one has.
near-nothing-spare = Nothing here is spare
near-nothing-spare-detail = Each version has something of its own, or is needed where it is.
near-tick-lesser = Tick the lesser versions
near-tick-lesser-hint = Never an original, an edit, another shot, or the only one with a caption.
near-tick-saving-too = And { $count } more, saving captions
near-tick-saving = Tick { $count }, saving captions
near-tick-saving-hint = These lesser versions alone hold a caption, date, place or rating. That is saved as an .xmp file beside the better version before they go. No photo is rewritten.
near-remove = Remove…
near-remove-lesser =
    { $count ->
        [one] Remove { $count } lesser version…
       *[other] Remove { $count } lesser versions…
    }
near-ticked = { $count } ticked, { $size }
# Counts files.
near-unread = { $count } not compared
near-unread-title = Files that could not be compared
near-versions =
    { $count ->
        [one] { $count } version
       *[other] { $count } versions
    }
near-series =
    { $count ->
        [one] A series of { $count } shot
       *[other] A series of { $count } shots
    }
near-keep-all = Keep all of these
near-take-back = Decide again
# Counts groups.
near-show-kept = { $count } kept
near-back-from-kept = Back to the others
near-kept-headline = You keep all of these
near-kept-detail = They are never ticked for you. A group is shown again if it gains another version.
near-best = Best: { $reason }
near-stays-instead = Stays in place of the best
near-goes-spare = Ticked: nothing is lost
near-goes-saved = Ticked: its notes are saved
near-goes-part = Ticked: the whole one stays
near-goes-unique = Ticked: no other is like it
near-tick-hint = Tick it for removal
near-compare = Compare { $path }
near-compare-hint = Compare side by side
# In degrees.
near-place = { $latitude }°, { $longitude }°
near-no-date = No date taken
near-no-camera = No camera
near-no-place = No place
near-no-caption = No caption

## Side by side.

near-keep-this = Keep this one
near-keep-this-hint = Only changes the ticks. Nothing is removed yet.
near-keep-both = Keep both
near-is-ticked = Ticked
near-previous = Previous
near-next = Next
near-position = Group { $group } of { $groups }
near-differs = Differs: { $fact }
near-mark-differences = Mark what differs
near-differ-nowhere = They look the same at a glance.
near-differ-all-over = They differ all over.
near-differ-in-frame = They are framed differently.

## Archives.

near-archives = Archives
near-archives-explanation = An archive is listed here if every file in it also lies unpacked in a folder.
near-archives-none = No unpacked archives
near-archives-headline =
    { $count ->
        [one] { $size } in { $count } archive that is already unpacked
       *[other] { $size } in { $count } archives that are already unpacked
    }
near-archives-detail = Every file in them was compared with the one that stays.
near-archives-mostly = Mostly in { $folder }
near-archives-each-stays = Each file has a copy that stays
near-archives-tick = Tick the archives
near-archives-remove =
    { $count ->
        [one] Remove { $count } archive…
       *[other] Remove { $count } archives…
    }
near-archives-stays =
    { $count ->
        [one] Stays, with its { $count } file
       *[other] Stays, with all { $count } files
    }
near-archives-show = Open { $folder }

## Keys.

keys-in-near = Among near copies
keys-near-move = Move from picture to picture
keys-near-tick = Tick the version
keys-near-compare = Compare side by side
keys-near-turn = Side by side: previous and next
keys-near-keep = Side by side: keep the left or the right one
keys-near-media = Photos, music, videos, archives: next and previous

## Songs and videos.

near-music = Music
near-music-explanation = The same recording with other tags, in another format or at a lower bit rate. Looking changes nothing.
near-videos = Videos
near-videos-explanation = The same video converted, shrunk or cut short. Looking changes nothing.
near-music-compared =
    { $count ->
        [one] Twinfold compared { $count } different song. Exact copies are under All files.
       *[other] Twinfold compared { $count } different songs. Exact copies are under All files.
    }
near-music-remove =
    { $count ->
        [one] Remove { $count } song…
       *[other] Remove { $count } songs…
    }
card-music =
    { $count ->
        [one] { $count } song is a lesser version of another.
       *[other] { $count } songs are lesser versions of others.
    }
cli-songs-compared =
    { $count ->
        [one] Compared { $count } different song. Groups of versions: { $groups }. Files that had to be read: { $decoded }.
       *[other] Compared { $count } different songs. Groups of versions: { $groups }. Files that had to be read: { $decoded }.
    }
near-videos-compared =
    { $count ->
        [one] Twinfold compared { $count } different video. Exact copies are under All files.
       *[other] Twinfold compared { $count } different videos. Exact copies are under All files.
    }
near-videos-remove =
    { $count ->
        [one] Remove { $count } video…
       *[other] Remove { $count } videos…
    }
card-videos =
    { $count ->
        [one] { $count } video is a lesser version of another.
       *[other] { $count } videos are lesser versions of others.
    }
cli-videos-compared =
    { $count ->
        [one] Compared { $count } different video. Groups of versions: { $groups }. Files that had to be read: { $decoded }.
       *[other] Compared { $count } different videos. Groups of versions: { $groups }. Files that had to be read: { $decoded }.
    }
result-photos-move =
    { $count ->
        [one] Moved { $count } photo to another folder.
       *[other] Moved { $count } photos to another folder.
    }
result-photos-trash =
    { $count ->
        [one] Moved { $count } photo to the Trash.
       *[other] Moved { $count } photos to the Trash.
    }
confirm-songs-move =
    { $count ->
        [one] Move { $count } song ({ $size }) to another folder?
       *[other] Move { $count } songs ({ $size }) to another folder?
    }
result-songs-move =
    { $count ->
        [one] Moved { $count } song to another folder.
       *[other] Moved { $count } songs to another folder.
    }
confirm-songs-trash =
    { $count ->
        [one] Move { $count } song ({ $size }) to the Trash?
       *[other] Move { $count } songs ({ $size }) to the Trash?
    }
result-songs-trash =
    { $count ->
        [one] Moved { $count } song to the Trash.
       *[other] Moved { $count } songs to the Trash.
    }
confirm-videos-move =
    { $count ->
        [one] Move { $count } video ({ $size }) to another folder?
       *[other] Move { $count } videos ({ $size }) to another folder?
    }
result-videos-move =
    { $count ->
        [one] Moved { $count } video to another folder.
       *[other] Moved { $count } videos to another folder.
    }
confirm-videos-trash =
    { $count ->
        [one] Move { $count } video ({ $size }) to the Trash?
       *[other] Move { $count } videos ({ $size }) to the Trash?
    }
result-videos-trash =
    { $count ->
        [one] Moved { $count } video to the Trash.
       *[other] Moved { $count } videos to the Trash.
    }
result-sidecars-went =
    { $count ->
        [one] { $count } sidecar file went along.
       *[other] { $count } sidecar files went along.
    }
# $counted is a title or label that counts files, such as “Moved 3 files to the Trash”.
count-with-sidecars =
    { $count ->
        [one] { $counted }, with { $count } sidecar file
       *[other] { $counted }, with { $count } sidecar files
    }
# Follows a sentence that says what becomes of some files, or has become of them.
sidecars-likewise =
    { $count ->
        [one] The same holds for { $count } sidecar file.
       *[other] The same holds for { $count } sidecar files.
    }
near-tick-lesser-recordings-hint = Never the best version, an excerpt, or the only one with its tags, cover art or subtitles.
near-only-holding-more = With extras of their own
near-only-excerpts = With excerpts
near-recordings-strict = Closely alike
near-recordings-normal = Alike
near-on-other-card = An exact copy, offered on the Overview
near-nothing-of-its-own = Has nothing of its own
near-play = Play
near-play-file = Play { $path }
# Such as "0:30 of 3:24".
near-part-of = { $length } of { $whole }
near-frame = Frame { $number } of { $path }
near-no-title = No title
near-no-artist = No artist
near-no-album = No album
near-no-tags = No tags
near-cover = Cover art
near-no-cover = No cover art
near-no-sound = No sound
near-no-subtitles = No subtitles
near-no-chapters = No chapters
near-not-known = Not known
near-mono = Mono
near-stereo = Stereo
near-channels =
    { $count ->
        [one] { $count } channel
       *[other] { $count } channels
    }
near-sound-tracks =
    { $count ->
        [one] { $count } sound track
       *[other] { $count } sound tracks
    }
near-subtitles =
    { $count ->
        [one] { $count } subtitle track
       *[other] { $count } subtitle tracks
    }
near-chapters =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }
rate-kilobits = { $amount } kbit/s
rate-megabits = { $amount } Mbit/s
rate-kilohertz = { $amount } kHz
rate-frames = { $amount } fps

## ffmpeg, the free program that decodes videos.

help-similar-ffmpeg = The ffmpeg that decodes videos and Opus, instead of the one in Options or on PATH
ffmpeg-wanted-for-songs =
    { $count ->
        [one] With ffmpeg, { $count } more song could be checked for converted copies.
       *[other] With ffmpeg, { $count } more songs could be checked for converted copies.
    }
ffmpeg-wanted-for-videos =
    { $count ->
        [one] With ffmpeg, { $count } video could be checked for converted or smaller copies.
       *[other] With ffmpeg, { $count } videos could be checked for converted or smaller copies.
    }
ffmpeg-get-on-linux = It is free. Install the package “ffmpeg”, for example with: sudo apt install ffmpeg
ffmpeg-get-on-macos = It is free. Install it with: brew install ffmpeg. It is then in /opt/homebrew/bin or /usr/local/bin.
ffmpeg-get-on-windows = It is free. Install it with: winget install ffmpeg. Then start Twinfold again.
ffmpeg-name-it = If you have it already, say where with `--ffmpeg PATH`.
ffmpeg-not-there = there is no ffmpeg at { $path }
ffmpeg-does-not-run = { $path } does not run as ffmpeg
ffmpeg-other-program = { $path } is not ffmpeg
ffmpeg-option = Videos
ffmpeg-title = Compare videos with ffmpeg
ffmpeg-set-up = Set up ffmpeg…
ffmpeg-checking = Looking for ffmpeg…
ffmpeg-runs = ffmpeg was found and runs: { $path }
ffmpeg-missing = ffmpeg was not found. Without it, converted videos are not found, and videos have no pictures.
ffmpeg-path = Path of ffmpeg
ffmpeg-use = Use it
ffmpeg-look-again = Look again
ffmpeg-forget = Use the system's
