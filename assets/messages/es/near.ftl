relation-best = Mejor versión
relation-resized = Copia reducida
relation-recompressed = Copia recomprimida
relation-converted = Copia convertida
relation-enlarged = Copia ampliada
relation-metadata-only = Igual salvo metadatos
relation-cropped = Edición recortada
relation-toned = Edición de luz o color
relation-black-and-white = Edición en blanco y negro
relation-retouched = Edición retocada
relation-mirrored = Edición reflejada
relation-turned = Edición girada
relation-other-version = Otra versión
relation-other-shot = Otra toma
relation-raw = RAW y su imagen
relation-damaged = Dañada
relation-repacked = Igual salvo el formato
relation-excerpt = Parte de la más larga
relation-one-shot = Una toma
relation-song-reduced = Menor calidad
relation-song-enlarged = Más grande, no mejor
relation-encoded-again = Recodificada
relation-tags-only = Igual salvo etiquetas

merit-lossless = sin pérdida
merit-bit-rate = mayor tasa de bits
merit-longest = la más larga

held-date = fecha de captura
held-camera = cámara
held-place = lugar
held-caption = descripción
held-rating = valoración
held-keywords = palabras clave
held-credit = autor
held-edits = ajustes del editor
held-motion = video de Live Photo
held-more-pictures = datos de profundidad o HDR
held-transparency = transparencia
held-companion = archivo asociado
held-tags = etiquetas
held-cover = portada
held-lyrics = letra
held-sound = más pistas o canales de audio
held-subtitles = subtítulos
held-chapters = capítulos
held-album = un lugar en su álbum
held-filing = el lugar donde usted la archivó
near-only-here = Solo aquí: { $details }
near-sharpest = La más nítida
near-spare = prescindible
near-spare-once-saved = prescindible con --save-notes

cli-near-spare =
    { $count ->
        [one] { $count } versión es prescindible ({ $size }). `--action trash` la quita.
       *[other] { $count } versiones son prescindibles ({ $size }). `--action trash` las quita.
    }
cli-near-offer =
    { $count ->
        [one] { $count } versión inferior se queda, porque solo ella tiene una descripción, una fecha o algo similar. `--action trash --save-notes` lo guarda junto a la mejor versión y quita también la inferior.
       *[other] { $count } versiones inferiores se quedan, porque solo ellas tienen una descripción, una fecha o algo similar. `--action trash --save-notes` lo guarda junto a la mejor versión y quita también las inferiores.
    }
help-similar-kind = Qué comparar
help-similar-action = Actúa sobre las versiones prescindibles, en vez de listarlas todas
help-similar-trash = Mueve a la papelera
help-similar-save-notes = Quita también las versiones inferiores que son las únicas con descripción, fecha, lugar o valoración, y guarda esos datos en un archivo .xmp junto a la mejor versión

near-photos = Fotos
near-photos-explanation = La misma imagen con otro tamaño, recomprimida o editada, y otras tomas del mismo momento. Buscar no cambia nada.
near-photos-compared =
    { $count ->
        [one] Twinfold comparó { $count } foto distinta. Las copias exactas están en «Archivos».
       *[other] Twinfold comparó { $count } fotos distintas. Las copias exactas están en «Archivos».
    }
near-photos-remove =
    { $count ->
        [one] Quitar { $count } foto…
       *[other] Quitar { $count } fotos…
    }
near-tab = { $name } ({ $count })
near-looking = Buscando copias similares…
near-not-looked = Aún no se ha buscado
near-look = Buscar copias similares
near-none = No hay copias similares
near-no-match = Sin coincidencias
near-no-match-detail = Ningún grupo tiene una versión así.
near-clear-filter = Limpiar el filtro
near-search = Buscar
near-order = Orden
near-order-space = Más espacio
near-order-newest = Más recientes
near-order-oldest = Más antiguas
near-order-folder = Por carpeta
near-only = Mostrar
near-only-any = Todos los grupos
near-only-lesser = Con versiones inferiores
near-only-holding = Con notas propias
near-only-edits = Con ediciones
near-only-shots = Series de tomas
near-only-damaged = Con archivos dañados
near-strictness = Parecido
near-strict = Solo sin editar
near-normal = Poco editadas
near-loose = Algo parecidas
near-spare-headline =
    { $count ->
        [one] { $size } en { $count } versión inferior
       *[other] { $size } en { $count } versiones inferiores
    }
