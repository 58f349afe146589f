overview-nothing-to-get-back = Non c’è nulla da recuperare.
overview-all-your-call = Su tutto questo decidi tu.
overview-rest-your-call = Sul resto decidi tu.
overview-looking-for-near = Ricerca di copie simili…
section-leftovers-and-backups =
    { $count ->
        [one] Copie che nessuno ha riposto apposta. { $count } altra è in un backup qui sotto.
       *[other] Copie che nessuno ha riposto apposta. Altre { $count } sono nei backup qui sotto.
    }

map-everything = Tutto ciò che è stato analizzato
map-back = Indietro
map-see-copies = Vedi le sue copie
map-can-go = Rimovibile
map-stays = Resta
map-spare = { $size } da recuperare
map-rest =
    { $count ->
        [one] { $count } più piccolo
       *[other] { $count } più piccoli
    }
map-tile = { $place }: { $spare } da recuperare su { $size }
map-tile-stays = { $place }: { $size }, resta tutto

card-open = Apri: { $headline }
card-amount = { $size } in questo riquadro
card-more-files = +{ $count }
card-folded =
    { $count ->
        [one] { $count } riquadro più piccolo
       *[other] { $count } riquadri più piccoli
    }
card-folded-detail = Fai clic per vederli uno per uno.
card-backup-little = { $folder }: poco o nulla del contenuto esiste altrove.
card-backup-leftovers =
    { $count ->
        [one] { $count } suo residuo viene rimosso quando rimuovi tutti i residui
       *[other] I suoi { $count } residui vengono rimossi quando rimuovi tutti i residui
    }
card-merge = Unisci…
card-remove-here = Rimuovi da qui…
card-filed-twice =
    { $count ->
        [one] { $count } altra copia è riposta due volte.
       *[other] Altre { $count } copie sono riposte due volte.
    }
card-filed-twice-detail = La tabella indica quali, e tu spunti quelle da rimuovere.
card-photos =
    { $count ->
        [one] { $count } foto è una versione inferiore di un’altra.
       *[other] { $count } foto sono versioni inferiori di altre.
    }
card-versions-detail = La versione che resta ha tutto ciò che hanno loro. Le vedi una per una prima di rimuoverle.
card-compare-versions = Confrontale
card-more-archives =
    { $count ->
        [one] Anche { $count } archivio più piccolo è già estratto.
       *[other] Anche { $count } archivi più piccoli sono già estratti.
    }
card-more-archives-detail = Sono tutti elencati in Copie simili.

column-savings = Da recuperare
column-sort-by-savings = Ordina per spazio da recuperare
preview-taken = Scattata
preview-camera = Fotocamera
preview-details = Dettagli
picker-folders = Scegli le cartelle da analizzare
picker-folder = Scegli una cartella
picker-file = Scegli un file
