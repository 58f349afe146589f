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
relation-other-shot = Another shot
relation-raw = Raw and its picture
relation-damaged = Damaged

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

near-only-here = Only here: { $details }
near-sharpest = Sharpest
near-spare = spare
near-spare-once-saved = spare with --save-notes
near-files =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }

## The command line.

cli-near-spare =
    { $count ->
        [one] { $count } version is spare ({ $size }). `--action trash` removes it.
       *[other] { $count } versions are spare ({ $size }). `--action trash` removes them.
    }
cli-near-offer =
    { $count ->
        [one] { $count } lesser version stays, as it alone holds a caption, a date or the like. `--action trash --save-notes` saves that beside the better version, and takes it too.
       *[other] { $count } lesser versions stay, as they alone hold a caption, a date or the like. `--action trash --save-notes` saves that beside the better versions, and takes them too.
    }
help-similar-kind = What to compare
help-similar-action = Act on the spare versions, instead of listing all
help-similar-trash = Move to the Trash
help-similar-save-notes = Also take lesser versions that alone hold a caption, date, place or rating, and save that as an .xmp file beside the better version