near-spare-detail = La versión que se conserva tiene todo lo que tienen ellas.
near-nothing-spare = Aquí nada es prescindible
near-nothing-spare-detail = Cada versión tiene algo propio o es necesaria donde está.
near-tick-lesser = Marcar las inferiores
near-tick-lesser-hint = Nunca un original, una edición, otra toma ni la única con descripción.
near-tick-saving-too = Y { $count } más, guardando notas
near-tick-saving = Marcar { $count }, guardando notas
near-tick-saving-hint = Solo estas versiones inferiores tienen descripción, fecha, lugar o valoración. Antes de quitarlas, esos datos se guardan en un archivo .xmp junto a la mejor versión. No se reescribe ninguna foto.
near-remove = Quitar…
near-remove-lesser =
    { $count ->
        [one] Quitar { $count } versión inferior…
       *[other] Quitar { $count } versiones inferiores…
    }
near-ticked =
    { $count ->
        [one] { $count } marcada, { $size }
       *[other] { $count } marcadas, { $size }
    }
near-unread = { $count } sin comparar
near-unread-title = Archivos que no se pudieron comparar
near-versions =
    { $count ->
        [one] { $count } versión
       *[other] { $count } versiones
    }
near-series =
    { $count ->
        [one] Serie de { $count } toma
       *[other] Serie de { $count } tomas
    }
near-keep-all = Conservar todas
near-take-back = Volver a decidir
near-show-kept =
    { $count ->
        [one] { $count } conservado
       *[other] { $count } conservados
    }
near-back-from-kept = Volver a los demás
near-kept-headline = Usted conserva todas estas
near-kept-detail = Nunca se marcan automáticamente. Un grupo vuelve a mostrarse si aparece otra versión.
near-best = La mejor: { $reason }
near-stays-instead = Se conserva en vez de la mejor
near-goes-spare = Marcada: no se pierde nada
near-goes-saved = Marcada: se guardan sus notas
near-goes-part = Marcada: queda la completa
near-goes-unique = Marcada: no hay otra igual
near-tick-hint = Marcar para quitarla
near-compare = Comparar { $path }
near-compare-hint = Comparar lado a lado
near-place = { $latitude }°; { $longitude }°
near-no-date = Sin fecha de captura
near-no-camera = Sin cámara
near-no-place = Sin lugar
near-no-caption = Sin descripción

near-keep-this = Conservar esta
near-keep-this-hint = Solo cambia las marcas. Todavía no se quita nada.
near-keep-both = Conservar ambas
near-is-ticked = Marcada
near-previous = Anterior
near-next = Siguiente
near-position = Grupo { $group } de { $groups }
near-differs = Difiere: { $fact }
near-mark-differences = Resaltar diferencias
near-differ-nowhere = A simple vista son iguales.
near-differ-all-over = Difieren por todas partes.
near-differ-in-frame = Tienen distinto encuadre.

near-archives = Comprimidos
near-archives-explanation = Un archivo comprimido aparece aquí si todos sus archivos también están extraídos en una carpeta.
near-archives-none = No hay comprimidos ya extraídos
near-archives-headline =
    { $count ->
        [one] { $size } en { $count } comprimido ya extraído
       *[other] { $size } en { $count } comprimidos ya extraídos
    }
near-archives-detail = Cada archivo que contienen se comparó con el que se conserva.
near-archives-mostly = En su mayor parte en { $folder }
near-archives-each-stays = Cada archivo tiene una copia que queda
near-archives-tick = Marcar los comprimidos
near-archives-remove =
    { $count ->
        [one] Quitar { $count } comprimido…
       *[other] Quitar { $count } comprimidos…
    }
near-archives-stays =
    { $count ->
        [one] Se conserva, con { $count } archivo
       *[other] Se conserva, con sus { $count } archivos
    }
near-archives-show = Abrir { $folder }

