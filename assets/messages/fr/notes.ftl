notes-will-be-saved =
    { $count ->
        [one] D’abord, { $count } fichier .xmp est enregistré à côté de la photo qui reste, avec ce que seules ses autres versions contiennent.
       *[other] D’abord, { $count } fichiers .xmp sont enregistrés à côté des photos qui restent, avec ce que seules leurs autres versions contiennent.
    }
notes-sidecars-go =
    { $count ->
        [one] { $count } fichier annexe part avec sa photo.
       *[other] { $count } fichiers annexes partent avec leurs photos.
    }
notes-were-saved =
    { $count ->
        [one] { $count } fichier .xmp enregistré à côté de la photo qui reste.
       *[other] { $count } fichiers .xmp enregistrés à côté des photos qui restent.
    }
notes-taken-away =
    { $count ->
        [1] Le fichier .xmp enregistré par l’opération a été retiré.
        [one] { $count } fichier .xmp enregistré par l’opération a été retiré.
       *[other] Les { $count } fichiers .xmp enregistrés par l’opération ont été retirés.
    }
notes-not-taken-away =
    { $count ->
        [one] { $count } fichier .xmp enregistré reste : { $reason }.
       *[other] { $count } fichiers .xmp enregistrés restent : { $reason }.
    }
plan-why-notes = Nouveau : il garde ce que seules les autres versions contiennent
plan-why-sidecar = Un fichier annexe, qui part avec sa photo
skip-sidecar-changed = un de ses fichiers annexes, ou de ceux de sa copie conservée, a changé
skip-source-changed = un des fichiers dont il est tiré, ou sa photo, a changé
skip-notes-not-saved = ce qu’il est seul à contenir n’a pas pu être enregistré à côté de sa copie conservée
skip-photo-stays = sa photo reste
skip-still-needed = il contient les notes d’une version qui n’est pas restaurée
