plan-search = Buscar en estos archivos
plan-fold-all = Mostrar solo las carpetas
plan-unfold-all = Mostrar todos los archivos
plan-found = Encontrados: { $found } de { $count }
plan-none-found = Ningún archivo de aquí tiene eso en su nombre o carpeta.
plan-no-files = No hay archivos
plan-being-made = Listando los archivos…
plan-column-goes = Lo que se quita
plan-column-files = Archivos
plan-column-stays = La copia que se conserva
plan-column-lands = Adónde va
plan-column-both = La copia que se conserva, o adónde va
plan-folder-files =
    { $count ->
        [one] { $count } archivo
       *[other] { $count } archivos
    }
plan-folder-some-files = { $ticked } de { $count } marcados
plan-folder-counterpart = en { $path }
plan-tick = Incluir { $path }
plan-swap-file = Intercambiar: conservar { $path } y quitar la otra copia
plan-swap-folder = Intercambiar: conservar los archivos de { $path } y quitar sus otras copias
plan-stays = Se conserva: { $path }
plan-lands = Va a { $path }
plan-moved-to = va a { $path }
plan-and-more = { $name } y { $count } más
plan-why-spared = Se queda: usted eligió conservarlo
plan-why-skipped = Se omitirá: { $reason }
plan-why-same-contents = Una copia exacta
plan-why-same-file = Otro nombre de lo mismo
plan-why-unpacked = Todos sus archivos están extraídos
plan-why-version = Otra versión, no una copia exacta
plan-why-only-here = Se conserva, en otro lugar
plan-why-unsaved = No se guarda, y no hay otra copia
plan-why-new = Aún no está en este equipo
plan-why-hollow = Una tubería o un socket, sin contenido
plan-why-litter = Residuo del sistema en una carpeta vaciada
plan-last-copy = { $name } se conserva, porque sus otras copias están marcadas. La última copia siempre se conserva.
plan-no-stand-in = No se intercambió nada, porque ninguna otra copia puede sustituir a { $name }.
plan-swap-refused = No se intercambió nada. La copia conservada { $name } debe quedarse: { $reason }.
plan-nothing-ticked = No hay nada marcado.
plan-how-trash = Papelera
plan-how-delete = Eliminar definitivamente
plan-how-clone = Clones
plan-how-hard-link = Enlaces duros
plan-how-symlink = Enlaces simbólicos
plan-how-move = Otra carpeta

new-copies =
    { $count ->
        [0] No hay copias nuevas desde el { $date }.
        [one] Hay { $count } copia nueva desde el { $date }.
       *[other] Hay { $count } copias nuevas desde el { $date }.
    }
new-ticks-kept =
    { $count ->
        [one] Su marca sigue ahí.
       *[other] Sus { $count } marcas siguen ahí.
    }
new-ticks-lost =
    { $count ->
        [one] Se desmarcó { $count } archivo, porque el archivo o su copia conservada cambió, ahora es necesario o no se encontró.
       *[other] Se desmarcaron { $count } archivos, porque los archivos o sus copias conservadas cambiaron, ahora son necesarios o no se encontraron.
    }
new-show-all = Mostrar todos los grupos
new-show-only = Mostrar solo lo nuevo
new-badge = Nueva
new-photo-ticks-lost =
    { $ticks ->
        [one] Algunas copias similares cambiaron o desaparecieron desde su última revisión, así que se desmarcó { $ticks }.
       *[other] Algunas copias similares cambiaron o desaparecieron desde su última revisión, así que se desmarcaron { $ticks }.
    }
