usage-no-folder = indique al menos una carpeta, como ~ o .
usage-no-display = no hay una pantalla donde abrir la ventana. Para listar aquí los duplicados, ejecute `twinfold scan FOLDER`
usage-output-is-folder = { $path } es una carpeta; --output requiere un archivo
usage-output-in-run = --output { $path } es un archivo o una carpeta que forma parte de esta operación
usage-flag-needs-action = { $flag } solo se usa con --action { $action }
usage-bad-overrule = --overrule admite leftover:DIR, filed:DIR, needed:DIR o auto:DIR, no { $typed }
usage-several-sums = --format sum admite una sola suma de verificación por archivo; indique una con --hash
usage-catalog-name-taken = «{ $name }» cataloga otra carpeta; elija otro nombre, o use `catalog refresh` si es la misma unidad en otro lugar

cli-standard-input = entrada estándar
cli-standard-output = salida estándar
cli-if-it-moved = Si se movió:      twinfold protect moved OLD NEW
cli-if-it-is-gone = Si ya no existe:  twinfold protect remove OLD
cli-list-not-written = no se escribió la lista de cambios: { $cause }
cli-needs-yes = No se cambió nada. Agregue --yes para continuar.
cli-yes-or-no = { $question } [s/N]
cli-yes-words = s sí si
cli-nothing-to-do = No hay nada que hacer.
cli-to-put-back = Para restaurarlo: twinfold undo { $run }
cli-scanned =
    { $groups ->
        [one] { $groups } grupo de copias entre { $files }. Puede recuperar { $space }.
       *[other] { $groups } grupos de copias entre { $files }. Puede recuperar { $space }.
    }
cli-scan-stopped = { $summary } El análisis se detuvo, así que puede haber más.
cli-intentional =
    { $count ->
        [one] Sin tocar: { $count } grupo señalado como intencional en la ventana.
       *[other] Sin tocar: { $count } grupos señalados como intencionales en la ventana.
    }
cli-protected-away = La carpeta protegida { $folder } no está; parece que su unidad está desconectada.
cli-overruled-leftover = A partir de ahora, las copias de { $folder } cuentan como sobrantes.
cli-overruled-filed = A partir de ahora, las copias de { $folder } cuentan como archivadas.
cli-overruled-needed = A partir de ahora, las copias de { $folder } cuentan como necesarias.
cli-overruled-auto = A partir de ahora, las copias de { $folder } se evalúan según los indicios.
cli-overlaps =
    { $count ->
        [one] { $count } carpeta con copias en otro lugar. Si dos contienen cada una las copias de la otra, no se pueden quitar ambas.
       *[other] { $count } carpetas con copias en otro lugar. Si dos contienen cada una las copias de la otra, no se pueden quitar ambas.
    }
cli-missing-checks-too = { $skipped } `twinfold missing` también los comprueba.
cli-retire = ¿Quitar { $folder }?
cli-save-and-retire =
    { $count ->
        [one] ¿Guardar { $count } archivo y quitar { $folder }?
       *[other] ¿Guardar { $count } archivos y quitar { $folder }?
    }
cli-no-runs = Twinfold aún no ha cambiado ningún archivo.
cli-undo-question =
    { $count ->
        [one] ¿Restaurar { $count } archivo de la operación { $run }?
       *[other] ¿Restaurar { $count } archivos de la operación { $run }?
    }
cli-undo-stays-next = La operación { $run } sigue siendo la próxima que se deshará. Para una anterior, indique su número.
cli-none-protected = No hay carpetas protegidas. Para proteger una: twinfold protect add DIR
cli-protected = { $folder } está protegida.
cli-protected-instead = { $folder } está protegida en su lugar.
cli-released = { $folder } ya no está protegida.
cli-recorded = { $name }: { $facts }. Datos leídos: { $size }.
cli-imported = { $name }: { $facts }.
cli-nothing-that-old = No hay nada tan antiguo en la bóveda.
cli-archives =
    { $count ->
        [one] { $count } comprimido ya extraído.
       *[other] { $count } comprimidos ya extraídos.
    }
cli-look-alikes =
    { $groups ->
        [one] { $groups } grupo de fotos similares entre { $photos }; hubo que decodificar { $decoded }.
       *[other] { $groups } grupos de fotos similares entre { $photos }; hubo que decodificar { $decoded }.
    }
cli-different-photos =
    { $count ->
        [one] { $count } foto distinta
       *[other] { $count } fotos distintas
    }

