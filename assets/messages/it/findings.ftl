problem-may-be-mirrored = { $other } potrebbe essere proprio questo file, visto da un altro percorso
problem-changed-since-scan = è cambiato dopo la scansione
problem-changed-while-read = è cambiato durante la lettura
problem-never-entered = è un punto di mount, è nel cloud, è il cestino o appartiene a Twinfold, e non si può verificare
problem-too-deep =
    { $levels ->
        [one] è a più di { $levels } cartella di profondità
       *[other] è a più di { $levels } cartelle di profondità
    }
problem-gone = non c’è più
problem-picture-too-large = l’immagine è troppo grande: { $width } × { $height } pixel occuperebbero più di { $limit }
problem-undecodable = impossibile decodificare l’immagine: { $fault }
problem-decoder-gave-up = il decodificatore ha rinunciato
problem-picture-without-frame = non ha alcun fotogramma
problem-picture-cut-short = è troncata
problem-picture-unknown-format = il suo contenuto non è in un formato letto da Twinfold
problem-picture-unknown-variety = è una variante del formato che Twinfold non legge
problem-decoder-not-started = impossibile avviare il decodificatore: { $cause }
problem-picture-without-preview = il file RAW non ha un’anteprima
problem-picture-further-frames = è leggibile solo il primo fotogramma
problem-picture-out-of-memory = richiede più di { $limit } di memoria
problem-picture-too-slow =
    { $seconds ->
        [one] richiede più di un secondo
       *[other] richiede più di { $seconds } secondi
    }

scan-note-root-excluded = La cartella { $folder } non è stata analizzata, perché è esclusa.
scan-note-roots-excluded =
    { $others ->
        [one] { $folder } e { $others } altra cartella non sono state analizzate, perché sono escluse.
       *[other] { $folder } e altre { $others } cartelle non sono state analizzate, perché sono escluse.
    }
scan-note-index-unused = L’indice non è stato usato: { $error }

pattern-quoted = «{ $text }»
pattern-items = { $list } e { $item }
pattern-exclude-unmatched = Nulla corrisponde al modello di esclusione { $pattern }.
pattern-keep-unmatched = Nulla corrisponde al modello di conservazione { $pattern }.
pattern-exclude-items-unmatched = Nel modello di esclusione { $pattern }, nulla corrisponde a { $items }.
pattern-keep-items-unmatched = Nel modello di conservazione { $pattern }, nulla corrisponde a { $items }.

omission-hidden = file e cartelle nascosti
omission-version-control = dati del controllo di versione
omission-dependencies = cartelle di dipendenze e cache
omission-bundle = pacchetti di app e librerie di foto
omission-trash = cestini
omission-own-data = dati di Twinfold
omission-empty = file vuoti
omission-too-small = file sotto la dimensione minima
omission-too-large = file sopra la dimensione massima
omission-excluded = esclusi da un modello
omission-symlink = collegamenti simbolici
omission-special = pipe, dispositivi e cartelle di sistema
omission-cloud-placeholder = file presenti solo nel cloud
omission-other-file-system = cartelle su altri file system
omission-seen-already = altri percorsi di qualcosa già analizzato
omission-litter = cache di miniature e impostazioni delle cartelle

file-kind-photo = Foto
file-kind-video = Video
file-kind-audio = Audio
file-kind-document = Documenti
file-kind-archive = Archivi
file-kind-code = Codice
file-kind-other = Altro

rule-reason-in-folder = in { $folder }
rule-reason-matches = corrisponde a { $pattern }
rule-reason-original = nome originale
rule-reason-oldest = la più vecchia
rule-reason-newest = la più recente
rule-reason-shortest = percorso più breve

objection-holds-home = impossibile rimuovere { $folder }: contiene la tua cartella home
objection-whole-drive = impossibile rimuovere { $folder }: è un’intera unità
objection-protected = impossibile rimuovere { $folder }: è una cartella protetta o ne contiene una
objection-relied-on = impossibile rimuovere { $folder }: { $reliance }
objection-kept = impossibile rimuovere { $folder }: hai scelto di conservare { $file }
reliance-way-out = Se nulla ne dipende, rimuovila con { $option }

