group-heading =
    { $count ->
        [one] { $count } copia de { $size }, { $space } por recuperar
       *[other] { $count } copias de { $size }, { $space } por recuperar
    }
group-hard-link = enlace duro al anterior
scan-skipped-kinds = Se omitieron: { $kinds }.
details-amount =
    { $count ->
        [one] { $count } archivo, { $size }
       *[other] { $count } archivos, { $size }
    }
details-listed = Listados
details-by-size = Descartados por tamaño
details-by-sample = Descartados por una muestra
details-by-content = Descartados por el contenido completo
details-proven = Idénticos confirmados
details-read = Leído del disco
details-read-in = { $size } en { $seconds } s
details-chance = Probabilidad de alguna coincidencia falsa
details-chance-below = menor que { $bound } ({ $algorithm }, 256 bits)
details-chance-none = ninguna
progress-so-far =
    { $count ->
        [one] { $count } archivo, { $size }
       *[other] { $count } archivos, { $size }
    }
progress-of-total =
    { $count ->
        [one] { $done } de { $count } archivo, { $size } a { $speed }/s
       *[other] { $done } de { $count } archivos, { $size } a { $speed }/s
    }
progress-time-left = { $progress }, tiempo restante: { $time }

space-after-trash = Se liberarán { $size } cuando vacíe la papelera.
space-after-move = Aquí se liberarán { $size } si esa carpeta está en otra unidad.
space-you-get = Recuperará { $size }.
result-deed = { $deed }.
result-saved =
    { $count ->
        [one] Se guardó { $count } archivo.
       *[other] Se guardaron { $count } archivos.
    }
result-got-back = Recuperó { $size }.
result-removed-folders =
    { $count ->
        [one] Se quitó { $count } carpeta vacía.
       *[other] Se quitaron { $count } carpetas vacías.
    }
result-litter-trashed =
    { $count ->
        [one] Se movió a la papelera { $count } archivo de miniaturas y ajustes de vista.
       *[other] Se movieron a la papelera { $count } archivos de miniaturas y ajustes de vista.
    }
result-unsaved-trashed =
    { $count ->
        [one] Se movió a la papelera { $count } archivo no guardado.
       *[other] Se movieron a la papelera { $count } archivos no guardados.
    }
result-folder-gone = Se quitó { $folder }.
result-folder-stays = { $folder } sigue ahí.
result-nothing = No se cambió nada.
result-skipped =
    { $count ->
        [one] { $count } omitido: { $reason }.
       *[other] { $count } omitidos: { $reason }.
    }
result-put-back =
    { $count ->
        [one] Se restauró { $count } archivo.
       *[other] Se restauraron { $count } archivos.
    }
result-not-put-back =
    { $count ->
        [one] No se pudo restaurar { $count }: { $reason }.
       *[other] No se pudieron restaurar { $count }: { $reason }.
    }
result-and-other-reasons = { $reason }, y otros motivos
run-removed-folder = Se quitó la carpeta { $folder }
run-merged-folder = Se combinó { $folder } en { $into }
run-with-skipped =
    { $count ->
        [one] { $title }, { $count } omitido
       *[other] { $title }, { $count } omitidos
    }
file-kept = se conserva: { $keeper }
file-goes-to = a { $destination }

file-status-planned = previsto
file-status-pending = pendiente
file-status-done = hecho
file-status-skipped = omitido
file-status-undone = deshecho
run-status-done = hecha
run-status-partly-undone = deshecha en parte
run-status-undone = deshecha
run-status-nothing = sin cambios
filter-probably = probablemente está
filter-certainly-not = con certeza no está

overlap-all = todo su contenido existe en otro lugar.
overlap-all-scanned = todo lo analizado existe en otro lugar.
overlap-part =
    { $count ->
        [one] el { $percent } %, por tamaño, existe en otro lugar. { $count } archivo solo existe aquí.
       *[other] el { $percent } %, por tamaño, existe en otro lugar. { $count } archivos solo existen aquí.
    }
