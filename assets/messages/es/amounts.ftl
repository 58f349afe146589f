### Spanish for Spain and the Americas, translated by a model. Address: usted. Quotes: «».
### copy: copia; kept copy: copia conservada; keep: conservar; tick: marcar, marca; leftover: sobrante; spare: prescindible
### get back (space): recuperar; put back: restaurar; free: liberar; run: operación; undo: deshacer; scan: análisis
### your call: usted decide; left alone: sin tocar; filed: archivada; needed: necesaria; backup: respaldo; skip: omitir
### move to the Trash: mover a la papelera; delete for good: eliminar definitivamente; remove (either): quitar
### vault: bóveda; drop, prune: purgar; content: contenido; catalogue: catálogo; record: catalogar; digest: huella
### near copy: copia similar; lesser version: versión inferior; archive: (archivo) comprimido; caption: descripción
### bring in: traer; merge: combinar; retire: retirar; protect: proteger; drive: unidad; computer: equipo
### hard link: enlace duro; symbolic link: enlace simbólico; clone: clon; sidecar: auxiliar; companion: asociado

size =
    { $amount } { $unit ->
       *[B] B
        [kB] kB
        [MB] MB
        [GB] GB
        [TB] TB
        [PB] PB
        [EB] EB
    }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
date-out-of-range = fuera de rango

files =
    { $count ->
        [one] { $count } archivo
       *[other] { $count } archivos
    }
copies =
    { $count ->
        [one] { $count } copia
       *[other] { $count } copias
    }
