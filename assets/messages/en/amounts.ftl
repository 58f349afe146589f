### Counts, sizes and times that many screens and commands share.

# The units are powers of 1000.
size =
    { $amount } { $unit ->
       *[B] B
        [kB] kB
        [MB] MB
        [GB] GB
        [TB] TB
        [PB] PB
        [EB] EB
    }
seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
date-out-of-range = out of range

## A count by itself, as in a table's cell. A sentence has plural forms of its own.

files =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
copies =
    { $count ->
        [one] { $count } copy
       *[other] { $count } copies
    }
