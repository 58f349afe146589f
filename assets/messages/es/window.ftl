window-cannot-open = no se pudo abrir la ventana: { $cause }. `twinfold scan FOLDER` no la necesita
window-menu = Menú
window-name = Twinfold
window-progress = Progreso
window-choice = { $name }: { $choice }
tab-start = Inicio
tab-overview = Resumen
tab-files = Archivos
tab-near = Similares
tab-drives = Unidades
tab-history = Historial
theme-system = Tema: el del sistema
theme-light = Tema: claro
theme-dark = Tema: oscuro
banner-dismiss = Cerrar aviso
banner-undo = Deshacer
banner-details = Qué falló
button-show-which = Ver cuáles
button-stop = Detener
button-cancel = Cancelar
button-close = Cerrar
button-untick-all = Desmarcar todo
button-remove-copies =
    { $count ->
        [one] Quitar { $count } copia…
       *[other] Quitar { $count } copias…
    }
button-open = Abrir
button-show-in-folder = Mostrar en la carpeta
button-copy-path = Copiar ruta
list-other-folders =
    { $count ->
        [one] { $count } carpeta más
       *[other] { $count } carpetas más
    }
list-folder-holds =
    { $count ->
        [one] { $count } archivo, { $size }
       *[other] { $count } archivos, { $size }
    }
picture-dimensions = { $width } × { $height }

hold-lost = ¿Dónde está la carpeta protegida { $folder }?
hold-lost-detail = Puede que se haya movido, reemplazado o eliminado. No se cambiará nada en la unidad donde estaba hasta que usted responda.
hold-lost-others =
    { $count ->
        [one] Tampoco se encuentra { $count } carpeta más.
       *[other] Tampoco se encuentran { $count } carpetas más.
    }
hold-lost-field = Dónde está ahora
hold-lost-protect = Protegerla allí
hold-lost-find = Buscarla…
hold-lost-release = Dejar de protegerla
hold-settings-set-aside = No se cambiará ningún archivo hasta que revise su configuración anterior
hold-settings-unreadable = No se cambiará ningún archivo hasta que se pueda leer la configuración
hold-settings-trouble = { $file } { $trouble }.
hold-settings-remedy = { $remedy } Aún puede analizar y ver los resultados.
hold-settings-retry = Reintentar
hold-settings-show = Mostrar el archivo

start-title = Encuentre copias. Recupere espacio.
start-promise = Analizar no cambia nada. Usted decide qué se quita, y puede restaurarlo.
start-reopening = Abriendo su última revisión…
start-folder-hint = Escriba o suelte una carpeta, como ~/Imágenes
start-drop-here = Suéltela aquí
start-folder-field = Ruta de la carpeta
start-add = Agregar
start-scan-chosen =
    { $count ->
        [one] Analizar { $count } carpeta
       *[other] Analizar { $count } carpetas
    }
start-folder-lost = { $folder } (no se encuentra)
start-folder-away = { $folder } (su unidad está desconectada)
start-folder-always = { $folder } (en todos los análisis)
start-take-off = Sacar { $folder } de la lista
start-protected = Protegida
start-protect = Proteger { $folder }
start-protect-hint = Nunca se quita ni se cambia nada en ella
start-recent = Análisis recientes
start-home-folder = Carpeta personal
start-scan-again = Volver a analizar { $folders }
options-title = Opciones
options-size = Tamaño
options-skip = Omitir
options-reach = Alcance
options-digest = Confirmar con
options-index = Índice
options-smallest = Tamaño mínimo
options-smallest-hint = 1 byte
options-size-to = a
options-largest = Tamaño máximo
options-largest-hint = sin límite
options-patterns-hint = Un patrón por línea, como *.iso o ~/Trabajo
options-patterns = Patrones que se omiten
options-everything = Carpetas ocultas, dependencias y paquetes
options-one-drive = Solo una unidad
options-remember = Recordar archivos para analizar más rápido
options-clear-index = Vaciar índice ({ $size })
options-clear-index-name = Vaciar índice
options-match-anywhere = Comparar todo
options-match-across = Solo entre estas carpetas
options-match-within = Solo dentro de cada una

