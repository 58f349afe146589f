overview-nothing-to-get-back = No hay espacio que recuperar.
overview-all-your-call = Todo esto lo decide usted.
overview-rest-your-call = El resto lo decide usted.
overview-looking-for-near = Buscando copias similares…
section-leftovers-and-backups =
    { $count ->
        [one] Copias que nadie archivó a propósito. Hay { $count } más en un respaldo de abajo.
       *[other] Copias que nadie archivó a propósito. Hay { $count } más en los respaldos de abajo.
    }

map-everything = Todo lo analizado
map-back = Atrás
map-see-copies = Ver sus copias
map-can-go = Se puede quitar
map-stays = Se conserva
map-spare = Puede quitar { $size }
map-rest =
    { $count ->
        [one] { $count } más pequeño
       *[other] { $count } más pequeños
    }
map-tile = { $place }: puede quitar { $spare } de { $size }
map-tile-stays = { $place }: { $size }, se conserva todo

card-open = Abrir: { $headline }
card-amount = { $size } en esta tarjeta
card-more-files = +{ $count }
card-folded =
    { $count ->
        [one] { $count } tarjeta menor
       *[other] { $count } tarjetas menores
    }
card-folded-detail = Haga clic para ver cada una.
card-backup-little = { $folder }: poco o nada de su contenido existe en otro lugar.
card-backup-leftovers =
    { $count ->
        [one] Tiene { $count } sobrante, que se quitará con «Quitar todos los sobrantes»
       *[other] Tiene { $count } sobrantes, que se quitarán con «Quitar todos los sobrantes»
    }
card-merge = Combinar…
card-remove-here = Quitar de aquí…
card-filed-twice =
    { $count ->
        [one] { $count } copia más está archivada dos veces.
       *[other] { $count } copias más están archivadas dos veces.
    }
card-filed-twice-detail = La tabla indica cuáles, y usted marca las que se pueden quitar.
card-photos =
    { $count ->
        [one] { $count } foto es una versión inferior de otra.
       *[other] { $count } fotos son versiones inferiores de otras.
    }
card-versions-detail = La versión que se conserva tiene todo lo que tienen ellas. Verá cada una antes de quitarla.
card-compare-versions = Compararlas
card-more-archives =
    { $count ->
        [one] { $count } comprimido más pequeño también está extraído.
       *[other] { $count } comprimidos más pequeños también están extraídos.
    }
card-more-archives-detail = Todos aparecen en «Similares».

column-savings = Recuperable
column-sort-by-savings = Ordenar por espacio recuperable
preview-taken = Captura
preview-camera = Cámara
preview-details = Detalles
picker-folders = Elegir las carpetas que se analizarán
picker-folder = Elegir una carpeta
picker-file = Elegir un archivo
