notes-will-be-saved =
    { $count ->
        [one] Primero se guarda { $count } archivo .xmp junto a la foto que se conserva, con lo que solo tienen sus otras versiones.
       *[other] Primero se guardan { $count } archivos .xmp junto a las fotos que se conservan, con lo que solo tienen sus otras versiones.
    }
notes-sidecars-go =
    { $count ->
        [one] { $count } archivo auxiliar se quita con su foto.
       *[other] { $count } archivos auxiliares se quitan con sus fotos.
    }
notes-were-saved =
    { $count ->
        [one] Se guardó { $count } archivo .xmp junto a la foto que se conserva.
       *[other] Se guardaron { $count } archivos .xmp junto a las fotos que se conservan.
    }
notes-taken-away =
    { $count ->
        [one] Se quitó el archivo .xmp que había guardado la operación.
       *[other] Se quitaron los { $count } archivos .xmp que había guardado la operación.
    }
notes-not-taken-away =
    { $count ->
        [one] { $count } archivo .xmp guardado se queda: { $reason }.
       *[other] { $count } archivos .xmp guardados se quedan: { $reason }.
    }
plan-why-notes = Nuevo: conserva lo que solo tienen las otras versiones
plan-why-sidecar = Un archivo auxiliar, que se quita con su foto
skip-sidecar-changed = cambió un archivo auxiliar suyo o de su copia conservada
skip-source-changed = cambió su foto o uno de los archivos de los que se obtuvo
skip-notes-not-saved = lo que solo tiene este archivo no se pudo guardar junto a su copia conservada
skip-photo-stays = su foto se queda
skip-still-needed = contiene las notas de una versión que no se ha restaurado