scanning-paused = En pausa. No se está cambiando nada.
scanning-stage = { $stage }. No se está cambiando nada.
scanning-stop = Detener y ver resultados
scanning-resume = Reanudar
scanning-pause = Pausar
changing-starting = Iniciando
changing-promise = Lo hecho hasta ahora se puede deshacer.

overview-looked-at =
    { $count ->
        [one] Twinfold examinó { $count } archivo.
       *[other] Twinfold examinó { $count } archivos.
    }
overview-adding-up-detail = Las copias encontradas hasta ahora están en «Archivos».
overview-adding-up = Sumando las carpetas
overview-no-leftovers = No hay sobrantes.
overview-headline = Puede recuperar { $size }.
overview-remove-leftovers = Quitar todos los sobrantes…
overview-see-files = Ver los archivos
overview-leftovers-among =
    { $count ->
        [one] { $count } sobrante entre { $files } archivos ocupa { $size }.
       *[other] { $count } sobrantes entre { $files } archivos ocupan { $size }.
    }
overview-kind = { $kind } { $size }
overview-unchecked-archives =
    { $count ->
        [one] No se pudo comprobar { $count } comprimido
       *[other] No se pudieron comprobar { $count } comprimidos
    }
overview-unchecked-title = Comprimidos que se dejaron sin tocar
empty-looking = Buscando copias
empty-looking-detail = Aparecen aquí en cuanto se confirman, las más grandes primero.
empty-unreadable =
    { $count ->
        [one] No se pudo leer { $count } elemento.
       *[other] No se pudieron leer { $count } elementos.
    }
empty-none-left = No quedan copias
empty-none-found = No se encontraron copias
section-leftovers = Sobrantes
section-leftovers-meaning = Copias que nadie archivó a propósito.
section-your-call = Usted decide
section-your-call-meaning = Respaldos antiguos, y copias que quizá estén ahí por algún motivo.
section-near = Copias similares
section-near-meaning = No son idénticas, pero quizá no necesite ambas.
section-left-alone = Sin tocar
section-left-alone-meaning = Estas copias son necesarias donde están.
section-overrules = Lo que usted indicó
section-overrules-meaning = Vale para todos los análisis y en la línea de comandos.
section-show-fewer = Mostrar menos
card-button-name = { $label } ({ $about })
card-treat-as = Tratar como…
card-two-names = { $first } y { $second }
card-many-names = { $first }, { $second } y { $count } más
card-review-folder = Revisar carpeta
card-numbered =
    { $count ->
        [one] { $folder }: { $count } copia numerada.
       *[other] { $folder }: { $count } copias numeradas.
    }
card-copy-names =
    { $count ->
        [one] { $folder }: { $count } archivo con nombre de copia.
       *[other] { $folder }: { $count } archivos con nombre de copia.
    }
card-left-lying =
    { $count ->
        [one] { $folder }: { $count } copia olvidada.
       *[other] { $folder }: { $count } copias olvidadas.
    }
card-in-backup =
    { $count ->
        [one] { $folder }: { $count } copia en un respaldo.
       *[other] { $folder }: { $count } copias en un respaldo.
    }
card-unsorted =
    { $count ->
        [one] { $folder }: { $count } copia sin ordenar.
       *[other] { $folder }: { $count } copias sin ordenar.
    }
card-folder-copy = { $folder }: una copia de la carpeta { $original }.
card-said-leftovers =
    { $count ->
        [one] { $folder }: { $count } sobrante, como usted indicó.
       *[other] { $folder }: { $count } sobrantes, como usted indicó.
    }
card-set-aside =
    { $count ->
        [one] { $count } copia que apartó una operación anterior.
       *[other] { $count } copias que apartó una operación anterior.
    }