keys-in-near = En las copias similares
keys-near-move = Pasar de una imagen a otra
keys-near-tick = Marcar la versión
keys-near-compare = Comparar lado a lado
keys-near-turn = Lado a lado: anterior y siguiente
keys-near-keep = Lado a lado: conservar la izquierda o la derecha
keys-near-media = Fotos, música, videos, comprimidos: siguiente y anterior

near-music = Música
near-music-explanation = La misma grabación con otras etiquetas, en otro formato o con menor tasa de bits. Buscar no cambia nada.
near-videos = Videos
near-videos-explanation = El mismo video convertido, reducido o acortado. Buscar no cambia nada.
near-music-compared =
    { $count ->
        [one] Twinfold comparó { $count } canción distinta. Las copias exactas están en «Archivos».
       *[other] Twinfold comparó { $count } canciones distintas. Las copias exactas están en «Archivos».
    }
near-music-remove =
    { $count ->
        [one] Quitar { $count } canción…
       *[other] Quitar { $count } canciones…
    }
card-music =
    { $count ->
        [one] { $count } canción es una versión inferior de otra.
       *[other] { $count } canciones son versiones inferiores de otras.
    }
cli-songs-compared =
    { $count ->
        [one] Se comparó { $count } canción distinta. Grupos de versiones: { $groups }. Archivos que hubo que leer: { $decoded }.
       *[other] Se compararon { $count } canciones distintas. Grupos de versiones: { $groups }. Archivos que hubo que leer: { $decoded }.
    }
near-videos-compared =
    { $count ->
        [one] Twinfold comparó { $count } video distinto. Las copias exactas están en «Archivos».
       *[other] Twinfold comparó { $count } videos distintos. Las copias exactas están en «Archivos».
    }
near-videos-remove =
    { $count ->
        [one] Quitar { $count } video…
       *[other] Quitar { $count } videos…
    }
card-videos =
    { $count ->
        [one] { $count } video es una versión inferior de otro.
       *[other] { $count } videos son versiones inferiores de otros.
    }
cli-videos-compared =
    { $count ->
        [one] Se comparó { $count } video distinto. Grupos de versiones: { $groups }. Archivos que hubo que leer: { $decoded }.
       *[other] Se compararon { $count } videos distintos. Grupos de versiones: { $groups }. Archivos que hubo que leer: { $decoded }.
    }
result-photos-move =
    { $count ->
        [one] Se movió { $count } foto a otra carpeta.
       *[other] Se movieron { $count } fotos a otra carpeta.
    }
result-photos-trash =
    { $count ->
        [one] Se movió { $count } foto a la papelera.
       *[other] Se movieron { $count } fotos a la papelera.
    }
confirm-songs-move =
    { $count ->
        [one] ¿Mover { $count } canción ({ $size }) a otra carpeta?
       *[other] ¿Mover { $count } canciones ({ $size }) a otra carpeta?
    }
result-songs-move =
    { $count ->
        [one] Se movió { $count } canción a otra carpeta.
       *[other] Se movieron { $count } canciones a otra carpeta.
    }
confirm-songs-trash =
    { $count ->
        [one] ¿Mover { $count } canción ({ $size }) a la papelera?
       *[other] ¿Mover { $count } canciones ({ $size }) a la papelera?
    }
result-songs-trash =
    { $count ->
        [one] Se movió { $count } canción a la papelera.
       *[other] Se movieron { $count } canciones a la papelera.
    }
confirm-videos-move =
    { $count ->
        [one] ¿Mover { $count } video ({ $size }) a otra carpeta?
       *[other] ¿Mover { $count } videos ({ $size }) a otra carpeta?
    }
result-videos-move =
    { $count ->
        [one] Se movió { $count } video a otra carpeta.
       *[other] Se movieron { $count } videos a otra carpeta.
    }
confirm-videos-trash =
    { $count ->
        [one] ¿Mover { $count } video ({ $size }) a la papelera?
       *[other] ¿Mover { $count } videos ({ $size }) a la papelera?
    }
result-videos-trash =
    { $count ->
        [one] Se movió { $count } video a la papelera.
       *[other] Se movieron { $count } videos a la papelera.
    }
