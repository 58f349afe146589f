help-import = Copia lo nuevo de una tarjeta o unidad, que solo se lee
help-import-to = La carpeta a la que se copian los archivos nuevos
help-import-within = Otro lugar cuyos archivos cuentan como ya presentes (se puede repetir)
help-import-by-date = Organiza fotos y videos por fecha de captura, como 2024/2024-05-17
file-comes-from = de { $source }
skip-unplugged = su tarjeta o unidad ya no está conectada
skip-only-copy = puede ser la única copia, porque la tarjeta o unidad de origen está desconectada o ya no lo tiene
import-inside = { $folder } pondría los archivos en la misma carpeta de la que se copian; elija otra
import-question =
    { $count ->
        [one] ¿Copiar { $count } archivo nuevo ({ $size }) a { $folder }?
       *[other] ¿Copiar { $count } archivos nuevos ({ $size }) a { $folder }?
    }
import-here =
    { $count ->
        [one] { $count } archivo ({ $size }) ya está aquí.
       *[other] { $count } archivos ({ $size }) ya están aquí.
    }
import-repeated =
    { $count ->
        [one] { $count } archivo está repetido y no se copia dos veces.
       *[other] { $count } archivos están repetidos y no se copian dos veces.
    }
import-left-out = Se omiten la papelera del origen y los residuos del sistema.
import-complete-card = Todo lo de esta tarjeta ya está en este equipo.
import-complete = Todo lo de { $source } ya está en este equipo.
import-complete-on-drive = Todo lo de { $source } ya está en { $drive }.
import-incomplete =
    { $count ->
        [one] No se copió { $count } archivo o carpeta de { $source }. No borre el origen todavía.
       *[other] No se copiaron { $count } archivos o carpetas de { $source }. No borre el origen todavía.
    }
import-taken-back =
    { $count ->
        [one] Se quitó { $count } archivo que se había traído.
       *[other] Se quitaron { $count } archivos que se habían traído.
    }
import-not-taken-back =
    { $count ->
        [one] { $count } se queda: { $reason }.
       *[other] { $count } se quedan: { $reason }.
    }
import-undo-question =
    { $count ->
        [one] ¿Quitar el archivo que trajo la operación { $run }?
       *[other] ¿Quitar los { $count } archivos que trajo la operación { $run }?
    }

import-title = Traer de una tarjeta o unidad
import-explanation = Solo se copia lo que aún no está en este equipo. No se cambia nada en la tarjeta o unidad.
import-no-drives = No hay ninguna tarjeta ni unidad conectada.
import-look-again = Buscar de nuevo
import-drop = O suelte aquí una carpeta, como la de un teléfono
import-source-field = Carpeta de origen
import-source-hint = Escriba una carpeta
import-look = Buscar lo nuevo
import-looking = Buscando lo nuevo en { $source }…
import-only-read = Los originales quedan como están.
import-folder-name = De { $source }
import-target-field = Copiar a
import-choose-target = Elegir la carpeta de destino
import-by-date = Organizar por fecha de captura
import-back = Elegir otra
import-open = Abrir { $name }
import-headline =
    { $count ->
        [one] { $count } archivo nuevo en { $source } ({ $size })
       *[other] { $count } archivos nuevos en { $source } ({ $size })
    }
import-unreadable =
    { $count ->
        [one] { $count } archivo o carpeta no se puede comprobar y no se copiará.
       *[other] { $count } archivos o carpetas no se pueden comprobar y no se copiarán.
    }
import-run =
    { $count ->
        [one] Traer { $count } archivo
       *[other] Traer { $count } archivos
    }
import-copied-to = Lo copiado está en { $folder }.
import-show = Mostrar la carpeta
import-try-again = Reintentar el resto
import-done = Listo
import-another = Traer algo más

drive-this-computer = Este equipo
drive-free = { $size } libres
drive-capacity = de { $size }
drive-bring-in = Traer de { $drive }
start-free = Liberar espacio
start-free-detail = Encuentre las copias que no necesita en su carpeta personal.
start-check-detail = Vea qué existe solo allí antes de quitar una carpeta antigua.
start-import-detail = Copie solo las fotos y los archivos que aún no tiene.
start-merge-detail = Haga una sola carpeta de dos parecidas, sin perder nada.
start-last-scan = Último análisis: { $date }
start-see-new = Ver lo nuevo
start-go-on = Seguir revisando
start-other-folders = Analizar otras carpetas

drives-drop = Suelte aquí un archivo o una carpeta
drives-drop-file = Un archivo: ¿ya lo tengo, con el nombre que sea?
drives-drop-folder = Una carpeta: ¿qué parte falta en mi respaldo?
drives-ask-field = Archivo o carpeta que consultar
drives-ask-hint = O escriba un archivo, una carpeta o una huella
drives-ask = Consultar
drives-choose-file = Elegir archivo…
drives-choose-folder = Elegir carpeta…
drives-plugged-in = Conectada
drives-away = Desconectada
drives-unrecorded = Aún sin catalogar
drives-record-named = Catalogar { $name }
drives-bring-in = Traer lo nuevo
drives-tools = Catalogar una carpeta, importar un catálogo, escribir sumas de verificación
drives-record-title = Catalogar una carpeta
drives-record-explanation = Una carpeta compartida, o una unidad que no aparece arriba.
drives-import-title = Importar un catálogo
drives-import-explanation = Uno que se exportó en otro equipo.
answer-show = Mostrar
answer-show-named = Mostrar { $path }
answer-copy-to = Copiar a { $drive } lo que falta…
answer-plug-in = Conecte { $drive } para copiarlos allí.