card-elsewhere =
    { $count ->
        [one] { $count } copia en otras carpetas.
       *[other] { $count } copias en otras carpetas.
    }
card-backup-verdict = { $folder }: { $verdict }
card-backup-share = { $folder }: el { $percent } %, por tamaño, existe en otro lugar.
card-backup-advice = Guarde lo que solo está allí y quite el resto
card-whole-copy = { $copy } tiene los mismos archivos que { $original }.
card-whole-copy-advice = Es { $thing }, así que se quita todo o se conserva todo
card-second-names =
    { $count ->
        [one] { $folder } contiene { $count } archivo con un segundo nombre.
       *[other] { $folder } contiene { $count } archivos con un segundo nombre.
    }
card-pair =
    { $count ->
        [one] { $first } y { $second } tienen { $count } archivo en común.
       *[other] { $first } y { $second } tienen { $count } archivos en común.
    }
card-remove-from = Quitar de { $folder }…
card-unpacked-at-home = { $archive } ya está extraído en su carpeta personal.
card-unpacked = { $archive } ya está extraído en { $folder }.
card-unpacked-scattered = { $archive } ya está extraído.
card-unpacked-detail =
    { $count ->
        [one] { $archive } contiene { $count } archivo, que está allí
       *[other] { $archive } contiene { $count } archivos, y todos están allí
    }
card-trash-archive = Comprimido a la papelera…
card-needed-amount =
    { $count ->
        [one] { $count } copia, { $size }
       *[other] { $count } copias, { $size }
    }
card-share-space = Compartir su espacio…
card-synced = { $folder } es una carpeta sincronizada: lo que se quita aquí se quita para todos.
card-thing = { $folder } es { $thing }.
card-protected = { $folder } está protegida.
card-said-needed = { $folder } es necesaria, como usted indicó.
card-file-stays = { $folder }: { $file } se conserva ({ $reason }).
card-treated-as-leftovers = { $folder }: sus copias se tratan como sobrantes.
card-treated-as-filed = { $folder }: sus copias se tratan como archivadas a propósito.
card-treated-as-needed = { $folder }: sus copias se tratan como necesarias.
card-back-to-automatic = Volver a automático

table-mark-leftovers = Marcar sobrantes
table-redo = Rehacer marcas
table-mark-filed = Y las archivadas dos veces
table-mark-filed-hint = Marca los sobrantes y las copias archivadas en dos lugares. Las copias necesarias se conservan.
table-undo = Deshacer marcas
table-more = Más
table-keep-rules = Reglas de conservación…
table-export = Exportar lo mostrado…
table-collapse-all = Contraer todos los grupos
table-expand-all = Expandir todos los grupos
table-summary =
    { $count ->
        [one] { $count } grupo, { $spare } por recuperar
       *[other] { $count } grupos, { $spare } por recuperar
    }
table-summary-ticked =
    { $count ->
        [one] { $count } copia marcada, { $size } de { $spare }
       *[other] { $count } copias marcadas, { $size } de { $spare }
    }
table-left-out = Omitidos: { $skipped }; ilegibles: { $unreadable }
table-remove = Quitar copias…
table-nothing-passes = Ningún grupo cumple el filtro
table-name = Copias
column-size = Tamaño
column-modified = Modificado
column-name = Nombre
column-sort-by-name = Ordenar por nombre
column-folder = Carpeta
column-sort-by-folder = Ordenar por carpeta
column-sort-by-size = Ordenar por tamaño
column-sort-by-modified = Ordenar por fecha de modificación
row-skipped = Omitida: { $reason }
row-tick = Marcar { $path }
row-leftover = Sobrante: { $evidence }
row-filed-twice = Archivada dos veces
row-filed-twice-because = Archivada dos veces: { $evidence }
row-protected = Protegida
row-chosen = Conservar: elección suya
row-needed = Necesaria: { $evidence }
row-expand = Expandir { $name }
row-collapse = Contraer { $name }
row-nothing-spare = nada que recuperar
row-spare = { $size } por recuperar
row-ticked =
    { $count ->
        [one] { $count } marcada
       *[other] { $count } marcadas
    }
