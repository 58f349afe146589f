review-fault = Un error de Twinfold interrumpió lo que estaba haciendo.
review-fault-ticks-saved = Un error de Twinfold interrumpió lo que estaba haciendo. Sus marcas están guardadas.
review-job-panicked = un error de Twinfold puso fin a esta tarea

review-settings-mended = La configuración vuelve a estar en orden.
review-settings-still-unusable = La configuración sigue sin poder usarse.
review-now-protected = Ahora { $folder } está protegida.
review-overrule-noted = Anotado para { $folder }. Puede revertirlo al final de «Resumen».
review-overrule-taken-back = Las copias de { $folder } vuelven a evaluarse automáticamente.
review-index-cleared = El índice está vacío. El próximo análisis leerá de nuevo todos los archivos.

review-scan-stopped = El análisis se detuvo. Estas copias están confirmadas, pero puede haber más.
review-no-leftovers-to-tick = No hay más sobrantes que marcar. Las demás copias están archivadas dos veces o son necesarias.
review-nothing-to-tick = No hay nada más que marcar. Las demás copias son necesarias o usted eligió conservarlas.
review-reopened = Esta es su última revisión. Un nuevo análisis encontrará las copias más recientes.
review-reopened-with-changes =
    Esta es su última revisión. Desde entonces, { $files ->
        [one] { $files } archivo cambió o desapareció
       *[other] { $files } archivos cambiaron o desaparecieron
    }, así que { $ticks ->
        [one] se anuló { $ticks } marca
       *[other] se anularon { $ticks } marcas
    }.

review-nothing-can-go = Ahí no se puede quitar nada: sus copias son necesarias, usted eligió conservarlas o ya no están.
review-archive-kept = Usted eligió conservar ese comprimido, en «Archivos».
review-no-target = Escriba o elija la carpeta.
review-target-not-text = el nombre de esa carpeta no es texto válido; elija otra
review-nothing-changed = No se cambió nada.

review-dropped-there-already = ya está en esa carpeta
review-dropped-copies-there = sus otras copias están en esa carpeta, que podría vaciarse
review-dropped-database-goes-whole = es parte de una base de datos, que solo se quita entera y solo si se conserva otra igual
review-dropped-database-needs-own = es parte de una base de datos, que debe tener sus propios archivos

review-holds-home = ahí está toda su carpeta personal. Elija una carpeta dentro de ella o en otra unidad.
review-saved-from = Guardado de { $folder }

review-catalog-recorded = { $name }: { $facts }. Datos leídos: { $size }.
review-catalog-imported = { $name }: { $facts }.
review-catalog-exported = Se guardó { $file }.
review-catalog-forgotten = Se olvidó el catálogo { $name }.
review-checksums-written =
    { $files ->
        [one] Se guardaron en { $file } las sumas de verificación de { $files } archivo.
       *[other] Se guardaron en { $file } las sumas de verificación de { $files } archivos.
    }

review-exported =
    { $groups ->
        [one] Se guardó { $groups } grupo en { $file }.
       *[other] Se guardaron { $groups } grupos en { $file }.
    }
review-file-exists = { $file } ya existe. Elija otro nombre.
review-not-opened = No se pudo abrir { $file }: { $cause }
review-no-picker = Este escritorio no ofrece un selector de archivos. Escriba o pegue la ruta.
