### The Overview's headline, map and cards.

overview-nothing-to-get-back = There is nothing to get back.
overview-all-your-call = All of this is your call.
overview-rest-your-call = The rest is your call.
overview-looking-for-near = Looking for near copies…
section-leftovers-and-backups =
    { $count ->
        [one] Copies that nobody filed on purpose. { $count } more is in a backup below.
       *[other] Copies that nobody filed on purpose. { $count } more are in the backups below.
    }

## The map

map-everything = All that was scanned
map-back = Back
map-see-copies = See its copies
# The legend of the deep and the pale shade.
map-can-go = Can go
map-stays = Stays
map-spare = { $size } can go
# Counts files and folders.
map-rest = { $count } smaller ones
map-tile = { $place }: { $spare } of { $size } can go
map-tile-stays = { $place }: { $size }, all of which stays

## The cards

# What a screen reader calls a card, and its size.
card-open = Open: { $headline }
card-amount = { $size } on this card
# Follows the thumbnails and names of some files.
card-more-files = +{ $count }
card-folded =
    { $count ->
        [one] { $count } smaller card
       *[other] { $count } smaller cards
    }
card-folded-detail = Click to see each of them.
card-backup-little = { $folder }: little or none of it exists elsewhere.
card-backup-leftovers =
    { $count ->
        [one] Its { $count } leftover goes when you remove all leftovers
       *[other] Its { $count } leftovers go when you remove all leftovers
    }
card-merge = Merge…
card-remove-here = Remove from here…
card-filed-twice =
    { $count ->
        [one] { $count } other copy is filed twice.
       *[other] { $count } other copies are filed twice.
    }
card-filed-twice-detail = The table says which, and you tick those that may go.
card-photos =
    { $count ->
        [one] { $count } photo is a lesser version of another.
       *[other] { $count } photos are lesser versions of others.
    }
card-versions-detail = The version that stays has all that a lesser one has. You see each before it goes.
card-compare-versions = Compare them
card-more-archives =
    { $count ->
        [one] { $count } smaller archive is unpacked too.
       *[other] { $count } smaller archives are unpacked too.
    }
card-more-archives-detail = Each is listed under Near copies.

## Beside the table, and the titles of the desktop's picker

column-savings = To get back
column-sort-by-savings = Sort by the space to get back
preview-taken = Taken
preview-camera = Camera
preview-details = Details
picker-folders = Choose the folders to scan
picker-folder = Choose a folder
picker-file = Choose a file
