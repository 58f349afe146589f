plan-search = Cerca tra questi file
plan-fold-all = Mostra solo le cartelle
plan-unfold-all = Mostra tutti i file
plan-found =
    { $found ->
        [one] { $found } trovato su { $count }
       *[other] { $found } trovati su { $count }
    }
plan-none-found = Qui nessun nome di file o di cartella corrisponde.
plan-no-files = Nessun file
plan-being-made = Creazione dell’elenco dei file…
plan-column-goes = Cosa viene rimosso
plan-column-files = File
plan-column-stays = La copia che resta
plan-column-lands = Destinazione
plan-column-both = La copia che resta, o la destinazione
plan-folder-files = { $count } file
plan-folder-some-files =
    { $ticked ->
        [one] { $ticked } spuntato su { $count }
       *[other] { $ticked } spuntati su { $count }
    }
plan-folder-counterpart = in { $path }
plan-tick = Includi { $path }
plan-swap-file = Scambia: conserva { $path } e rimuovi l’altra copia
plan-swap-folder = Scambia: conserva i file in { $path } e rimuovi le loro altre copie
plan-stays = Resta: { $path }
plan-lands = Va in { $path }
plan-moved-to = va in { $path }
plan-and-more =
    { $count ->
        [one] { $name } e { $count } altro
       *[other] { $name } e altri { $count }
    }
plan-why-spared = Resta: hai scelto di conservarlo
plan-why-skipped = Sarà saltato: { $reason }
plan-why-same-contents = Una copia esatta
plan-why-same-file = Un altro nome dello stesso elemento
plan-why-unpacked = Tutti i suoi file sono estratti
plan-why-version = Un’altra versione, non una copia esatta
plan-why-only-here = Conservato, in una nuova posizione
plan-why-unsaved = Non viene salvato, e non ci sono altre copie
plan-why-new = Non ancora su questo computer
plan-why-hollow = Una pipe o un socket, senza contenuto
plan-why-litter = Lasciato dal sistema in una cartella svuotata
plan-last-copy = { $name } resta, perché le sue altre copie sono spuntate. L’ultima copia resta sempre.
plan-no-stand-in = Nessuno scambio, perché nessun’altra copia può sostituire { $name }.
plan-swap-refused = Nessuno scambio. La copia conservata { $name } deve restare: { $reason }.
plan-nothing-ticked = Non c’è nulla di spuntato.
plan-how-trash = Cestino
plan-how-delete = Elimina definitivamente
plan-how-clone = Cloni
plan-how-hard-link = Colleg. fisici
plan-how-symlink = Colleg. simbolici
plan-how-move = Altra cartella

new-copies =
    { $count ->
        [0] Nessuna nuova copia dal giorno { $date }.
        [one] { $count } nuova copia dal giorno { $date }.
       *[other] { $count } nuove copie dal giorno { $date }.
    }
new-ticks-kept =
    { $count ->
        [one] La tua spunta c’è ancora.
       *[other] Le tue { $count } spunte ci sono ancora.
    }
new-ticks-lost =
    { $count ->
        [one] { $count } spunta è stata tolta, perché il file o la sua copia conservata è cambiato, ora è necessario o non è stato trovato.
       *[other] { $count } spunte sono state tolte, perché i file o le loro copie conservate sono cambiati, ora sono necessari o non sono stati trovati.
    }
new-show-all = Mostra tutti i gruppi
new-show-only = Mostra solo le novità
new-badge = Nuovo
new-photo-ticks-lost =
    { $ticks ->
        [one] Alcune copie simili sono cambiate o sparite dall’ultima revisione, quindi { $ticks } spunta è stata tolta.
       *[other] Alcune copie simili sono cambiate o sparite dall’ultima revisione, quindi { $ticks } spunte sono state tolte.
    }