reliance-in-bundle = fa parte di un pacchetto o di un repository
reliance-said-needed = contiene file di { $name }, che hai indicato come necessaria
reliance-synced = è una cartella sincronizzata, quindi i suoi file sparirebbero da ogni dispositivo che li condivide
reliance-in-synced = è nella cartella sincronizzata { $name }, quindi i suoi file sparirebbero da ogni dispositivo che li condivide
reliance-holds-synced = contiene la cartella sincronizzata { $name }, quindi i suoi file sparirebbero da ogni dispositivo che li condivide
reliance-in-whole = fa parte di { $name }, che funziona solo per intero
reliance-needed-beside = va insieme a file vicini in { $name }, che ne hanno bisogno
reliance-system = è una cartella di sistema
reliance-snapshot = è un’istantanea
reliance-program-data = contiene i dati di un programma
reliance-in-system = fa parte di una cartella di sistema, { $name }
reliance-in-snapshot = fa parte di un’istantanea, { $name }
reliance-in-program-data = fa parte dei dati di un programma, { $name }

input-size-ambiguous = «{ $typed }» è ambiguo: la virgola può indicare le migliaia o i decimali. Omettila o usa un punto
input-not-a-size = «{ $typed }» non è una dimensione. Prova con 10MB, 1,5 GiB o 4k
input-size-too-large = «{ $typed }» è troppo grande: una dimensione deve essere inferiore a 16 EiB
input-age-unclear = «{ $typed }» non è una durata chiara. Prova con 30g, 8 settimane, 6 mesi o 1 anno
input-path-empty = il percorso è vuoto
input-not-a-folder = { $path } non è una cartella
input-up-from-missing = { $path } risale da una cartella che non esiste
input-bad-exclude-pattern = impossibile usare questo modello di esclusione: { $detail }
input-bad-keep-pattern = impossibile usare questo modello di conservazione: { $detail }
input-unknown-rule = «{ $typed }» non è una regola di conservazione; le regole sono folder:DIR, pattern:GLOB, original, oldest, newest e shortest
input-sizes-crossed = la dimensione minima ({ $least }) supera la massima ({ $most })
input-no-threads = impossibile avviare { $count } thread: { $detail }

inventory-not-outside = { $inner } non è fuori da { $folder }, quindi non può contenerne le copie
inventory-unreadable = impossibile verificare { $folder }: { $cause }
inventory-passed-over = impossibile verificare { $folder }: è un cestino, una cartella di Twinfold o una di quelle con cui viene confrontata
inventory-must-stay = { $objection }; non è stato modificato nulla
inventory-unchecked = non è stato possibile verificare { $path }: { $cause }; non è stato modificato nulla
inventory-saving-inside = salvare in { $target } metterebbe i file dentro la cartella da rimuovere; non è stato modificato nulla

recording-unreadable = { $root } non è leggibile, oppure è un cestino o una cassaforte
recording-other-drive = { $root } non somiglia a ciò che è catalogato in «{ $catalog }»; la sua unità è collegata? Per ripartire da zero, rimuovi prima il catalogo
recording-drive-away = { $root } non c’è; l’unità di «{ $catalog }» è collegata?
recording-of-filter = «{ $catalog }» è un filtro, che non ha una cartella da rileggere

sought-neither-file-nor-digest = «{ $typed }» non è né un file né un’impronta da 1 a 64 cifre esadecimali
sought-not-regular = { $path } è una cartella o un dispositivo, ma si può cercare solo un file
sought-unknown = nessun contenuto noto ha un’impronta che inizia con { $typed }
sought-ambiguous = { $typed } è ambiguo; è l’inizio di queste impronte:
sought-ambiguous-more = e altre
sought-out-of-reach = nessuna copia esatta di { $digest } è raggiungibile; `twinfold find` indica dove è stato visto

absent-catalogs = { $list } o { $name }
absent-none = Tutto il contenuto di { $folder } era su { $catalogs } al momento della catalogazione.
absent-some =
    { $absent ->
        [one] { $absent } file di { $folder } non è su { $catalogs }.
       *[other] { $absent } file di { $folder } non sono su { $catalogs }.
    }
absent-by-filter =
    { $folder } rispetto a { $catalogs }: { $absent } file di certo non { $absent ->
        [one] c’è
       *[other] ci sono
    }; { $likely } file probabilmente { $likely ->
        [one] c’è
       *[other] ci sono
    }.
absent-with-unchecked =
    { $count ->
        [one] { $verdict } Non è stato possibile verificare { $count } elemento.
       *[other] { $verdict } Non è stato possibile verificare { $count } elementi.
    }
absent-not-safe = Rimuoverla non è sicuro: { $reliance }.

matching-help-across = Solo i file in cartelle scelte diverse
matching-help-within = Solo i file nella stessa cartella scelta
