skip-changed-in-trash = cambió desde que Twinfold lo movió a la papelera
skip-keeper-would-not-last = su copia conservada está a su vez en una papelera o una bóveda
skip-no-copy = no tiene copia exacta, así que no se podrá restaurar una vez eliminado
skip-gone-for-good = se eliminó de la papelera definitivamente
stage-freeing = Comparando una vez más y eliminando
file-status-kept = conservado
file-status-freed = liberado
file-status-gone = eliminado sin vuelta atrás
file-in-run = operación { $run }
run-status-gone = sin vuelta atrás
run-with-freed =
    { $count ->
        [one] { $title }, { $count } liberado
       *[other] { $title }, { $count } liberados
    }
run-with-gone =
    { $count ->
        [one] { $title }, { $count } eliminado sin vuelta atrás
       *[other] { $title }, { $count } eliminados sin vuelta atrás
    }

free-space-to-come = Espacio libre: { $now } ahora, { $then } cuando se eliminen.
free-space-to-come-on = Espacio libre en { $drive }: { $now } ahora, { $then } cuando se eliminen.
free-space-gained = Espacio libre: { $before } antes, { $now } ahora.
free-space-gained-on = Espacio libre en { $drive }: { $before } antes, { $now } ahora.
free-deleted-copies =
    { $count ->
        [one] Se liberaron { $size }: { $count } copia se eliminó de la papelera y aún se puede restaurar.
       *[other] Se liberaron { $size }: { $count } copias se eliminaron de la papelera y aún se pueden restaurar.
    }
free-deleted-for-good =
    { $count ->
        [one] { $count } archivo sin copia ({ $size }) se eliminó sin vuelta atrás.
       *[other] { $count } archivos sin copia ({ $size }) se eliminaron sin vuelta atrás.
    }
free-deleted-nothing = No se eliminó nada.
free-skipped =
    { $count ->
        [one] { $count } se queda en la papelera: { $reason }.
       *[other] { $count } se quedan en la papelera: { $reason }.
    }
free-cannot-come-back =
    { $count ->
        [one] { $count } archivo no tiene copia exacta. Una vez eliminado, no habrá forma de restaurarlo.
       *[other] { $count } archivos no tienen copia exacta. Una vez eliminados, no habrá forma de restaurarlos.
    }

help-free = Elimina definitivamente lo que Twinfold movió a la papelera, para recuperar el espacio
help-free-run = Su número en `twinfold history`; si se omite, todas las operaciones
help-free-without-copy = Elimina también copias similares, comprimidos, cachés y residuos, que después no se pueden restaurar. --yes no implica esta opción
help-history-search = Lista los archivos de todas las operaciones que tengan estas palabras en el nombre
cli-to-free = Para liberarlo ahora: twinfold free { $run }
cli-free-question =
    { $count ->
        [one] ¿Eliminar { $count } archivo ({ $size }) de la papelera?
       *[other] ¿Eliminar { $count } archivos ({ $size }) de la papelera?
    }
cli-free-awaits-consent =
    { $count ->
        [one] { $count } archivo no tiene copia exacta y se queda en la papelera. Para perderlo definitivamente, agregue --also-without-copy.
       *[other] { $count } archivos no tienen copia exacta y se quedan en la papelera. Para perderlos definitivamente, agregue --also-without-copy.
    }
search-finds-nothing = Ningún archivo del historial tiene «{ $name }» en el nombre.

ending-free-now = Liberar { $size } ahora
ending-free-hint = Cada copia se compara una vez más con la conservada y se elimina de la papelera. Aun así, se podrá restaurar.
ending-for-good = Eliminar definitivamente…
ending-without-copy =
    { $count ->
        [one] { $count } archivo ({ $size }) se queda en la papelera, porque no tiene copia exacta.
       *[other] { $count } archivos ({ $size }) se quedan en la papelera, porque no tienen copia exacta.
    }
ending-copied-to = Copiado a { $folder }
ending-saved-in = Guardado en { $folder }
ending-moved-to = Movido a { $folder }
ending-show = Mostrar
ending-show-folder = Mostrar { $folder }
for-good-title =
    { $count ->
        [one] ¿Eliminar { $count } archivo ({ $size }) definitivamente?
       *[other] ¿Eliminar { $count } archivos ({ $size }) definitivamente?
    }
for-good-delete =
    { $count ->
        [one] Eliminar { $count } archivo definitivamente
       *[other] Eliminar { $count } archivos definitivamente
    }
for-good-keep = Dejar en la papelera
for-good-copies-too =
    { $count ->
        [one] También se elimina { $count } copia exacta.
       *[other] También se eliminan { $count } copias exactas.
    }

history-search = Buscar un archivo por su nombre
history-search-advice = Pruebe con parte del nombre. Para buscar por carpeta, agregue una barra: Descargas/
history-search-has-more = Estos son los { $count } más recientes. Escriba más del nombre para ver otros.
history-earlier-runs = Mostrar operaciones anteriores
history-whole-trash =
    { $count ->
        [one] { $count } archivo ({ $size }) sigue en la papelera
       *[other] { $count } archivos ({ $size }) siguen en la papelera
    }
history-in-trash =
    { $count ->
        [one] Aún en la papelera: { $count } archivo ({ $size })
       *[other] Aún en la papelera: { $count } archivos ({ $size })
    }
history-count-without-copy = { $count } sin copia
history-count-staying =
    { $count ->
        [one] { $count } con cambios o inaccesible
       *[other] { $count } con cambios o inaccesibles
    }
history-count-freed =
    { $count ->
        [one] { $count } liberado
       *[other] { $count } liberados
    }
history-count-gone =
    { $count ->
        [one] { $count } eliminado sin vuelta atrás
       *[other] { $count } eliminados sin vuelta atrás
    }
history-gone-for-good = Eliminado sin vuelta atrás
history-free-run = Liberar { $size } de la operación { $run }
history-for-good-run = Eliminar definitivamente archivos de la operación { $run }…
history-take-out = Quitar lo traído
history-take-out-run = Quitar lo que trajo la operación { $run }
history-take-out-file = Quitar el archivo traído { $path }
history-taken-out = Traído y quitado
history-count-taken-out =
    { $count ->
        [one] { $count } quitado
       *[other] { $count } quitados
    }
history-not-taken-out = Se queda: { $reason }
