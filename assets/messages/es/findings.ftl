problem-may-be-mirrored = { $other } podría ser este mismo archivo, visto por otra ruta
problem-changed-since-scan = cambió después del análisis
problem-changed-while-read = cambió mientras se leía
problem-never-entered = es un punto de montaje, está en la nube, es la papelera o es del propio Twinfold, y no se puede comprobar
problem-too-deep =
    { $levels ->
        [one] está a más de { $levels } carpeta de profundidad
       *[other] está a más de { $levels } carpetas de profundidad
    }
problem-gone = ya no está ahí
problem-picture-too-large = la imagen es demasiado grande: { $width } × { $height } píxeles ocuparían más de { $limit }
problem-undecodable = la imagen no se puede decodificar: { $fault }
problem-decoder-gave-up = el decodificador no pudo continuar
problem-picture-without-frame = no tiene ningún fotograma
problem-picture-cut-short = está incompleta
problem-picture-unknown-format = su contenido no está en un formato que Twinfold lea
problem-picture-unknown-variety = es una variante de su formato que Twinfold no lee
problem-decoder-not-started = no se pudo iniciar el decodificador: { $cause }
problem-picture-without-preview = el archivo RAW no tiene vista previa
problem-picture-further-frames = solo se puede leer su primer fotograma
problem-picture-out-of-memory = requiere más de { $limit } de memoria
problem-picture-too-slow =
    { $seconds ->
        [one] tarda más de un segundo
       *[other] tarda más de { $seconds } segundos
    }

scan-note-root-excluded = { $folder } no se analizó, porque está excluida.
scan-note-roots-excluded =
    { $others ->
        [one] { $folder } y { $others } carpeta más no se analizaron, porque están excluidas.
       *[other] { $folder } y { $others } carpetas más no se analizaron, porque están excluidas.
    }
scan-note-index-unused = No se usó el índice: { $error }

pattern-quoted = «{ $text }»
pattern-items = { $list } y { $item }
pattern-exclude-unmatched = El patrón de exclusión { $pattern } no coincidió con nada.
pattern-keep-unmatched = El patrón de conservación { $pattern } no coincidió con nada.
pattern-exclude-items-unmatched = En el patrón de exclusión { $pattern }, no hubo coincidencias para { $items }.
pattern-keep-items-unmatched = En el patrón de conservación { $pattern }, no hubo coincidencias para { $items }.

omission-hidden = archivos y carpetas ocultos
omission-version-control = almacenes de control de versiones
omission-dependencies = carpetas de dependencias y de caché
omission-bundle = paquetes de aplicaciones y fototecas
omission-trash = papeleras
omission-own-data = datos del propio Twinfold
omission-empty = archivos vacíos
omission-too-small = archivos por debajo del tamaño mínimo
omission-too-large = archivos por encima del tamaño máximo
omission-excluded = excluidos por un patrón
omission-symlink = enlaces simbólicos
omission-special = tuberías, dispositivos y carpetas del sistema
omission-cloud-placeholder = archivos que solo están en la nube
omission-other-file-system = carpetas de otros sistemas de archivos
omission-seen-already = otras rutas a algo ya analizado
omission-litter = cachés de miniaturas y ajustes de carpetas

file-kind-photo = Fotos
file-kind-video = Videos
file-kind-audio = Audio
file-kind-document = Documentos
file-kind-archive = Comprimidos
file-kind-code = Código
file-kind-other = Otros

rule-reason-in-folder = en { $folder }
rule-reason-matches = coincide con { $pattern }
rule-reason-original = nombre original
rule-reason-oldest = la más antigua
rule-reason-newest = la más reciente
rule-reason-shortest = ruta más corta

objection-holds-home = no se puede quitar { $folder }: contiene su carpeta personal
objection-whole-drive = no se puede quitar { $folder }: es una unidad entera
objection-protected = no se puede quitar { $folder }: está protegida o contiene una carpeta protegida
objection-relied-on = no se puede quitar { $folder }: { $reliance }
objection-kept = no se puede quitar { $folder }: usted eligió conservar { $file }
reliance-way-out = Si nada depende de ella, retírela con { $option }

