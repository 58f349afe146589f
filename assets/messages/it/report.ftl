group-heading =
    { $count ->
        [one] { $count } copia da { $size }, { $space } da recuperare
       *[other] { $count } copie da { $size }, { $space } da recuperare
    }
group-hard-link = collegamento fisico al file qui sopra
scan-skipped-kinds = Saltati: { $kinds }.
details-amount = { $count } file, { $size }
details-listed = Elencati
details-by-size = Scartati per dimensione
details-by-sample = Scartati per un campione
details-by-content = Scartati per l’intero contenuto
details-proven = Confermati identici
details-read = Letti dal disco
details-read-in = { $size } in { $seconds } s
details-chance = Probabilità di una falsa corrispondenza
details-chance-below = inferiore a { $bound } ({ $algorithm }, 256 bit)
details-chance-none = nessuna
progress-so-far = { $count } file, { $size }
progress-of-total = { $done } di { $count } file, { $size } a { $speed }/s
progress-time-left = { $progress }, ancora { $time }

space-after-trash = Svuotando il cestino libererai { $size }.
space-after-move = Qui liberi { $size } se quella cartella è su un’altra unità.
space-you-get = Recuperi { $size }.
result-deed = { $deed }.
result-saved =
    { $count ->
        [one] { $count } file salvato.
       *[other] { $count } file salvati.
    }
result-got-back = Hai recuperato { $size }.
result-removed-folders =
    { $count ->
        [one] { $count } cartella vuota rimossa.
       *[other] { $count } cartelle vuote rimosse.
    }
result-litter-trashed =
    { $count ->
        [one] { $count } file di miniature e impostazioni di visualizzazione spostato nel cestino.
       *[other] { $count } file di miniature e impostazioni di visualizzazione spostati nel cestino.
    }
result-unsaved-trashed =
    { $count ->
        [one] { $count } file non salvato è stato spostato nel cestino.
       *[other] { $count } file non salvati sono stati spostati nel cestino.
    }
result-folder-gone = La cartella { $folder } è stata rimossa.
result-folder-stays = La cartella { $folder } c’è ancora.
result-nothing = Non è stato modificato nulla.
result-skipped =
    { $count ->
        [one] { $count } saltato: { $reason }.
       *[other] { $count } saltati: { $reason }.
    }
result-put-back =
    { $count ->
        [one] { $count } file ripristinato.
       *[other] { $count } file ripristinati.
    }
result-not-put-back = Non è stato possibile ripristinarne { $count }: { $reason }.
result-and-other-reasons = { $reason }, e altri motivi
run-removed-folder = Cartella { $folder } rimossa
run-merged-folder = Cartella { $folder } unita in { $into }
run-with-skipped =
    { $count ->
        [one] { $title }, { $count } saltato
       *[other] { $title }, { $count } saltati
    }
file-kept = copia conservata: { $keeper }
file-goes-to = in { $destination }

file-status-planned = previsto
file-status-pending = in attesa
file-status-done = fatto
file-status-skipped = saltato
file-status-undone = annullato
run-status-done = completata
run-status-partly-undone = annullata in parte
run-status-undone = annullata
run-status-nothing = nessuna modifica
filter-probably = probabilmente c’è
filter-certainly-not = di certo non c’è

overlap-all = tutto il contenuto esiste altrove.
overlap-all-scanned = tutto ciò che è stato analizzato esiste altrove.
overlap-part =
    { $count ->
        [one] { $percent }% del contenuto, per dimensione, esiste altrove. { $count } file esiste solo qui.
       *[other] { $percent }% del contenuto, per dimensione, esiste altrove. { $count } file esistono solo qui.
    }
overlap-identical-to = identica a { $folder }
overlap-files-in = { $count } file in { $folder }
removal-unsafe = Rimozione non sicura: { $folder } { $reason }.
removal-unsafe-and-unique =
    { $count ->
        [one] Rimozione non sicura: { $folder } { $reason }. { $count } file esiste solo lì.
       *[other] Rimozione non sicura: { $folder } { $reason }. { $count } file esistono solo lì.
    }
removal-unsure =
    { $count ->
        [one] Esito incerto: non è stato possibile verificare { $count } elemento in { $folder }.
       *[other] Esito incerto: non è stato possibile verificare { $count } elementi in { $folder }.
    }
removal-not-yet =
    { $count ->
        [one] Non ancora: { $count } file esiste solo in { $folder }.
       *[other] Non ancora: { $count } file esistono solo in { $folder }.
    }
removal-not-yet-whole = Non ancora: { $folder } contiene un programma, un progetto o un insieme di file che esiste per intero solo lì.
removal-safe = Rimozione sicura: tutto il contenuto di { $folder } esiste altrove.
removal-safe-litter = Rimozione sicura: { $folder } contiene solo miniature e impostazioni di visualizzazione.
removal-safe-empty = Rimozione sicura: { $folder } non contiene file.
removal-breaks-links =
    { $count ->
        [one] { $count } collegamento simbolico esterno porta a questa cartella e smetterà di funzionare.
       *[other] { $count } collegamenti simbolici esterni portano a questa cartella e smetteranno di funzionare.
    }
removal-breaks-referrer = { $referrer } fa riferimento a file di questa cartella e non li troverà più.
removal-breaks-referrers =
    { $count ->
        [one] { $referrer } e { $count } altro file fanno riferimento a file di questa cartella e non li troveranno più.
       *[other] { $referrer } e altri { $count } file fanno riferimento a file di questa cartella e non li troveranno più.
    }