help-exit-status = Código de salida: 0 hecho; 1 hecho, pero con archivos ilegibles u omitidos; 2 no se pudo ejecutar.
help-about = Busca archivos duplicados y recupera el espacio; todo se puede deshacer
help-strictness-strict = Solo versiones que muestran lo mismo
help-strictness-normal = También ediciones leves y otras tomas
help-strictness-loose = También ediciones mayores
help-sources-paths = Carpetas o archivos
help-sources-files0-from = Toma también de un archivo rutas separadas por NUL, como las de `find -print0`; `-` es la entrada estándar
help-filters-exclude = Omite esta ruta, o lo que coincida con un patrón como *.iso o .js,.css; se puede repetir
help-filters-min-size = Omite los archivos más pequeños; por ejemplo, 10MB, 1.5 GiB o 4k [predeterminado: 1]
help-filters-max-size = Omite los archivos más grandes
help-filters-one-file-system = No entra en otros sistemas de archivos
help-filters-everything = Entra también en carpetas ocultas, almacenes de repositorios, carpetas de dependencias y paquetes
help-reading-threads = Cuántos archivos leer a la vez, de 1 a 256
help-reading-no-index = No usa ni actualiza el índice de análisis anteriores
help-reading-disk = Trata todos los discos como de este tipo, diga lo que diga el sistema
help-proving-hash = La huella que confirma un grupo
help-catalog-add = Cataloga una unidad o carpeta; si el nombre ya existe, lee solo lo que cambió
help-catalog-refresh = La vuelve a catalogar, leyendo solo lo que cambió
help-catalog-path = Dónde está ahora, si cambió de lugar
help-catalog-list = Lista los catálogos
help-catalog-remove = Olvida un catálogo; su unidad no se toca
help-catalog-export = Escribe un catálogo en un solo archivo
help-catalog-filter = Escribe solo un filtro de Bloom de las huellas, sin ningún nombre
help-catalog-import = Importa un catálogo o filtro exportado
help-catalog-name = Qué nombre darle aquí
help-vault-flag-vault = Busca también en esta bóveda; las usadas en operaciones ya se conocen
help-find-wanted = Un archivo, o una huella o su comienzo
help-cat-digest = Una huella o su comienzo
help-format-sum = Como lo leen `sha256sum -c` y similares
help-hash-hash = Las sumas de verificación que se calculan, todas en una sola lectura
help-action-delete = Elimina definitivamente; al deshacer, se reconstruye a partir de la copia conservada
help-action-hardlink = Reemplaza por un enlace duro; al editar uno cambian todos
help-action-reflink = Comparte los bloques de la copia conservada, si el volumen lo admite; las ediciones son independientes
help-action-symlink = Reemplaza por un enlace simbólico
help-action-move = Mueve a la carpeta indicada con --to, manteniendo la estructura
help-clean-report = Actúa sobre el JSON de un análisis anterior; `-` es la entrada estándar
help-clean-action = Qué hacer con las copias de más
help-clean-to = Dónde las pone `--action move`
help-clean-absolute = Crea enlaces simbólicos absolutos en vez de relativos
help-clean-remove-empty-folders = Quita también las carpetas que queden vacías
help-clean-leftovers = Solo lo que la ventana quita con un clic: deja las copias archivadas dos veces
help-clean-keep = Qué copia se conserva, por orden: folder:DIR, pattern:GLOB, original, oldest, newest, shortest
help-clean-matching = Con varias carpetas, qué archivos cuentan como copias entre sí
help-consent-protect = No cambia nunca nada en esta carpeta; se puede repetir
help-consent-overrule = Indica qué son, a partir de ahora, las copias de una carpeta: leftover:DIR, filed:DIR, needed:DIR o auto:DIR
help-consent-every-copy = Quita también copias de programas, sitios web, buzones y carpetas sincronizadas, lo que puede dañarlos
help-consent-vault = Guarda antes una copia de cada contenido en esta bóveda: una carpeta existente, http(s)://host:port o s3://bucket/prefix
help-consent-yes = Continúa sin preguntar
help-missing-within = Dónde buscar copias; se puede repetir
help-missing-catalog = Un catálogo o filtro en el que buscar; se puede repetir
help-retire-save-to = Adónde van los archivos que solo existen en la carpeta, manteniendo su estructura
help-retire-action = Cómo se quitan los demás archivos
help-history-run = Lista los archivos de esta operación
help-undo-run = Su número en `twinfold history`; si se omite, la última que no se haya deshecho
help-undo-files = Restaura solo este archivo, o lo que había en esta carpeta; se puede repetir
help-paths = Abre la ventana y analiza estas carpetas
help-verbose = Informa de lo que ocurre por la salida de error estándar y lo guarda en el registro
help-scan = Lista los grupos de archivos idénticos
help-clean = Elige en cada grupo la copia que se conserva y actúa sobre las demás
help-history = Lista las operaciones anteriores, o los archivos de una
help-undo = Deshace una operación
help-folders = Lista las carpetas cuyo contenido existe en otro lugar, de mayor a menor
help-missing = Lista los archivos de una carpeta que no tienen copia en otro lugar
help-retire = Guarda lo que solo existe en una carpeta y luego quita la carpeta
help-protect = Protege carpetas para que nunca se modifiquen
help-hash = Lista las sumas de verificación de cada archivo
help-catalog = Cataloga unidades, para consultarlas cuando estén desconectadas
help-find = Lista todas las ubicaciones conocidas de un contenido
help-cat = Escribe un contenido, verificado, desde cualquier copia accesible
help-vault = Administra una bóveda
help-similar = Lista versiones de una misma foto, canción o video, o quita las inferiores
help-archives = Lista los archivos comprimidos que ya están extraídos
help-completions = Muestra el autocompletado para un shell
help-manual = Escribe las páginas del manual en una carpeta
help-destination-output = Escribe el resultado en este archivo
help-protect-list = Lista las carpetas protegidas e indica cuáles están desconectadas o no se encuentran
help-protect-add = No cambia nunca nada en estas carpetas, ni aquí ni en la ventana
help-protect-moved = Indica dónde está ahora una carpeta protegida que no se encuentra
help-protect-remove = Deja de proteger una carpeta
help-format-fdupes = Solo las rutas, con una línea vacía después de cada grupo
help-scan-details = Indica también qué descartó cada etapa
help-similar-strictness = Cuánto deben parecerse dos versiones
help-target-dir = La bóveda: una carpeta, http(s)://host:port o s3://bucket/prefix
help-vault-list = Lista sus contenidos, los más antiguos primero
help-vault-verify = Lee todos los contenidos y lista los que están dañados o faltan
help-vault-prune = Purga los contenidos antiguos, tras indicar qué operaciones pierden su protección
help-vault-older-than = Por ejemplo, 30d, 8 semanas o 1 año; un número solo son días
