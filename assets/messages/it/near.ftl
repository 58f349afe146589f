relation-best = Versione migliore
relation-resized = Copia ridotta
relation-recompressed = Copia ricompressa
relation-converted = Copia convertita
relation-enlarged = Copia ingrandita
relation-metadata-only = Uguale, tranne i metadati
relation-cropped = Versione ritagliata
relation-toned = Ritocco di luce o colore
relation-black-and-white = Versione in bianco e nero
relation-retouched = Versione ritoccata
relation-mirrored = Versione speculare
relation-turned = Versione ruotata
relation-other-version = Altra versione
relation-other-shot = Altro scatto
relation-raw =e la sua immagine
relation-damaged = Danneggiata
relation-repacked = Uguale, tranne il formato
relation-excerpt = Parte di quella più lunga
relation-one-shot = Uno scatto
relation-song-reduced = Qualità inferiore
relation-song-enlarged = Più grande, non migliore
relation-encoded-again = Ricodificata
relation-tags-only = Uguale, tranne i tag

merit-lossless = senza perdita
merit-bit-rate = bitrate più alto
merit-longest = la più lunga

held-date = data di scatto
held-camera = fotocamera
held-place = luogo
held-caption = didascalia
held-rating = valutazione
held-keywords = parole chiave
held-credit = autore
held-edits = impostazioni di ritocco
held-motion = video della Live Photo
held-more-pictures = dati di profondità o HDR
held-transparency = trasparenza
held-companion = file associato
held-tags = tag
held-cover = copertina
held-lyrics = testo
held-sound = più tracce o canali audio
held-subtitles = sottotitoli
held-chapters = capitoli
held-album = un posto nel suo album
held-filing = il posto in cui l’hai riposta
near-only-here = Solo qui: { $details }
near-sharpest = La più nitida
near-spare = superflua
near-spare-once-saved = superflua con --save-notes

cli-near-spare =
    { $count ->
        [one] { $count } versione è superflua ({ $size }). `--action trash` la rimuove.
       *[other] { $count } versioni sono superflue ({ $size }). `--action trash` le rimuove.
    }
cli-near-offer =
    { $count ->
        [one] { $count } versione inferiore resta, perché è l’unica ad avere una didascalia, una data o simili. `--action trash --save-notes` salva questi dati accanto alla versione migliore e rimuove anche quella inferiore.
       *[other] { $count } versioni inferiori restano, perché sono le uniche ad avere una didascalia, una data o simili. `--action trash --save-notes` salva questi dati accanto alle versioni migliori e rimuove anche quelle inferiori.
    }
help-similar-kind = Cosa confrontare
help-similar-action = Agisce sulle versioni superflue, invece di elencarle tutte
help-similar-trash = Sposta nel cestino
help-similar-save-notes = Rimuove anche le versioni inferiori che sono le uniche ad avere didascalia, data, luogo o valutazione, salvando questi dati in un file .xmp accanto alla versione migliore

near-photos = Foto
near-photos-explanation = La stessa immagine ridimensionata, ricompressa o ritoccata, e altri scatti dello stesso momento. La ricerca non modifica nulla.
near-photos-compared =
    { $count ->
        [one] Twinfold ha confrontato { $count } foto diversa. Le copie esatte sono in Tutti i file.
       *[other] Twinfold ha confrontato { $count } foto diverse. Le copie esatte sono in Tutti i file.
    }
near-photos-remove = Rimuovi { $count } foto…
near-tab = { $name } ({ $count })
near-looking = Ricerca di copie simili…
near-not-looked = Ricerca non ancora eseguita
near-look = Cerca copie simili
near-none = Nessuna copia simile
near-no-match = Nessun risultato
near-no-match-detail = Nessun gruppo ha una versione corrispondente.
near-clear-filter = Azzera il filtro
near-search = Cerca
near-order = Ordine
near-order-space = Più spazio
near-order-newest = Prima i recenti
near-order-oldest = Prima i vecchi
near-order-folder = Per cartella
near-only = Mostra
near-only-any = Tutti i gruppi
near-only-lesser = Con versioni inferiori
near-only-holding = Con note proprie
near-only-edits = Con ritocchi
near-only-shots = Serie di scatti
near-only-damaged = Con file danneggiati
near-strictness = Somiglianza
near-strict = Solo non ritoccate
near-normal = Poco ritoccate
near-loose = Vagamente simili
near-spare-headline =
    { $count ->
        [one] { $size } in { $count } versione inferiore
       *[other] { $size } in { $count } versioni inferiori
    }