row-kept = Conservar: { $reason }
row-hard-link = Enlace duro
row-locked = No se puede marcar: { $reason }
row-last-copy = La última copia siempre se conserva
filter-title = Filtros
filter-search = Buscar nombres y carpetas
filter-showing =
    { $count ->
        [one] Mostrando { $shown } de { $count } grupo.
       *[other] Mostrando { $shown } de { $count } grupos.
    }
filter-clear = Limpiar filtro
filter-kind = Tipo
filter-size = Tamaño
filter-date = Fecha
filter-folder = Carpeta
filter-ticks = Marcas
filter-any-kind = Todo tipo
filter-any-size = Todo tamaño
filter-least-size = { $size } o más
filter-any-date = Toda fecha
filter-last-month = Últimos 30 días
filter-last-year = Último año
filter-over-a-year = Hace más de un año
filter-over-five-years = Hace más de 5 años
filter-any-folder = Cualquier carpeta
filter-any-ticks = Marcadas o no
filter-with-ticks = Con marcas
filter-without-ticks = Sin marcas
preview-close = Cerrar la vista previa
preview-verdict = Esta copia
preview-path = Ruta
preview-picture = Imagen
preview-failed = Sin vista previa: { $reason }
preview-none = Sin vista previa

menu-show-intentional =
    { $count ->
        [one] Volver a mostrar { $count } grupo intencional
       *[other] Volver a mostrar { $count } grupos intencionales
    }
menu-mark-elsewhere = Conservar todo lo de aquí y marcar las copias de otros lugares
menu-mark-here = Marcar todo lo de aquí que tenga copia
menu-only-folder = Mostrar solo esta carpeta
menu-remove-elsewhere = Conservar todo lo de aquí y quitar las copias de otros lugares…
menu-check-folder = ¿Puedo eliminar esta carpeta?
menu-release = Dejar de proteger esta carpeta
menu-protect = Proteger esta carpeta
menu-judge-automatically = Evaluar sus copias automáticamente
menu-treat-as-leftovers = Tratar sus copias como sobrantes
menu-treat-as-filed = Tratar sus copias como archivadas a propósito
menu-treat-as-needed = Tratar sus copias como necesarias
menu-intentional = Estas copias son intencionales
menu-keep-only = Conservar esta y marcar sus copias
menu-tick-selected = Marcar las filas seleccionadas
menu-untick-selected = Desmarcar las filas seleccionadas
menu-folder = Carpeta { $name }

confirm-near-warning = No hay copia exacta de lo que se quita. Una vez eliminado de la papelera o de la carpeta de destino, «Deshacer» no podrá reconstruirlo.
confirm-near-check = Un archivo solo se mueve si ni él ni lo que se conserva en su lugar han cambiado.
confirm-share =
    { $count ->
        [one] ¿Compartir el espacio de { $count } copia ({ $size })?
       *[other] ¿Compartir el espacio de { $count } copias ({ $size })?
    }
confirm-share-detail = Cada archivo se queda donde está y funciona como antes.
confirm-copies-check = Antes, cada una se vuelve a comparar con su copia conservada.
confirm-copies-delete =
    { $count ->
        [one] ¿Eliminar { $count } copia ({ $size }) definitivamente?
       *[other] ¿Eliminar { $count } copias ({ $size }) definitivamente?
    }
confirm-copies-clone =
    { $count ->
        [one] ¿Reemplazar { $count } copia ({ $size }) por un clon?
       *[other] ¿Reemplazar { $count } copias ({ $size }) por clones?
    }
confirm-copies-hard-link =
    { $count ->
        [one] ¿Reemplazar { $count } copia ({ $size }) por un enlace duro?
       *[other] ¿Reemplazar { $count } copias ({ $size }) por enlaces duros?
    }
