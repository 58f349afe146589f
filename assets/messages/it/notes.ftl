notes-will-be-saved =
    { $count ->
        [one] Prima viene salvato { $count } file .xmp accanto alla foto che resta, con ciò che contengono solo le sue altre versioni.
       *[other] Prima vengono salvati { $count } file .xmp accanto alle foto che restano, con ciò che contengono solo le loro altre versioni.
    }
notes-sidecars-go =
    { $count ->
        [one] { $count } file sidecar segue la sua foto.
       *[other] { $count } file sidecar seguono le loro foto.
    }
notes-were-saved =
    { $count ->
        [one] { $count } file .xmp salvato accanto alla foto che resta.
       *[other] { $count } file .xmp salvati accanto alle foto che restano.
    }
notes-taken-away =
    { $count ->
        [one] È stato rimosso il file .xmp salvato dall’operazione.
       *[other] Sono stati rimossi { $count } file .xmp salvati dall’operazione.
    }
notes-not-taken-away =
    { $count ->
        [one] { $count } file .xmp salvato resta: { $reason }.
       *[other] { $count } file .xmp salvati restano: { $reason }.
    }
plan-why-notes = Nuovo: conserva ciò che contengono solo le altre versioni
plan-why-sidecar = Un file sidecar, che segue la sua foto
skip-sidecar-changed = un suo file sidecar, o uno della sua copia conservata, è cambiato
skip-source-changed = uno dei file da cui è stato ricavato, o la sua foto, è cambiato
skip-notes-not-saved = non è stato possibile salvare accanto alla copia conservata ciò che solo questo file contiene
skip-photo-stays = la sua foto resta
skip-still-needed = contiene le note di una versione non ripristinata