overlap-identical-to = idéntica a { $folder }
overlap-files-in =
    { $count ->
        [one] { $count } archivo en { $folder }
       *[other] { $count } archivos en { $folder }
    }
removal-unsafe = No es seguro quitarla: { $folder } { $reason }.
removal-unsafe-and-unique =
    { $count ->
        [one] No es seguro quitarla: { $folder } { $reason }. { $count } archivo solo existe allí.
       *[other] No es seguro quitarla: { $folder } { $reason }. { $count } archivos solo existen allí.
    }
removal-unsure =
    { $count ->
        [one] No hay certeza: no se pudo comprobar { $count } elemento de { $folder }.
       *[other] No hay certeza: no se pudieron comprobar { $count } elementos de { $folder }.
    }
removal-not-yet =
    { $count ->
        [one] Todavía no: { $count } archivo solo existe en { $folder }.
       *[other] Todavía no: { $count } archivos solo existen en { $folder }.
    }
removal-not-yet-whole = Todavía no: { $folder } contiene un programa, proyecto o conjunto de archivos que solo existe completo allí.
removal-safe = Se puede quitar sin riesgo: todo lo de { $folder } existe en otro lugar.
removal-safe-litter = Se puede quitar sin riesgo: { $folder } solo contiene miniaturas y ajustes de vista.
removal-safe-empty = Se puede quitar sin riesgo: { $folder } no contiene archivos.
removal-breaks-links =
    { $count ->
        [one] { $count } enlace simbólico de otro lugar apunta al interior de esta carpeta y dejará de funcionar.
       *[other] { $count } enlaces simbólicos de otro lugar apuntan al interior de esta carpeta y dejarán de funcionar.
    }
removal-breaks-referrer = { $referrer } hace referencia a archivos de esta carpeta y ya no los encontrará.
removal-breaks-referrers =
    { $count ->
        [one] { $referrer } y { $count } archivo más hacen referencia a archivos de esta carpeta y ya no los encontrarán.
       *[other] { $referrer } y { $count } archivos más hacen referencia a archivos de esta carpeta y ya no los encontrarán.
    }
removal-litter =
    { $count ->
        [one] { $count } archivo de miniaturas y ajustes de vista irá a la papelera.
       *[other] { $count } archivos de miniaturas y ajustes de vista irán a la papelera.
    }
protection-renamed = protegida como { $folder }
protection-away = su unidad está desconectada
protection-lost = no se encuentra, así que no se cambia nada en su unidad

catalog-facts =
    { $count ->
        [one] { $count } archivo, { $size }, catálogo del { $date }
       *[other] { $count } archivos, { $size }, catálogo del { $date }
    }
filter-facts =
    { $count ->
        [one] un filtro de { $count } contenido, del { $date }
       *[other] un filtro de { $count } contenidos, del { $date }
    }
source-disk = en este equipo
source-vault = en una bóveda
source-catalog = en { $name }, con fecha { $date }
lookup-by-filter = Probablemente, según un filtro.
lookup-unknown = No se conoce ninguna copia en los catálogos ni en las carpetas analizadas.
lookup-known =
    { $count ->
        [one] Sí, consta en { $count } lugar.
       *[other] Sí, consta en { $count } lugares.
    }
vault-drop-question =
    { $count ->
        [one] ¿Purgar { $count } contenido ({ $size }) definitivamente?
       *[other] ¿Purgar { $count } contenidos ({ $size }) definitivamente?
    }
vault-dropped =
    { $count ->
        [one] Se purgó { $count } contenido ({ $size }).
       *[other] Se purgaron { $count } contenidos ({ $size }).
    }
vault-check-sound =
    { $count ->
        [one] Se comprobó { $count } contenido: no está dañado.
       *[other] Se comprobaron { $count } contenidos: ninguno está dañado.
    }
vault-check-damaged =
    { $count ->
        [one] Se comprobó { $count } contenido. Dañados o ausentes: { $damaged }.
       *[other] Se comprobaron { $count } contenidos. Dañados o ausentes: { $damaged }.
    }