confirm-copies-symlink =
    { $count ->
        [one] ¿Reemplazar { $count } copia ({ $size }) por un enlace simbólico?
       *[other] ¿Reemplazar { $count } copias ({ $size }) por enlaces simbólicos?
    }
confirm-copies-move =
    { $count ->
        [one] ¿Mover { $count } copia ({ $size }) a otra carpeta?
       *[other] ¿Mover { $count } copias ({ $size }) a otra carpeta?
    }
confirm-copies-trash =
    { $count ->
        [one] ¿Mover { $count } copia ({ $size }) a la papelera?
       *[other] ¿Mover { $count } copias ({ $size }) a la papelera?
    }
confirm-photos-move =
    { $count ->
        [one] ¿Mover { $count } foto ({ $size }) a otra carpeta?
       *[other] ¿Mover { $count } fotos ({ $size }) a otra carpeta?
    }
confirm-photos-trash =
    { $count ->
        [one] ¿Mover { $count } foto ({ $size }) a la papelera?
       *[other] ¿Mover { $count } fotos ({ $size }) a la papelera?
    }
confirm-archives-move =
    { $count ->
        [one] ¿Mover { $count } archivo comprimido ({ $size }) a otra carpeta?
       *[other] ¿Mover { $count } archivos comprimidos ({ $size }) a otra carpeta?
    }
confirm-archives-trash =
    { $count ->
        [one] ¿Mover { $count } archivo comprimido ({ $size }) a la papelera?
       *[other] ¿Mover { $count } archivos comprimidos ({ $size }) a la papelera?
    }
confirm-retire = ¿Quitar { $folder }?
confirm-save-and-retire =
    { $count ->
        [one] ¿Guardar { $count } archivo y quitar { $folder }?
       *[other] ¿Guardar { $count } archivos y quitar { $folder }?
    }
confirm-save-detail = Lo que solo existe allí se mueve a esta carpeta, manteniendo su estructura:
confirm-save-field = Carpeta donde guardarlos
confirm-retire-check =
    { $count ->
        [one] Antes, { $count } copia restante ({ $size }) se vuelve a comparar con su copia conservada.
       *[other] Antes, cada una de las otras { $count } copias ({ $size }) se vuelve a comparar con su copia conservada.
    }
confirm-choose-trash = Mover a la papelera
confirm-trash-meaning = Se quedan allí hasta que la vacíe.
confirm-choose-delete = Eliminar definitivamente
confirm-delete-meaning = Libera el espacio ya. Deshacer requiere la copia conservada.
confirm-choose-clone = Reemplazar por clones
confirm-clone-meaning = Mejor que los enlaces: editar uno no afecta a los demás.
confirm-choose-hard-link = Reemplazar por enlaces duros
confirm-hard-link-meaning = Quedan todos los nombres. Al editar uno, cambiarán todos.
confirm-choose-symlink = Reemplazar por enlaces simbólicos
confirm-symlink-meaning = Dejan de funcionar si se mueve la copia conservada.
confirm-choose-move = Mover a una carpeta
confirm-move-meaning = Cada archivo mantiene su ruta dentro de esa carpeta.
confirm-move-field = Carpeta a la que moverlos
confirm-absolute-links = Usar rutas absolutas en los enlaces
confirm-remove-emptied = Quitar también las carpetas que queden vacías
confirm-use-vault = Guardar antes una copia de cada uno en la bóveda
confirm-choose-target = Elegir…
confirm-needed =
    { $count ->
        [one] { $count } copia marcada es necesaria: { $name } ({ $reason }). Lo que dependa de ella puede dejar de funcionar.
       *[other] { $count } copias marcadas son necesarias, como { $name } ({ $reason }). Lo que dependa de ellas puede dejar de funcionar.
    }
confirm-needed-title = Estas son necesarias donde están
confirm-hidden =
    { $count ->
        [one] Esto incluye { $count } copia marcada que el filtro oculta.
       *[other] Esto incluye { $count } copias marcadas que el filtro oculta.
    }
