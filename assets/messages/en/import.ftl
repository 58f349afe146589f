## Bringing in what is new from a card or drive.

help-import = Copy what is new from a card or drive, which is only read
help-import-to = The folder that new files are copied to
help-import-within = Another place whose files count as here already (repeatable)
help-import-by-date = File photos and videos by the date taken, as 2024/2024-05-17
file-comes-from = from { $source }
skip-unplugged = its card or drive is no longer plugged in
skip-only-copy = it may be the only copy, as the card or drive that it came from is away or no longer has it
import-inside = { $folder } would put files into the very folder that they are copied from; choose another
import-question =
    { $count ->
        [one] Copy { $count } new file ({ $size }) to { $folder }?
       *[other] Copy { $count } new files ({ $size }) to { $folder }?
    }
import-here =
    { $count ->
        [one] { $count } file ({ $size }) is here already.
       *[other] { $count } files ({ $size }) are here already.
    }
import-repeated =
    { $count ->
        [one] { $count } file repeats another, and is not copied twice.
       *[other] { $count } files repeat others, and are not copied twice.
    }
import-left-out = Its trash and the system’s litter are left out.
import-complete-card = Everything on this card is now on this computer.
import-complete = Everything in { $source } is now on this computer.
import-complete-on-drive = Everything in { $source } is now on { $drive }.
import-incomplete =
    { $count ->
        [one] { $count } file or folder of { $source } was not copied. Do not erase it yet.
       *[other] { $count } files or folders of { $source } were not copied. Do not erase it yet.
    }
import-taken-back =
    { $count ->
        [one] Removed { $count } file that was brought in.
       *[other] Removed { $count } files that were brought in.
    }
import-not-taken-back =
    { $count ->
        [one] { $count } stays: { $reason }.
       *[other] { $count } stay: { $reason }.
    }
import-undo-question =
    { $count ->
        [one] Remove the file that run { $run } brought in?
       *[other] Remove the { $count } files that run { $run } brought in?
    }

## The Bring in screen.

import-title = Bring in a card or drive
import-explanation = Only what is not on this computer yet is copied. Nothing on the card or drive is changed.
import-no-drives = No card or drive is plugged in.
import-look-again = Look again
import-drop = Or drop a folder here, such as a phone’s
import-source-field = Folder to bring in
import-source-hint = Type a folder
import-look = Find what is new
import-looking = Finding what is new on { $source }…
import-only-read = The originals stay as they are.
# The name of the folder that new files are copied to.
import-folder-name = From { $source }
import-target-field = Copy to
import-choose-target = Choose the folder to copy to
import-by-date = File by the date taken
import-back = Choose another
import-open = Open { $name }
import-headline =
    { $count ->
        [one] { $count } new file on { $source } ({ $size })
       *[other] { $count } new files on { $source } ({ $size })
    }
import-unreadable =
    { $count ->
        [one] { $count } file or folder cannot be checked, and will not be copied.
       *[other] { $count } files or folders cannot be checked, and will not be copied.
    }
import-run =
    { $count ->
        [one] Bring in { $count } file
       *[other] Bring in { $count } files
    }
import-copied-to = What was copied is in { $folder }.
import-show = Show the folder
import-try-again = Try the rest again
import-done = Done
import-another = Bring in something else

## The drives and jobs of the Start screen.

drive-this-computer = This computer
drive-free = { $size } free
# Follows "3 GB free".
drive-capacity = of { $size }
drive-bring-in = Bring in from { $drive }
start-free = Free up space
start-free-detail = Find the copies in your home folder that you can do without.
start-check-detail = See what exists only there, before an old folder goes.
start-import-detail = Copy only the photos and files that you do not have yet.
start-merge-detail = Make one folder of two that overlap, and lose nothing.
start-last-scan = Last scan: { $date }
start-see-new = See what is new
start-go-on = Go on reviewing
start-other-folders = Scan other folders

## The Drives screen.

drives-drop = Drop a file or a folder here
drives-drop-file = A file: do I have it already, under any name?
drives-drop-folder = A folder: what of it is not on my backup?
drives-ask-field = File or folder to ask about
drives-ask-hint = Or type a file, a folder or a digest
drives-ask = Ask
drives-choose-file = Choose a file…
drives-choose-folder = Choose a folder…
drives-plugged-in = Plugged in
drives-away = Not plugged in
drives-unrecorded = Not recorded yet
drives-record-named = Record { $name }
drives-bring-in = Bring in what is new
drives-tools = Record a folder, import a catalogue, write checksums
drives-record-title = Record a folder
drives-record-explanation = A share, or a drive that is not shown above.
drives-import-title = Import a catalogue
drives-import-explanation = One that was exported on another computer.
answer-show = Show
answer-show-named = Show { $path }
answer-copy-to = Copy what is missing to { $drive }…
answer-plug-in = Plug in { $drive } to copy them there.
