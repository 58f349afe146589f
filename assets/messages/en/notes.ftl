# Sidecars that go with a lesser version of a photo, and the .xmp that is saved beside the better one.

notes-will-be-saved =
    { $count ->
        [one] First, { $count } .xmp file is saved beside the photo that stays, with what only its other versions hold.
       *[other] First, { $count } .xmp files are saved beside the photos that stay, with what only their other versions hold.
    }
notes-sidecars-go =
    { $count ->
        [one] { $count } sidecar file goes with its photo.
       *[other] { $count } sidecar files go with their photos.
    }
notes-were-saved =
    { $count ->
        [one] Saved { $count } .xmp file beside the photo that stays.
       *[other] Saved { $count } .xmp files beside the photos that stay.
    }
notes-taken-away =
    { $count ->
        [one] Took away the .xmp file that the run had saved.
       *[other] Took away the { $count } .xmp files that the run had saved.
    }
notes-not-taken-away =
    { $count ->
        [one] { $count } saved .xmp file stays: { $reason }.
       *[other] { $count } saved .xmp files stay: { $reason }.
    }
plan-why-notes = New: it keeps what only the other versions hold
plan-why-sidecar = A sidecar, which goes with its photo
skip-sidecar-changed = a sidecar of it or of its kept copy changed
skip-source-changed = one of the files that it was drawn from, or its photo, changed
skip-notes-not-saved = what only it holds could not be saved beside its kept copy
skip-photo-stays = its photo stays
skip-still-needed = it holds the notes of a version that is not back
