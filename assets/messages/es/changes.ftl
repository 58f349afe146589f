skip-gone = ya no está ahí
skip-changed = cambió
skip-keeper-gone = su copia conservada ya no está
skip-keeper-changed = su copia conservada cambió
skip-differs = ya no coincide con su copia conservada
skip-same-file = es el propio archivo conservado, con otra ruta
skip-other-volume = su copia conservada está en otro volumen
skip-link-limit = su copia conservada no admite más enlaces
skip-own-fork = tiene una bifurcación de recursos o un flujo alternativo que su copia conservada no tiene
skip-large-fork = tiene una bifurcación de recursos o un flujo alternativo de más de 16 MiB
skip-in-use = otro programa lo tiene abierto para escribir
skip-keeper-in-use = otro programa tiene abierta su copia conservada para escribir
skip-locked = el archivo o su copia conservada están bloqueados
skip-part-of-database = es parte de una base de datos con su registro, que solo se quitan juntos
skip-foreign-trash = la papelera de esta unidad pertenece a otro usuario
skip-does-not-fit = no cabría allí
skip-unfit-name = su nombre no se admite allí
skip-read-only-folder = su carpeta no se puede modificar
skip-occupied = otro archivo ocupa su lugar
skip-no-source = no hay ninguna copia accesible con su contenido exacto
skip-damaged-record = su entrada del historial está dañada
skip-bad-copy = al releer su copia, no coincidía con lo escrito
skip-not-removed = el sistema de archivos no dio error, pero el archivo sigue ahí
skip-not-empty = no está vacía
skip-saving-failed = no se pudo guardar un archivo que solo existe aquí
skip-stopped = la operación se detuvo antes
skip-interrupted = la operación se interrumpió
skip-absent = no se encuentra { $path }
skip-drive-away = la unidad de { $path } no está conectada
skip-out-of-reach = está en { $path }, donde Twinfold no tiene acceso
skip-edited-at = se editó después, y se queda en { $path }
skip-moved-later = tras una operación posterior está en { $path }; deshaga primero esa operación
skip-no-trash = no se puede mover a la papelera: { $cause }
skip-no-vault = no se pudo guardar en la bóveda: { $cause }
skip-would-change-owner = un enlace cambiaría su propietario
skip-would-change-permissions = un enlace cambiaría sus permisos
skip-would-change-extended-attributes = un enlace cambiaría sus atributos extendidos
skip-would-change-hard-links = un enlace cambiaría sus enlaces duros
skip-would-change-date = un enlace cambiaría su fecha
skip-drive-lacks-hard-links = esta unidad no admite enlaces duros
skip-drive-lacks-symlinks = esta unidad no admite enlaces simbólicos
skip-drive-lacks-clones = esta unidad no admite clones
skip-drive-lacks-trash = esta unidad no tiene papelera
skip-drive-lacks-special-files = esta unidad no admite tuberías ni sockets
skip-drive-lacks-encryption = esta unidad no admite cifrado

remark-back-without = restaurado sin recuperar { $aspects }
remark-back-edited = restaurado con los cambios que se le hicieron en la papelera
remark-in-hidden-trash = en { $folder }
aspect-list = { $earlier } ni { $last }
aspect-owner = su propietario
aspect-permissions = sus permisos
aspect-extended-attributes = sus atributos extendidos
aspect-hard-links = sus enlaces duros
aspect-date = su fecha

question-trash =
    { $count ->
        [one] ¿Mover { $count } copia a la papelera?
       *[other] ¿Mover { $count } copias a la papelera?
    }
question-delete =
    { $count ->
        [one] ¿Eliminar { $count } copia definitivamente?
       *[other] ¿Eliminar { $count } copias definitivamente?
    }
question-hardlink =
    { $count ->
        [one] ¿Reemplazar { $count } copia por un enlace duro?
       *[other] ¿Reemplazar { $count } copias por enlaces duros?
    }
question-reflink =
    { $count ->
        [one] ¿Reemplazar { $count } copia por un clon?
       *[other] ¿Reemplazar { $count } copias por clones?
    }
question-symlink =
    { $count ->
        [one] ¿Reemplazar { $count } copia por un enlace simbólico?
       *[other] ¿Reemplazar { $count } copias por enlaces simbólicos?
    }
question-move =
    { $count ->
        [one] ¿Mover { $count } copia a otra carpeta?
       *[other] ¿Mover { $count } copias a otra carpeta?
    }

deed-trash =
    { $count ->
        [one] Se movió { $count } archivo a la papelera
       *[other] Se movieron { $count } archivos a la papelera
    }
deed-delete =
    { $count ->
        [one] Se eliminó { $count } archivo definitivamente
       *[other] Se eliminaron { $count } archivos definitivamente
    }
deed-hardlink =
    { $count ->
        [one] Se reemplazó { $count } archivo por un enlace duro
       *[other] Se reemplazaron { $count } archivos por enlaces duros
    }
deed-reflink =
    { $count ->
        [one] Se reemplazó { $count } archivo por un clon
       *[other] Se reemplazaron { $count } archivos por clones
    }
deed-symlink =
    { $count ->
        [one] Se reemplazó { $count } archivo por un enlace simbólico
       *[other] Se reemplazaron { $count } archivos por enlaces simbólicos
    }
deed-move =
    { $count ->
        [one] Se movió { $count } archivo a otra carpeta
       *[other] Se movieron { $count } archivos a otra carpeta
    }
