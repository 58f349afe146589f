### Merging two folders, and sorting what exists only in an old backup.

## The command line

help-merge = Move what one folder lacks into it from another, then remove the other
help-merge-folder = The folder that goes
help-merge-into = The folder that stays, and gets what it lacks
help-retire-skip-caches = Do not save caches and temporary files; they go to the Trash, whatever the action
merge-way-out = If it holds plain files, say so with { $option }

## Why two folders cannot be merged

merge-same = { $folder } and { $into } are the same folder, so there is nothing to merge
merge-nested = { $inner } lies inside { $outer }; only two separate folders can be merged
merge-unlisted = { $folder } cannot be compared: it cannot be read, is a trash folder or Twinfold's own, or is the other folder by another path
merge-into-synced = nothing is merged into { $into }: it is synced, so the files would reach every device that shares it
merge-into-needed = nothing is merged into { $into }: a program or the system looks after it, or you said that it is needed
merge-into-thing = nothing is merged into { $into }: it belongs to a program, project or library, which other files could break
merge-thing-into-others = { $folder } is a program, project or library that works only whole, so it is not mixed with other files

## Before a merge

merge-clashes =
    { $count ->
        [one] { $count } name is taken by something different. Both are kept.
       *[other] { $count } names are taken by something different. Both are kept each time.
    }
merge-clash = { $path } arrives as { $to }
merge-question =
    { $count ->
        [0] { $into } lacks nothing. Remove { $folder }?
        [one] Move { $count } file into { $into } and remove { $folder }?
       *[other] Move { $count } files into { $into } and remove { $folder }?
    }

## The Merge screen

merge-title = Merge two folders
merge-explanation = One folder gets all that it lacks from the other, which then goes. Nothing is overwritten.
merge-rule-new = What is new moves over
merge-rule-new-detail = It keeps its place in the tree, with its edits and captions beside it.
merge-rule-both = What both have is kept once
merge-rule-both-detail = The spare copy goes to the Trash, whatever it is called.
merge-rule-clash = One name, two files
merge-rule-clash-detail = Both are kept, and you see them side by side first.
merge-side-goes = Folder that goes
merge-side-stays = Folder that stays
merge-side-hint = Type or drop a folder
merge-side-use = Use
merge-side-choose = Choose…
merge-choose-goes = Choose the folder that goes
merge-choose-stays = Choose the folder that stays
merge-change-goes = Change the folder that goes
merge-change-stays = Change the folder that stays
merge-goes = Goes
merge-stays = Stays
merge-stays-with =
    { $count ->
        [one] Stays, with { $count } file
       *[other] Stays, with { $count } files
    }
merge-turn-round = Turn round
merge-comparing = Comparing the two folders
merge-only-here = Only in { $folder }
merge-in-both = In both
merge-will-move = { $amount }, to move over
merge-will-go = { $amount }, kept once
merge-will-stay = { $amount }, to stay
merge-amount =
    { $count ->
        [one] { $count } file, { $size }
       *[other] { $count } files, { $size }
    }
merge-repeats =
    { $count ->
        [one] { $count } file is there twice, and moves once.
       *[other] { $count } files are there twice, and move once.
    }
merge-nothing-here = Nothing
merge-arrives-as = arrives as { $name }
merge-two-called = Two are called { $name }
merge-first-arrives-as = The first arrives as { $name }
merge-compare-clash = Compare the two called { $name }
merge-clash-list = Names that are taken
merge-ask = Merge into { $into }…
merge-run = Merge folders
merge-leave = Leave them

## What exists only in a folder

sort-personal =
    { $count ->
        [one] { $count } personal file
       *[other] { $count } personal files
    }
sort-program-data =
    { $count ->
        [one] { $count } file of programs' settings and mail
       *[other] { $count } files of programs' settings and mail
    }
# In a list, after "6 personal files".
sort-program-data-after-files = { $count } of programs' settings and mail
sort-cache =
    { $count ->
        [one] { $count } cache or temporary file
       *[other] { $count } caches and temporary files
    }
sort-list = { $list }, { $next }
sort-unsaved =
    { $count ->
        [one] { $count } file is not saved. It goes to the Trash, and is gone for good once that is emptied.
       *[other] { $count } files are not saved. They go to the Trash, and are gone for good once that is emptied.
    }
sort-only-second-copy =
    { $count ->
        [one] This is the only second copy of { $count } file.
       *[other] This is the only second copy of { $count } files.
    }
sort-search = Search what exists only here
sort-no-match = Nothing that exists only here has that in its name.
sort-tick = Keep { $name }
sort-unticked =
    { $count ->
        [one] { $count } unticked file goes to the Trash.
       *[other] { $count } unticked files go to the Trash.
    }
sort-with-copies =
    { $count ->
        [one] That counts { $count } file which has a copy, but belongs with others that have none.
       *[other] That counts { $count } files which have a copy, but belong with others that have none.
    }