result-sidecars-went =
    { $count ->
        [one] También se movió { $count } archivo auxiliar.
       *[other] También se movieron { $count } archivos auxiliares.
    }
count-with-sidecars =
    { $count ->
        [one] { $counted }, con { $count } archivo auxiliar
       *[other] { $counted }, con { $count } archivos auxiliares
    }
sidecars-likewise =
    { $count ->
        [one] Lo mismo vale para { $count } archivo auxiliar.
       *[other] Lo mismo vale para { $count } archivos auxiliares.
    }
near-tick-lesser-recordings-hint = Nunca la mejor versión, un fragmento ni la única con sus etiquetas, portada o subtítulos.
near-only-holding-more = Con extras propios
near-only-excerpts = Con fragmentos
near-recordings-strict = Muy parecidas
near-recordings-normal = Parecidas
near-on-other-card = Copia exacta, propuesta en «Resumen»
near-nothing-of-its-own = No tiene nada propio
near-play = Reproducir
near-play-file = Reproducir { $path }
near-part-of = { $length } de { $whole }
near-frame = Fotograma { $number } de { $path }
near-no-title = Sin título
near-no-artist = Sin artista
near-no-album = Sin álbum
near-no-tags = Sin etiquetas
near-cover = Portada
near-no-cover = Sin portada
near-no-sound = Sin sonido
near-no-subtitles = Sin subtítulos
near-no-chapters = Sin capítulos
near-not-known = Se desconoce
near-mono = Mono
near-stereo = Estéreo
near-channels =
    { $count ->
        [one] { $count } canal
       *[other] { $count } canales
    }
near-sound-tracks =
    { $count ->
        [one] { $count } pista de audio
       *[other] { $count } pistas de audio
    }
near-subtitles =
    { $count ->
        [one] { $count } pista de subtítulos
       *[other] { $count } pistas de subtítulos
    }
near-chapters =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
rate-kilobits = { $amount } kbit/s
rate-megabits = { $amount } Mbit/s
rate-kilohertz = { $amount } kHz
rate-frames = { $amount } fps

help-similar-ffmpeg = El ffmpeg que decodifica videos y Opus, en vez del de Opciones o el del PATH
ffmpeg-wanted-for-songs =
    { $count ->
        [one] Con ffmpeg se podrían buscar copias convertidas de { $count } canción más.
       *[other] Con ffmpeg se podrían buscar copias convertidas de { $count } canciones más.
    }
ffmpeg-wanted-for-videos =
    { $count ->
        [one] Con ffmpeg se podrían buscar copias convertidas o reducidas de { $count } video.
       *[other] Con ffmpeg se podrían buscar copias convertidas o reducidas de { $count } videos.
    }
ffmpeg-get-on-linux = Es gratuito. Instale el paquete «ffmpeg», por ejemplo con: sudo apt install ffmpeg
ffmpeg-get-on-macos = Es gratuito. Instálelo con: brew install ffmpeg. Quedará en /opt/homebrew/bin o /usr/local/bin.
ffmpeg-get-on-windows = Es gratuito. Instálelo con: winget install ffmpeg. Luego vuelva a abrir Twinfold.
ffmpeg-name-it = Si ya lo tiene, indique dónde con `--ffmpeg PATH`.
ffmpeg-not-there = no hay ningún ffmpeg en { $path }
ffmpeg-does-not-run = { $path } no se ejecuta como ffmpeg
ffmpeg-other-program = { $path } no es ffmpeg
ffmpeg-option = Videos
ffmpeg-title = Comparar videos con ffmpeg
ffmpeg-set-up = Configurar ffmpeg…
ffmpeg-checking = Buscando ffmpeg…
ffmpeg-runs = Se encontró ffmpeg y funciona: { $path }
ffmpeg-missing = No se encontró ffmpeg. Sin él no se detectan los videos convertidos, y los videos no tienen miniaturas.
ffmpeg-path = Ruta de ffmpeg
ffmpeg-use = Usar
ffmpeg-look-again = Buscar de nuevo
ffmpeg-forget = Usar el del sistema