pruning-run-loses =
    { $count ->
        [one] La operación { $run } ({ $title }, { $date }) pierde la protección de la bóveda para { $count } archivo.
       *[other] La operación { $run } ({ $title }, { $date }) pierde la protección de la bóveda para { $count } archivos.
    }
pruning-last-copies =
    { $count ->
        [one] La copia conservada de { $count } contenido desapareció o cambió, así que la de la bóveda puede ser la última.
       *[other] Las copias conservadas de { $count } contenidos desaparecieron o cambiaron, así que las de la bóveda pueden ser las últimas.
    }

similar-unsupported = Sin comparar, porque sus formatos no se pueden leer: { $formats }.
similar-best = la mejor: { $reason }
merit-resolution = mayor resolución
merit-compression = menos comprimida
merit-undamaged = no está dañada
merit-camera = el archivo de la cámara
merit-source = las demás salieron de ella
merit-metadata = más metadatos
merit-oldest = la más antigua
merit-place = en el lugar más natural
archive-unpacked-in = { $archive } ya está extraído en { $folder }

left-alone-heading =
    { $count ->
        [one] Sin tocar: { $count } copia ({ $size })
       *[other] Sin tocar: { $count } copias ({ $size })
    }
left-alone-reason =
    { $count ->
        [one] { $count } copia ({ $size }): { $why }
       *[other] { $count } copias ({ $size }): { $why }
    }
left-alone-more = y más, que se listan con --format json

why-copy-name = con nombre de copia, junto a su original
why-passing = olvidada en { $folder }
why-backup = en el respaldo { $folder }
why-dump = sin ordenar, en { $folder }
why-folder-copy = { $folder } es una copia de la carpeta { $original }
why-moved = una operación anterior la movió aquí como copia de más
why-said-leftovers = usted indicó que { $folder } contiene sobrantes
why-filed-twice = archivada en dos lugares
why-second-drive = su copia conservada está en otra unidad
why-conflict = una copia en conflicto en una carpeta sincronizada
why-said-filed = usted indicó que { $folder } contiene copias archivadas

needed-protected = protegida
needed-chosen = usted eligió conservarla
needed-part-of = parte de { $thing }: { $folder }
needed-named-by = { $referrer } hace referencia a ella
needed-names-others = hace referencia a los archivos que tiene al lado
needed-in-place = solo funciona donde está
needed-link-target = un enlace apunta a ella
needed-companions = tiene archivos asociados
needed-cover = la portada de un álbum que se conserva
needed-no-lasting-copy = sus otras copias podrían no durar
needed-said-needed = usted indicó que { $folder } es necesaria

thing-program = un programa
thing-site = un sitio web o una página guardada
thing-project = un proyecto
thing-repository = un repositorio
thing-mailbox = un buzón de correo
thing-backup-store = un almacén de un programa de respaldo
thing-disc = un disco
thing-package = un paquete de documento
thing-bundle = un paquete o una biblioteca
thing-system = una carpeta del sistema
thing-program-data = una carpeta de datos de un programa
thing-cache = una caché
thing-trash = la papelera de un programa
thing-snapshot = una instantánea
thing-synced = una carpeta sincronizada

kept-chosen = elección suya
kept-lasting = en un lugar duradero
kept-protected = protegida
kept-not-backup = no está en un respaldo
kept-not-passing = archivada, no olvidada
kept-not-desktop = no está en el escritorio
kept-not-synced = no está en una carpeta sincronizada
kept-link-target = un enlace apunta a ella
kept-companions = tiene archivos asociados
kept-original-name = nombre original
kept-not-old = no está en una carpeta antigua
kept-frees-nothing = liberaría menos
kept-library = archivada en su lugar
kept-among-its-kind = archivada con las de su tipo
kept-whole-folder = la carpeta queda completa
kept-named-by-hand = con nombre puesto a mano
kept-oldest = la más antigua
kept-shortest-name = nombre más corto
kept-first = la primera por nombre