near-spare-detail = La versione che resta ha tutto ciò che hanno loro.
near-nothing-spare = Qui non c’è nulla di superfluo
near-nothing-spare-detail = Ogni versione ha qualcosa di unico, o è necessaria dove si trova.
near-tick-lesser = Spunta le versioni inferiori
near-tick-lesser-hint = Mai un originale, un ritocco, un altro scatto o l’unica con una didascalia.
near-tick-saving-too =
    { $count ->
        [one] E { $count } altra, salvando le didascalie
       *[other] E altre { $count }, salvando le didascalie
    }
near-tick-saving = Spuntane { $count }, salvando le didascalie
near-tick-saving-hint = Queste versioni inferiori sono le uniche ad avere didascalia, data, luogo o valutazione. Prima di rimuoverle, questi dati vengono salvati in un file .xmp accanto alla versione migliore. Nessuna foto viene riscritta.
near-remove = Rimuovi…
near-remove-lesser =
    { $count ->
        [one] Rimuovi { $count } versione inferiore…
       *[other] Rimuovi { $count } versioni inferiori…
    }
near-ticked =
    { $count ->
        [one] { $count } spuntata, { $size }
       *[other] { $count } spuntate, { $size }
    }
near-unread =
    { $count ->
        [one] { $count } non confrontato
       *[other] { $count } non confrontati
    }
near-unread-title = File che non è stato possibile confrontare
near-versions =
    { $count ->
        [one] { $count } versione
       *[other] { $count } versioni
    }
near-series =
    { $count ->
        [one] Una serie di { $count } scatto
       *[other] Una serie di { $count } scatti
    }
near-keep-all = Conservale tutte
near-take-back = Decidi di nuovo
near-show-kept =
    { $count ->
        [one] { $count } conservato
       *[other] { $count } conservati
    }
near-back-from-kept = Torna agli altri
near-kept-headline = Le conservi tutte
near-kept-detail = Non vengono mai spuntate al posto tuo. Un gruppo ricompare se si aggiunge un’altra versione.
near-best = Migliore: { $reason }
near-stays-instead = Resta al posto della migliore
near-goes-spare = Spuntata: non si perde nulla
near-goes-saved = Spuntata: le note vengono salvate
near-goes-part = Spuntata: resta quella intera
near-goes-unique = Spuntata: non ha equivalenti
near-tick-hint = Spuntala per rimuoverla
near-compare = Confronta { $path }
near-compare-hint = Confronta fianco a fianco
near-place = { $latitude }°; { $longitude }°
near-no-date = Senza data di scatto
near-no-camera = Senza fotocamera
near-no-place = Senza luogo
near-no-caption = Senza didascalia

near-keep-this = Conserva questa
near-keep-this-hint = Cambia solo le spunte. Non viene ancora rimosso nulla.
near-keep-both = Conserva entrambe
near-is-ticked = Spuntata
near-previous = Precedente
near-next = Successivo
near-position = Gruppo { $group } di { $groups }
near-differs = Differenza: { $fact }
near-mark-differences = Evidenzia le differenze
near-differ-nowhere = A prima vista sembrano uguali.
near-differ-all-over = Sono diverse ovunque.
near-differ-in-frame = L’inquadratura è diversa.

near-archives = Archivi
near-archives-explanation = Un archivio compare qui se ogni suo file si trova anche, estratto, in una cartella.
near-archives-none = Nessun archivio già estratto
near-archives-headline =
    { $count ->
        [one] { $size } in { $count } archivio già estratto
       *[other] { $size } in { $count } archivi già estratti
    }