reliance-in-bundle = es parte de un paquete o repositorio
reliance-said-needed = tiene archivos de { $name }, que usted indicó que es necesaria
reliance-synced = es una carpeta sincronizada, así que sus archivos desaparecerían de todos los dispositivos que los comparten
reliance-in-synced = está en la carpeta sincronizada { $name }, así que sus archivos desaparecerían de todos los dispositivos que los comparten
reliance-holds-synced = contiene la carpeta sincronizada { $name }, así que sus archivos desaparecerían de todos los dispositivos que los comparten
reliance-in-whole = es parte de { $name }, que solo funciona como un todo
reliance-needed-beside = va con otros archivos de { $name }, que la necesitan
reliance-system = es una carpeta del sistema
reliance-snapshot = es una instantánea
reliance-program-data = contiene los datos de un programa
reliance-in-system = es parte de una carpeta del sistema, { $name }
reliance-in-snapshot = es parte de una instantánea, { $name }
reliance-in-program-data = es parte de los datos de un programa, { $name }

input-size-ambiguous = «{ $typed }» es ambiguo: la coma puede indicar miles o decimales. Omítala o use un punto
input-not-a-size = «{ $typed }» no es un tamaño. Pruebe con 10MB, 1.5 GiB o 4k
input-size-too-large = «{ $typed }» es demasiado grande: el tamaño debe ser menor de 16 EiB
input-age-unclear = «{ $typed }» no es una antigüedad clara. Pruebe con 30d, 8 semanas, 6 meses o 1 año
input-path-empty = la ruta está vacía
input-not-a-folder = { $path } no es una carpeta
input-up-from-missing = { $path } sube desde una carpeta que no existe
input-bad-exclude-pattern = no se puede usar este patrón de exclusión: { $detail }
input-bad-keep-pattern = no se puede usar este patrón de conservación: { $detail }
input-unknown-rule = «{ $typed }» no es una regla de conservación; las reglas son folder:DIR, pattern:GLOB, original, oldest, newest y shortest
input-sizes-crossed = el tamaño mínimo ({ $least }) es mayor que el máximo ({ $most })
input-no-threads =
    { $count ->
        [one] no se puede iniciar { $count } hilo: { $detail }
       *[other] no se pueden iniciar { $count } hilos: { $detail }
    }

inventory-not-outside = { $inner } no está fuera de { $folder }, así que no puede contener sus copias
inventory-unreadable = no se puede comprobar { $folder }: { $cause }
inventory-passed-over = no se puede comprobar { $folder }: es una papelera, es del propio Twinfold o es una de las carpetas con las que se compara
inventory-must-stay = { $objection }; no se cambió nada
inventory-unchecked = no se pudo comprobar { $path }: { $cause }; no se cambió nada
inventory-saving-inside = guardar en { $target } pondría archivos dentro de la carpeta que se va a quitar; no se cambió nada

recording-unreadable = { $root } no se puede leer, o es una papelera o una bóveda
recording-other-drive = { $root } no se parece a lo catalogado en «{ $catalog }»; ¿está conectada su unidad? Para empezar de cero, quite primero el catálogo
recording-drive-away = no se encuentra { $root }; ¿está conectada la unidad de «{ $catalog }»?
recording-of-filter = «{ $catalog }» es un filtro, que no tiene ninguna carpeta que volver a leer

sought-neither-file-nor-digest = «{ $typed }» no es un archivo ni una huella de 1 a 64 dígitos hexadecimales
sought-not-regular = { $path } es una carpeta o un dispositivo, y solo se pueden buscar archivos
sought-unknown = ningún contenido conocido tiene una huella que empiece por { $typed }
sought-ambiguous = { $typed } es ambiguo; es el comienzo de estas huellas:
sought-ambiguous-more = y más
sought-out-of-reach = no hay ninguna copia accesible de { $digest } con los bytes correctos; `twinfold find` indica dónde se vio

absent-catalogs = { $list } o { $name }
absent-none = Todo lo de { $folder } estaba en { $catalogs } cuando se catalogó.
absent-some =
    { $absent ->
        [one] De { $folder }, { $absent } archivo no está en { $catalogs }.
       *[other] De { $folder }, { $absent } archivos no están en { $catalogs }.
    }
absent-by-filter =
    { $folder } frente a { $catalogs }: { $absent ->
        [one] { $absent } archivo no está allí, con certeza
       *[other] { $absent } archivos no están allí, con certeza
    }; { $likely ->
        [one] { $likely } archivo probablemente sí está.
       *[other] { $likely } archivos probablemente sí están.
    }
absent-with-unchecked =
    { $count ->
        [one] { $verdict } No se pudo comprobar { $count } elemento.
       *[other] { $verdict } No se pudieron comprobar { $count } elementos.
    }
absent-not-safe = No es seguro quitarla: { $reliance }.

matching-help-across = Solo archivos de distintas carpetas elegidas
matching-help-within = Solo archivos de la misma carpeta elegida