confirm-skipped =
    { $count ->
        [one] Se omitirá { $count }: { $reason }.
       *[other] Se omitirán { $count }: { $reason }.
    }
confirm-skipped-variously =
    { $count ->
        [one] Se omitirá { $count }: { $reason }, y otros motivos.
       *[other] Se omitirán { $count }: { $reason }, y otros motivos.
    }
confirm-skipped-title = Estos se omitirán
confirm-run-delete = Eliminar
confirm-run-retire = Quitar carpeta
confirm-run-trash = Mover a la papelera
confirm-run-move = Mover
confirm-run-replace = Reemplazar

check-title = ¿Puedo eliminar una carpeta?
check-explanation = Twinfold comprueba que cada uno de sus archivos, incluidos los ocultos, exista en otro lugar, con el nombre que sea.
check-field = Carpeta que comprobar
check-hint = Escriba o suelte una carpeta, como ~/Equipo antiguo
check-start = Comprobar
check-choose = Elegir carpeta…
check-running = Comprobando todo lo de { $folder }
check-progress = No se está cambiando nada. { $stage }: { $progress }
check-remove = Quitar carpeta…
check-save-and-remove =
    { $count ->
        [one] Guardar { $count } archivo y quitar carpeta…
       *[other] Guardar { $count } archivos y quitar carpeta…
    }
check-leave = Dejarla así
check-home-folder = su carpeta personal
check-scope =
    { $count ->
        [one] { $folder } contiene { $count } archivo ({ $size }), contando los ocultos y los vacíos. Se comparó con { $others }.
       *[other] { $folder } contiene { $count } archivos ({ $size }), contando los ocultos y los vacíos. Se comparó con { $others }.
    }
check-places = Dónde están sus archivos
check-places-of-rest = Dónde están los demás
check-as-plain-files = Nada depende de ella: comprobar como archivos normales
check-saved-with-others = tiene copia, pero va con otros que no la tienen
check-open-file = Abrir { $name }

compare-title = Lado a lado
compare-zoom-out = Alejar
compare-zoom-in = Acercar
compare-fit = Ajustar
compare-zoom = Zoom { $percent } %
compare-help = Use la rueda para el zoom; arrastre o use las flechas para moverse.
compare-loading = Cargando…

drives-choose = Elegir: { $field }
drives-explanation = Catalogue una unidad una vez y consúltela aunque esté desconectada.
drives-all-catalogues = Con todos los catálogos
drives-backup = Respaldo
drives-checksums-title = Sumas de verificación
drives-checksums-explanation = Guarda en su carpeta personal una lista para sha256sum -c y similares.
drives-checksums-field = Carpeta que listar
drives-checksums-hint = Una carpeta o un archivo
drives-checksums-write = Guardar
drives-checksum = Suma de verificación
drives-record-field = Unidad que catalogar
drives-record-hint = Una unidad o carpeta
drives-record = Catalogar
drives-import-field = Catálogo que importar
drives-import-hint = Un catálogo o filtro exportado
drives-import = Importar
drives-more = Más opciones de { $name }
drives-refresh = Actualizar
drives-refresh-named = Actualizar { $name }
drives-export = Exportar a la carpeta personal
drives-export-filter = Exportar como filtro, sin nombres
drives-forget = Olvidar este catálogo…
drives-forget-yes = Olvidarlo
drives-forget-no = Conservarlo
answer-prune = Purgarlos
answer-filter = { $filter }: { $answer }
answer-not-checked = Sin comprobar: { $reason }
answer-nothing-to-prune = No hay nada tan antiguo en la bóveda.
answer-prune-question =
    { $count ->
        [one] ¿Purgar { $count } contenido ({ $size }) definitivamente?
       *[other] ¿Purgar { $count } contenidos ({ $size }) definitivamente?
    }