near-archives-detail = Ogni loro file è stato confrontato con quello che resta.
near-archives-mostly = Per lo più in { $folder }
near-archives-each-stays = Ogni file ha una copia che resta
near-archives-tick = Spunta gli archivi
near-archives-remove =
    { $count ->
        [one] Rimuovi { $count } archivio…
       *[other] Rimuovi { $count } archivi…
    }
near-archives-stays =
    { $count ->
        [one] Resta, con { $count } file
       *[other] Resta, con tutti i suoi { $count } file
    }
near-archives-show = Apri { $folder }

keys-in-near = Tra le copie simili
keys-near-move = Passa da un’immagine all’altra
keys-near-tick = Spunta la versione
keys-near-compare = Confronta fianco a fianco
keys-near-turn = Fianco a fianco: precedente e successivo
keys-near-keep = Fianco a fianco: conserva quella a sinistra o a destra
keys-near-media = Foto, musica, video, archivi: successivo e precedente

near-music = Musica
near-music-explanation = La stessa registrazione con altri tag, in un altro formato o con un bitrate più basso. La ricerca non modifica nulla.
near-videos = Video
near-videos-explanation = Lo stesso video convertito, ridotto o accorciato. La ricerca non modifica nulla.
near-music-compared =
    { $count ->
        [one] Twinfold ha confrontato { $count } brano diverso. Le copie esatte sono in Tutti i file.
       *[other] Twinfold ha confrontato { $count } brani diversi. Le copie esatte sono in Tutti i file.
    }
near-music-remove =
    { $count ->
        [one] Rimuovi { $count } brano…
       *[other] Rimuovi { $count } brani…
    }
card-music =
    { $count ->
        [one] { $count } brano è una versione inferiore di un altro.
       *[other] { $count } brani sono versioni inferiori di altri.
    }
cli-songs-compared =
    { $count ->
        [one] { $count } brano diverso confrontato. Gruppi di versioni: { $groups }. File che è stato necessario leggere: { $decoded }.
       *[other] { $count } brani diversi confrontati. Gruppi di versioni: { $groups }. File che è stato necessario leggere: { $decoded }.
    }
near-videos-compared =
    { $count ->
        [one] Twinfold ha confrontato { $count } video diverso. Le copie esatte sono in Tutti i file.
       *[other] Twinfold ha confrontato { $count } video diversi. Le copie esatte sono in Tutti i file.
    }
near-videos-remove = Rimuovi { $count } video…
card-videos =
    { $count ->
        [one] { $count } video è una versione inferiore di un altro.
       *[other] { $count } video sono versioni inferiori di altri.
    }
cli-videos-compared =
    { $count ->
        [one] { $count } video diverso confrontato. Gruppi di versioni: { $groups }. File che è stato necessario leggere: { $decoded }.
       *[other] { $count } video diversi confrontati. Gruppi di versioni: { $groups }. File che è stato necessario leggere: { $decoded }.
    }
result-photos-move =
    { $count ->
        [one] { $count } foto spostata in un’altra cartella.
       *[other] { $count } foto spostate in un’altra cartella.
    }
result-photos-trash =
    { $count ->
        [one] { $count } foto spostata nel cestino.
       *[other] { $count } foto spostate nel cestino.
    }
confirm-songs-move =
    { $count ->
        [one] Spostare { $count } brano ({ $size }) in un’altra cartella?
       *[other] Spostare { $count } brani ({ $size }) in un’altra cartella?
    }
result-songs-move =
    { $count ->
        [one] { $count } brano spostato in un’altra cartella.
       *[other] { $count } brani spostati in un’altra cartella.
    }
confirm-songs-trash =
    { $count ->
        [one] Spostare { $count } brano ({ $size }) nel cestino?
       *[other] Spostare { $count } brani ({ $size }) nel cestino?
    }
result-songs-trash =
    { $count ->
        [one] { $count } brano spostato nel cestino.
       *[other] { $count } brani spostati nel cestino.
    }
confirm-videos-move = Spostare { $count } video ({ $size }) in un’altra cartella?
result-videos-move =
    { $count ->
        [one] { $count } video spostato in un’altra cartella.
       *[other] { $count } video spostati in un’altra cartella.
    }