deed-import =
    { $count ->
        [one] Se trajo { $count } archivo
       *[other] Se trajeron { $count } archivos
    }
deed-save =
    { $count ->
        [one] Se guardó { $count } archivo
       *[other] Se guardaron { $count } archivos
    }
deed-remove-folder =
    { $count ->
        [one] Se quitó { $count } carpeta
       *[other] Se quitaron { $count } carpetas
    }
deed-make-folder =
    { $count ->
        [one] Se creó { $count } carpeta
       *[other] Se crearon { $count } carpetas
    }
file-action-trash = papelera
file-action-delete = eliminar definitivamente
file-action-hardlink = enlace duro
file-action-reflink = clon
file-action-symlink = enlace simbólico
file-action-move = mover
file-action-import = traer
file-action-save = guardar
file-action-save-notes = guardar notas
file-action-remove-folder = quitar carpeta
file-action-make-folder = crear carpeta

stage-listing = Listando archivos
stage-comparing = Comparando contenidos
stage-hashing = Leyendo archivos
stage-looking = Buscando copias similares
stage-waiting = Esperando a que termine otro Twinfold
stage-changing = Comprobando y modificando archivos
stage-undoing = Restaurando archivos

run-recovered =
    { $steps ->
        [one] La operación { $run } se interrumpió. Twinfold revisó { $steps } paso pendiente y lo dejó todo en orden; la operación se puede deshacer.
       *[other] La operación { $run } se interrumpió. Twinfold revisó { $steps } pasos pendientes y lo dejó todo en orden; la operación se puede deshacer.
    }
run-not-recorded = No se pudieron registrar los resultados; se registrarán en el próximo inicio: { $cause }
run-kept-by-litter =
    { $folders ->
        [one] Se queda en su lugar { $folders } carpeta con solo miniaturas y ajustes de vista, como { $example }: { $cause }.
       *[other] Se quedan en su lugar { $folders } carpetas con solo miniaturas y ajustes de vista, como { $example }: { $cause }.
    }
run-hidden-trash = Algunos fueron a { $folder }, que la papelera de su escritorio quizá no muestre ni vacíe.
run-folder-not-as-before = { $folder } se restauró sin su fecha o sus permisos anteriores: { $cause }.
run-edited-copy = { $path } se editó después de la operación y se queda ahí. El archivo de su ubicación anterior no tiene ese cambio.
run-edited-links =
    { $files ->
        [one] { $files } archivo enlazado se había editado después. Cada cambio sigue en la copia conservada, como { $example }.
       *[other] { $files } archivos enlazados se habían editado después. Cada cambio sigue en la copia conservada, como { $example }.
    }
run-files-not-as-before =
    { $files ->
        [one] { $files } archivo no quedó exactamente como antes; { $example } está { $remark }. El historial da los detalles.
       *[other] { $files } archivos no quedaron exactamente como antes; { $example } está { $remark }. El historial da los detalles.
    }

misfit-fixed-source = no se puede vaciar { $folder }: { $cause }. Dele permiso de escritura o pídaselo a su propietario; no se cambió nada
misfit-fixed-target = no se puede poner nada en { $folder }: { $cause }. Elija otra carpeta; no se cambió nada
misfit-no-room = los archivos necesitan { $needed } en { $folder }, donde hay { $free } libres. Libere espacio o elija otra unidad; no se cambió nada
misfit-too-many = { $needed } archivos y carpetas deben ir a { $folder }, cuya unidad solo admite { $free } más. Libere espacio o elija otra unidad; no se cambió nada
misfit-too-large = { $file } ocupa { $size }, demasiado para un solo archivo en esa unidad. Elija otra unidad; no se cambió nada
misfit-symlink = { $path } es un enlace simbólico, que esa unidad no admite. Elija otra unidad o quite el enlace; no se cambió nada
misfit-device = { $path } es un dispositivo, que no se puede guardar ni volver a crear. Sáquelo primero de la carpeta; no se cambió nada
misfit-name = el nombre de { $path } no se admite en esa unidad. Elija otro nombre u otra unidad; no se cambió nada
misfit-fixed-name = { $path } no puede tener ese nombre allí, y otro dañaría su repositorio, paquete o base de datos. Elija otra unidad o una carpeta vacía; no se cambió nada
misfit-taken = { $path } no está vacía, y en ella no se puede guardar un repositorio, un paquete ni una base de datos. Elija una carpeta nueva; no se cambió nada
misfit-would-not-last = { $path } está en una papelera, una bóveda o los datos del propio Twinfold, donde los archivos no durarían; no se cambió nada
misfit-vault-would-go = { $path } está dentro de la carpeta que se va a quitar; no se cambió nada
obstacle-trash-is-full = { $cause }; no se cambió nada. Vacíe la papelera o quite menos archivos a la vez
obstacle-fixed-folder = no se puede modificar { $folder }
undo-no-room = para restaurar esto hacen falta { $needed } en el volumen de { $folder }, que tiene { $free } libres; no se cambió nada. Libere espacio o restaure archivos sueltos
undo-nothing-for-path = no hay nada que deshacer para esa ruta
undo-nothing = no hay nada que deshacer
undo-nothing-for-path-in-run = no hay nada que deshacer para esa ruta en la operación { $run }
undo-nothing-in-run = no hay nada que deshacer en la operación { $run }

blob-damaged = está dañado
blob-damaged-from = está dañado; era { $origin }
blob-missing = falta
blob-missing-from = falta; era { $origin }