removal-litter =
    { $count ->
        [one] { $count } file di miniature e impostazioni di visualizzazione andrà nel cestino.
       *[other] { $count } file di miniature e impostazioni di visualizzazione andranno nel cestino.
    }
protection-renamed = protetta come { $folder }
protection-away = la sua unità è scollegata
protection-lost = introvabile, quindi sulla sua unità non si modifica nulla

catalog-facts =
    { $count ->
        [one] { $count } file, { $size }, catalogato in data { $date }
       *[other] { $count } file, { $size }, catalogati in data { $date }
    }
filter-facts =
    { $count ->
        [one] un filtro di { $count } contenuto, creato in data { $date }
       *[other] un filtro di { $count } contenuti, creato in data { $date }
    }
source-disk = su questo computer
source-vault = in una cassaforte
source-catalog = su { $name }, in data { $date }
lookup-by-filter = Probabilmente, secondo un filtro.
lookup-unknown = Nessuna copia nota, né nei cataloghi né nelle cartelle analizzate.
lookup-known =
    { $count ->
        [one] Sì, risulta in { $count } posizione.
       *[other] Sì, risulta in { $count } posizioni.
    }
vault-drop-question =
    { $count ->
        [one] Eliminare definitivamente { $count } contenuto ({ $size })?
       *[other] Eliminare definitivamente { $count } contenuti ({ $size })?
    }
vault-dropped =
    { $count ->
        [one] { $count } contenuto ({ $size }) eliminato definitivamente.
       *[other] { $count } contenuti ({ $size }) eliminati definitivamente.
    }
vault-check-sound =
    { $count ->
        [one] { $count } contenuto verificato: nessun danno.
       *[other] { $count } contenuti verificati: nessun danno.
    }
vault-check-damaged =
    { $count } { $count ->
        [one] contenuto verificato
       *[other] contenuti verificati
    }: { $damaged } { $damaged ->
        [one] danneggiato o mancante
       *[other] danneggiati o mancanti
    }.
pruning-run-loses = L’operazione { $run } ({ $title }, { $date }) perde la protezione della cassaforte per { $count } file.
pruning-last-copies =
    { $count ->
        [one] Per { $count } contenuto la copia conservata è sparita o cambiata, quindi la cassaforte potrebbe avere l’ultima.
       *[other] Per { $count } contenuti la copia conservata è sparita o cambiata, quindi la cassaforte potrebbe avere l’ultima.
    }

similar-unsupported = Non confrontati, perché in formati non leggibili: { $formats }.
similar-best = migliore: { $reason }
merit-resolution = risoluzione più alta
merit-compression = la meno compressa
merit-undamaged = non danneggiata
merit-camera = il file originale della fotocamera
merit-source = le altre derivano da questa
merit-metadata = più metadati
merit-oldest = la più vecchia
merit-place = nel posto più naturale
archive-unpacked-in = { $archive } è già estratto in { $folder }

left-alone-heading =
    { $count ->
        [one] Non toccata: { $count } copia ({ $size })
       *[other] Non toccate: { $count } copie ({ $size })
    }
left-alone-reason =
    { $count ->
        [one] { $count } copia ({ $size }): { $why }
       *[other] { $count } copie ({ $size }): { $why }
    }
left-alone-more = e altre, elencate da --format json

why-copy-name = ha un nome da copia, accanto all’originale
why-passing = lasciata in { $folder }
why-backup = nel backup { $folder }
why-dump = alla rinfusa, in { $folder }
why-folder-copy = { $folder } è una copia della cartella { $original }
why-moved = spostata qui come copia in più da un’operazione precedente
why-said-leftovers = hai indicato che { $folder } contiene residui
why-filed-twice = riposta in due posti
why-second-drive = la sua copia conservata è su un’altra unità
why-conflict = una copia in conflitto in una cartella sincronizzata
why-said-filed = hai indicato che { $folder } contiene copie riposte apposta

needed-protected = protetta
needed-chosen = hai scelto di conservarla
needed-part-of = fa parte di { $thing }: { $folder }
needed-named-by = { $referrer } vi fa riferimento
needed-names-others = fa riferimento ai file vicini
needed-in-place = funziona solo dove si trova
needed-link-target = è la destinazione di un collegamento
needed-companions = ha file associati
needed-cover = la copertina di un album che resta
needed-no-lasting-copy = le sue altre copie potrebbero non durare
needed-said-needed = hai indicato { $folder } come necessaria

thing-program = un programma
thing-site = un sito o una pagina salvata
thing-project = un progetto
thing-repository = un repository
thing-mailbox = una casella di posta
thing-backup-store = un deposito di un programma di backup
thing-disc = un disco ottico
thing-package = un documento composto
thing-bundle = un pacchetto o una libreria
thing-system = una cartella di sistema
thing-program-data = una cartella di dati di un programma
thing-cache = una cache
thing-trash = un cestino di un programma
thing-snapshot = un’istantanea
thing-synced = una cartella sincronizzata

kept-chosen = tua scelta
kept-lasting = in un posto duraturo
kept-protected = protetta
kept-not-backup = non in un backup
kept-not-passing = riposta, non lasciata in giro
kept-not-desktop = non sulla Scrivania
kept-not-synced = non in una cartella sincronizzata
kept-link-target = è la destinazione di un collegamento
kept-companions = ha file associati
kept-original-name = nome originale
kept-not-old = non in una vecchia cartella
kept-frees-nothing = libererebbe meno spazio
kept-library = è al suo posto
kept-among-its-kind = tra file dello stesso tipo
kept-whole-folder = la cartella resta intera
kept-named-by-hand = nome dato a mano
kept-oldest = la più vecchia
kept-shortest-name = nome più breve
kept-first = prima per nome