confirm-videos-trash = Spostare { $count } video ({ $size }) nel cestino?
result-videos-trash =
    { $count ->
        [one] { $count } video spostato nel cestino.
       *[other] { $count } video spostati nel cestino.
    }
result-sidecars-went =
    { $count ->
        [one] È stato spostato anche { $count } file sidecar.
       *[other] Sono stati spostati anche { $count } file sidecar.
    }
count-with-sidecars =
    { $count ->
        [one] { $counted }, con { $count } file sidecar
       *[other] { $counted }, con { $count } file sidecar
    }
sidecars-likewise =
    { $count ->
        [one] Lo stesso vale per { $count } file sidecar.
       *[other] Lo stesso vale per { $count } file sidecar.
    }
near-tick-lesser-recordings-hint = Mai la versione migliore, uno spezzone o l’unica con i suoi tag, la copertina o i sottotitoli.
near-only-holding-more = Con extra propri
near-only-excerpts = Con spezzoni
near-recordings-strict = Molto simili
near-recordings-normal = Simili
near-on-other-card = Una copia esatta, proposta nella Panoramica
near-nothing-of-its-own = Non ha nulla di unico
near-play = Riproduci
near-play-file = Riproduci { $path }
near-part-of = { $length } di { $whole }
near-frame = Fotogramma { $number } di { $path }
near-no-title = Senza titolo
near-no-artist = Senza artista
near-no-album = Senza album
near-no-tags = Senza tag
near-cover = Copertina
near-no-cover = Senza copertina
near-no-sound = Senza audio
near-no-subtitles = Senza sottotitoli
near-no-chapters = Senza capitoli
near-not-known = Sconosciuto
near-mono = Mono
near-stereo = Stereo
near-channels =
    { $count ->
        [one] { $count } canale
       *[other] { $count } canali
    }
near-sound-tracks =
    { $count ->
        [one] { $count } traccia audio
       *[other] { $count } tracce audio
    }
near-subtitles =
    { $count ->
        [one] { $count } traccia di sottotitoli
       *[other] { $count } tracce di sottotitoli
    }
near-chapters =
    { $count ->
        [one] { $count } capitolo
       *[other] { $count } capitoli
    }
rate-kilobits = { $amount } kbit/s
rate-megabits = { $amount } Mbit/s
rate-kilohertz = { $amount } kHz
rate-frames = { $amount } fps

help-similar-ffmpeg = L’ffmpeg che decodifica video e Opus, invece di quello nelle Opzioni o nel PATH
ffmpeg-wanted-for-songs =
    { $count ->
        [one] Con ffmpeg si potrebbero cercare le copie convertite di { $count } altro brano.
       *[other] Con ffmpeg si potrebbero cercare le copie convertite di altri { $count } brani.
    }
ffmpeg-wanted-for-videos = Con ffmpeg si potrebbero cercare le copie convertite o ridotte di { $count } video.
ffmpeg-get-on-linux = È gratuito. Installa il pacchetto «ffmpeg», ad esempio con: sudo apt install ffmpeg
ffmpeg-get-on-macos = È gratuito. Installalo con: brew install ffmpeg. Si troverà poi in /opt/homebrew/bin o /usr/local/bin.
ffmpeg-get-on-windows = È gratuito. Installalo con: winget install ffmpeg. Poi riavvia Twinfold.
ffmpeg-name-it = Se lo hai già, indica dove con `--ffmpeg PATH`.
ffmpeg-not-there = ffmpeg non si trova in { $path }
ffmpeg-does-not-run = { $path } non si avvia come ffmpeg
ffmpeg-other-program = { $path } non è ffmpeg
ffmpeg-option = Video
ffmpeg-title = Confronta i video con ffmpeg
ffmpeg-set-up = Configura ffmpeg…
ffmpeg-checking = Ricerca di ffmpeg…
ffmpeg-runs = ffmpeg è stato trovato e funziona: { $path }
ffmpeg-missing = ffmpeg non è stato trovato. Senza, i video convertiti non vengono rilevati e i video non hanno miniature.
ffmpeg-path = Percorso di ffmpeg
ffmpeg-use = Usalo
ffmpeg-look-again = Cerca di nuovo
ffmpeg-forget = Usa quello di sistema