history-empty-detail = Cada operación aparecerá aquí y se podrá deshacer.
history-empty = Aún no se ha cambiado nada
history-promise = Restaurar nunca sobrescribe un archivo.
history-put-back = Restaurar
history-put-back-run = Restaurar los archivos de la operación { $run }
history-files = Archivos
history-files-of-run = Archivos de la operación { $run }
history-count-skipped =
    { $count ->
        [one] { $count } omitido
       *[other] { $count } omitidos
    }
history-count-put-back =
    { $count ->
        [one] { $count } restaurado
       *[other] { $count } restaurados
    }
history-put-back-file = Restaurar { $path }
history-back-in-place = Restaurado
history-not-put-back = No restaurado: { $reason }

details-title = Detalles del análisis
details-skipped = Omitidos (una carpeta cuenta como uno)
details-unreadable = No se pudieron leer
rules-title = Qué copia se conserva
rules-folder = En la carpeta { $folder }
rules-pattern = Coincide con { $pattern }
rules-original = Nombre sin «copia» ni «(1)»
rules-oldest = La más antigua
rules-newest = La más reciente
rules-shortest = Ruta más corta
rules-explanation = Decide la primera regla que distingue las copias. Se aplican la próxima vez que marque copias.
rules-built-in-alone = Sin reglas suyas, se prefiere conservar lo que no está en respaldos, Descargas o carpetas temporales ni tiene nombre de copia, y las carpetas se mantienen completas.
rules-built-in-after = Después de esas, se prefiere conservar lo que no está en respaldos, Descargas o carpetas temporales ni tiene nombre de copia, y las carpetas se mantienen completas.
rules-add = Agregar una regla
rules-numbered = { $number }. { $rule }
rules-remove = Quitar regla: { $rule }
rules-move-down = Bajar: { $rule }
rules-move-up = Subir: { $rule }
rules-add-folder = En esta carpeta
rules-add-pattern = Con este patrón
rules-field = Carpeta o patrón
rules-hint = ~/Imágenes, o un patrón como *.flac
log-show = Mostrar el registro
log-title = Las últimas líneas del registro
log-empty = Aún no se ha registrado nada.
log-privacy = El registro incluye los nombres de sus archivos y carpetas. Léalo antes de compartirlo.
log-copy = Copiar
export-title = Exportar lo mostrado
export-explanation = El CSV se abre en una hoja de cálculo e indica qué copias están marcadas y cuáles se conservan. El JSON es para scripts y la línea de comandos.
export-csv = Guardar como CSV
export-json = Guardar como JSON
export-field = Archivo de destino
keys-title = Atajos de teclado
keys-choose = Elegir carpetas
keys-scan = Volver a analizar, o analizar la carpeta personal
keys-stop = Detener el análisis
keys-search = Buscar
keys-untick = Desmarcar todo
keys-remove = Quitar lo marcado…
keys-undo = Deshacer marcas o, si no, la operación del aviso
keys-this-sheet = Esta lista
keys-basic = Tab, Intro, Esc
keys-basic-meaning = Siguiente control, activarlo, cerrar un diálogo
keys-arrows-meaning = Ir al control más cercano
keys-scroll = Re Pág, Av Pág, Inicio, Fin
keys-scroll-meaning = Desplazarse
keys-screens = { $first } a { $last }
keys-screens-meaning = Ir a una pantalla
keys-zoom = { $plus } y -
keys-zoom-meaning = Ampliar y reducir
keys-anywhere = En cualquier lugar
keys-move = ↑ ↓, Re Pág, Av Pág, Inicio, Fin
keys-move-meaning = Moverse; con Mayús, seleccionar
keys-tick = Marcar o desmarcar
keys-collapse = Contraer o expandir un grupo
keys-open = Abrir el archivo
keys-select-all = Seleccionar todo
keys-menu = El menú de la fila
keys-in-table = En la tabla

key-space = Espacio
key-enter = Intro
key-tab = Tab
key-delete = Supr
key-period = Punto
key-plus = Más
key-ctrl = Ctrl
key-shift = Mayús
