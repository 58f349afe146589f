window-cannot-open = impossibile aprire la finestra: { $cause }. `twinfold scan FOLDER` non ne ha bisogno
window-menu = Menu
window-name = Twinfold
window-progress = Avanzamento
window-choice = { $name }: { $choice }
tab-start = Inizio
tab-overview = Panoramica
tab-files = Tutti i file
tab-near = Copie simili
tab-drives = Unità
tab-history = Cronologia
theme-system = Tema: come il sistema
theme-light = Tema: chiaro
theme-dark = Tema: scuro
banner-dismiss = Chiudi
banner-undo = Annulla
banner-details = Dettagli dell’errore
button-show-which = Mostra quali
button-stop = Ferma
button-cancel = Annulla
button-close = Chiudi
button-untick-all = Togli le spunte
button-remove-copies =
    { $count ->
        [one] Rimuovi { $count } copia…
       *[other] Rimuovi { $count } copie…
    }
button-open = Apri
button-show-in-folder = Mostra nella cartella
button-copy-path = Copia percorso
list-other-folders =
    { $count ->
        [one] { $count } altra cartella
       *[other] altre { $count } cartelle
    }
list-folder-holds = { $count } file, { $size }
picture-dimensions = { $width } × { $height }

hold-lost = Dov’è la cartella protetta { $folder }?
hold-lost-detail = Potrebbe essere stata spostata, sostituita o eliminata. Sulla sua unità non si modifica nulla finché non rispondi.
hold-lost-others =
    { $count ->
        [one] Non si trova nemmeno { $count } altra cartella.
       *[other] Non si trovano nemmeno altre { $count } cartelle.
    }
hold-lost-field = Dove si trova ora
hold-lost-protect = Proteggila lì
hold-lost-find = Cercala…
hold-lost-release = Non proteggerla più
hold-settings-set-aside = Nessun file viene modificato finché non controlli le tue vecchie impostazioni
hold-settings-unreadable = Nessun file viene modificato finché le impostazioni restano illeggibili
hold-settings-trouble = { $file } { $trouble }.
hold-settings-remedy = { $remedy } Puoi comunque analizzare e consultare.
hold-settings-retry = Riprova
hold-settings-show = Mostra il file

start-title = Trova le copie. Recupera spazio.
start-promise = Una scansione non modifica nulla. Decidi tu cosa rimuovere, e puoi ripristinarlo.
start-reopening = Apertura dell’ultima revisione…
start-folder-hint = Digita o trascina una cartella, come ~/Immagini
start-drop-here = Rilasciala qui
start-folder-field = Percorso della cartella
start-add = Aggiungi
start-scan-chosen =
    { $count ->
        [one] Analizza { $count } cartella
       *[other] Analizza { $count } cartelle
    }
start-folder-lost = { $folder } (introvabile)
start-folder-away = { $folder } (unità scollegata)
start-folder-always = { $folder } (in ogni scansione)
start-take-off = Togli { $folder } dall’elenco
start-protected = Protetta
start-protect = Proteggi { $folder }
start-protect-hint = Al suo interno non viene mai rimosso o modificato nulla
start-recent = Scansioni recenti
start-home-folder = Cartella home
start-scan-again = Analizza di nuovo { $folders }
options-title = Opzioni
options-size = Dimensione file
options-skip = Salta
options-reach = Ambito
options-digest = Verifica con
options-index = Indice
options-smallest = Dimensione minima
options-smallest-hint = 1 byte
options-size-to = a
options-largest = Dimensione massima
options-largest-hint = qualsiasi
options-patterns-hint = Un modello per riga, come *.iso o ~/Lavoro
options-patterns = Modelli da saltare
options-everything = Cartelle nascoste, dipendenze e pacchetti
options-one-drive = Una sola unità
options-remember = Ricorda i file, per scansioni più rapide
options-clear-index = Svuota indice ({ $size })
options-clear-index-name = Svuota indice
options-match-anywhere = Confronta ovunque
options-match-across = Solo tra queste cartelle
options-match-within = Solo dentro ciascuna

scanning-paused = In pausa. Non viene modificato nulla.
scanning-stage = { $stage }. Non viene modificato nulla.
scanning-stop = Ferma e mostra i risultati
scanning-resume = Riprendi
scanning-pause = Pausa
changing-starting = Avvio
changing-promise = Quanto fatto finora si può annullare.

overview-looked-at = Twinfold ha esaminato { $count } file.
overview-adding-up-detail = Le copie trovate finora sono in Tutti i file.
overview-adding-up = Calcolo dei totali delle cartelle
overview-no-leftovers = Non ci sono residui.
overview-headline = Puoi recuperare { $size }.
overview-remove-leftovers = Rimuovi tutti i residui…
overview-see-files = Vedi tutti i file
overview-leftovers-among =
    { $count ->
        [one] Su { $files } file, { $count } residuo occupa { $size }.
       *[other] Su { $files } file, { $count } residui occupano { $size }.
    }
overview-kind = { $kind } { $size }
overview-unchecked-archives =
    { $count ->
        [one] Impossibile verificare { $count } archivio
       *[other] Impossibile verificare { $count } archivi
    }
overview-unchecked-title = Archivi non toccati
empty-looking = Ricerca di copie
empty-looking-detail = Compaiono qui appena sono confermate, a partire dalle più grandi.
empty-unreadable =
    { $count ->
        [one] Impossibile leggere { $count } elemento.
       *[other] Impossibile leggere { $count } elementi.
    }
empty-none-left = Non restano duplicati
empty-none-found = Nessuna copia trovata
section-leftovers = Residui
section-leftovers-meaning = Copie che nessuno ha riposto apposta.
section-your-call = Decidi tu
section-your-call-meaning = Vecchi backup, e copie che potrebbero essere lì per un motivo.
section-near = Copie simili
section-near-meaning = Non sono identiche, ma forse non ti servono entrambe.
section-left-alone = Non toccate
section-left-alone-meaning = Queste copie sono necessarie dove si trovano.
section-overrules = Le tue indicazioni
section-overrules-meaning = Valgono per ogni scansione, anche da riga di comando.
section-show-fewer = Mostra meno
card-button-name = { $label } ({ $about })
card-treat-as = Tratta come…
card-two-names = { $first } e { $second }
card-many-names =
    { $count ->
        [one] { $first }, { $second } e { $count } altro
       *[other] { $first }, { $second } e altri { $count }
    }
card-review-folder = Esamina cartella
card-numbered =
    { $count ->
        [one] { $folder }: { $count } copia numerata.
       *[other] { $folder }: { $count } copie numerate.
    }
card-copy-names = { $folder }: { $count } file con un nome da copia.
card-left-lying =
    { $count ->
        [one] { $folder }: { $count } copia lasciata in giro.
       *[other] { $folder }: { $count } copie lasciate in giro.
    }
card-in-backup =
    { $count ->
        [one] { $folder }: { $count } copia in un backup.
       *[other] { $folder }: { $count } copie in un backup.
    }
card-unsorted =
    { $count ->
        [one] { $folder }: { $count } copia alla rinfusa.
       *[other] { $folder }: { $count } copie alla rinfusa.
    }
card-folder-copy = { $folder }: una copia della cartella { $original }.
card-said-leftovers =
    { $count ->
        [one] { $folder }: { $count } residuo, come hai indicato.
       *[other] { $folder }: { $count } residui, come hai indicato.
    }
card-set-aside =
    { $count ->
        [one] { $count } copia messa da parte da un’operazione precedente.
       *[other] { $count } copie messe da parte da un’operazione precedente.
    }
card-elsewhere =
    { $count ->
        [one] { $count } copia in altre cartelle.
       *[other] { $count } copie in altre cartelle.
    }
card-backup-verdict = { $folder }: { $verdict }
card-backup-share = { $folder }: { $percent }% del contenuto, per dimensione, esiste altrove.
card-backup-advice = Salva ciò che è solo lì e rimuovi il resto
card-whole-copy = { $copy } ha gli stessi file di { $original }.
card-whole-copy-advice = È { $thing }, quindi si rimuove per intero o resta per intero
card-second-names = { $folder } contiene { $count } file con un secondo nome.
card-pair = { $first } e { $second } hanno { $count } file in comune.
card-remove-from = Rimuovi da { $folder }…
card-unpacked-at-home = { $archive } è già estratto nella tua cartella home.
card-unpacked = { $archive } è già estratto in { $folder }.
card-unpacked-scattered = { $archive } è già estratto.
card-unpacked-detail =
    { $count ->
        [one] { $archive } contiene { $count } file, che si trova lì
       *[other] { $archive } contiene { $count } file, e si trovano tutti lì
    }
card-trash-archive = Cestina l’archivio…
card-needed-amount =
    { $count ->
        [one] { $count } copia, { $size }
       *[other] { $count } copie, { $size }
    }
card-share-space = Condividi il loro spazio…
card-synced = { $folder } è una cartella sincronizzata: ciò che rimuovi qui sparisce per tutti.
card-thing = { $folder } è { $thing }.
card-protected = La cartella { $folder } è protetta.
card-said-needed = La cartella { $folder } è necessaria, come hai indicato.
card-file-stays = { $folder }: { $file } resta ({ $reason }).
card-treated-as-leftovers = { $folder }: le sue copie sono trattate come residui.
card-treated-as-filed = { $folder }: le sue copie sono trattate come riposte apposta.
card-treated-as-needed = { $folder }: le sue copie sono trattate come necessarie.
card-back-to-automatic = Torna ad automatico

table-mark-leftovers = Spunta le copie in più
table-redo = Ripeti le spunte
table-mark-filed = Anche le riposte due volte
table-mark-filed-hint = Spunta i residui e le copie riposte in due posti. Le copie necessarie restano.
table-undo = Annulla le spunte
table-more = Altro
table-keep-rules = Regole di conservazione…
table-export = Esporta ciò che è mostrato…
table-collapse-all = Comprimi tutti i gruppi
table-expand-all = Espandi tutti i gruppi
table-summary =
    { $count ->
        [one] { $count } gruppo, { $spare } da recuperare
       *[other] { $count } gruppi, { $spare } da recuperare
    }
table-summary-ticked =
    { $count ->
        [one] { $count } copia spuntata, { $size } su { $spare }
       *[other] { $count } copie spuntate, { $size } su { $spare }
    }
table-left-out =
    { $skipped } { $skipped ->
        [one] saltato
       *[other] saltati
    }, { $unreadable } { $unreadable ->
        [one] illeggibile
       *[other] illeggibili
    }
table-remove = Rimuovi copie…
table-nothing-passes = Nessun gruppo corrisponde al filtro
table-name = Copie
column-size = Dimensione
column-modified = Modificato
column-name = Nome
column-sort-by-name = Ordina per nome
column-folder = Cartella
column-sort-by-folder = Ordina per cartella
column-sort-by-size = Ordina per dimensione
column-sort-by-modified = Ordina per data di modifica
row-skipped = Saltato: { $reason }
row-tick = Spunta { $path }
row-leftover = Residuo: { $evidence }
row-filed-twice = Riposta due volte
row-filed-twice-because = Riposta due volte: { $evidence }
row-protected = Protetta
row-chosen = Conservata: tua scelta
row-needed = Necessaria: { $evidence }
row-expand = Espandi { $name }
row-collapse = Comprimi { $name }
row-nothing-spare = nulla da recuperare
row-spare = { $size } da recuperare
row-ticked =
    { $count ->
        [one] { $count } spuntata
       *[other] { $count } spuntate
    }
row-kept = Conservata: { $reason }
row-hard-link = Collegamento fisico
row-locked = Non si può spuntare: { $reason }
row-last-copy = L’ultima copia resta sempre
filter-title = Filtri
filter-search = Cerca nomi e cartelle
filter-showing = Gruppi mostrati: { $shown } su { $count }.
filter-clear = Azzera filtro
filter-kind = Tipo
filter-size = Dimensione
filter-date = Data
filter-folder = Cartella
filter-ticks = Spunte
filter-any-kind = Ogni tipo
filter-any-size = Ogni dimensione
filter-least-size = { $size } o più
filter-any-date = Ogni data
filter-last-month = Ultimi 30 giorni
filter-last-year = Ultimi 12 mesi
filter-over-a-year = Più di un anno fa
filter-over-five-years = Più di cinque anni fa
filter-any-folder = Ogni cartella
filter-any-ticks = Spuntati o no
filter-with-ticks = Con spunte
filter-without-ticks = Senza spunte
preview-close = Chiudi l’anteprima
preview-verdict = Questa copia
preview-path = Percorso
preview-picture = Immagine
preview-failed = Nessuna anteprima: { $reason }
preview-none = Nessuna anteprima

menu-show-intentional =
    { $count ->
        [one] Mostra di nuovo { $count } gruppo di copie volute
       *[other] Mostra di nuovo { $count } gruppi di copie volute
    }
menu-mark-elsewhere = Conserva tutto qui, spunta le copie che sono altrove
menu-mark-here = Spunta qui tutto ciò che ha una copia
menu-only-folder = Mostra solo questa cartella
menu-remove-elsewhere = Conserva tutto qui, rimuovi le copie che sono altrove…
menu-check-folder = Posso eliminare questa cartella?
menu-release = Non proteggere più questa cartella
menu-protect = Proteggi questa cartella
menu-judge-automatically = Valuta le sue copie automaticamente
menu-treat-as-leftovers = Tratta le sue copie come residui
menu-treat-as-filed = Tratta le sue copie come riposte apposta
menu-treat-as-needed = Tratta le sue copie come necessarie
menu-intentional = Queste copie sono volute
menu-keep-only = Conserva questa, spunta le sue copie
menu-tick-selected = Spunta le righe selezionate
menu-untick-selected = Togli la spunta alle righe selezionate
menu-folder = Cartella { $name }

confirm-near-warning = Ciò che viene rimosso non ha una copia esatta. Se poi viene eliminato dalla destinazione, l’annullamento non potrà ricrearlo.
confirm-near-check = Un file viene spostato solo se è invariato e lo è anche ciò che resta al suo posto.
confirm-share =
    { $count ->
        [one] Condividere lo spazio di { $count } copia ({ $size })?
       *[other] Condividere lo spazio di { $count } copie ({ $size })?
    }
confirm-share-detail = Ogni file resta dov’è e funziona come prima.
confirm-copies-check = Prima, ognuna viene confrontata di nuovo con la sua copia conservata.
confirm-copies-delete =
    { $count ->
        [one] Eliminare definitivamente { $count } copia ({ $size })?
       *[other] Eliminare definitivamente { $count } copie ({ $size })?
    }
confirm-copies-clone =
    { $count ->
        [one] Sostituire { $count } copia ({ $size }) con un clone?
       *[other] Sostituire { $count } copie ({ $size }) con cloni?
    }
confirm-copies-hard-link =
    { $count ->
        [one] Sostituire { $count } copia ({ $size }) con un collegamento fisico?
       *[other] Sostituire { $count } copie ({ $size }) con collegamenti fisici?
    }
confirm-copies-symlink =
    { $count ->
        [one] Sostituire { $count } copia ({ $size }) con un collegamento simbolico?
       *[other] Sostituire { $count } copie ({ $size }) con collegamenti simbolici?
    }
confirm-copies-move =
    { $count ->
        [one] Spostare { $count } copia ({ $size }) in un’altra cartella?
       *[other] Spostare { $count } copie ({ $size }) in un’altra cartella?
    }
confirm-copies-trash =
    { $count ->
        [one] Spostare { $count } copia ({ $size }) nel cestino?
       *[other] Spostare { $count } copie ({ $size }) nel cestino?
    }
confirm-photos-move = Spostare { $count } foto ({ $size }) in un’altra cartella?
confirm-photos-trash = Spostare { $count } foto ({ $size }) nel cestino?
confirm-archives-move =
    { $count ->
        [one] Spostare { $count } archivio ({ $size }) in un’altra cartella?
       *[other] Spostare { $count } archivi ({ $size }) in un’altra cartella?
    }
confirm-archives-trash =
    { $count ->
        [one] Spostare { $count } archivio ({ $size }) nel cestino?
       *[other] Spostare { $count } archivi ({ $size }) nel cestino?
    }
confirm-retire = Rimuovere { $folder }?
confirm-save-and-retire = Salvare { $count } file e rimuovere { $folder }?
confirm-save-detail = Ciò che esiste solo lì viene spostato in questa cartella, mantenendo la struttura:
confirm-save-field = Cartella in cui salvarli
confirm-retire-check =
    { $count ->
        [one] Prima, l’altra copia ({ $size }) viene confrontata di nuovo con la sua copia conservata.
       *[other] Prima, ognuna delle altre { $count } copie ({ $size }) viene confrontata di nuovo con la sua copia conservata.
    }
confirm-choose-trash = Sposta nel cestino
confirm-trash-meaning = I file restano lì finché non lo svuoti.
confirm-choose-delete = Elimina definitivamente
confirm-delete-meaning = Libera subito lo spazio. Per annullare serve la copia conservata.
confirm-choose-clone = Sostituisci con cloni
confirm-clone-meaning = Meglio dei collegamenti: le modifiche restano separate.
confirm-choose-hard-link = Sostituisci con collegamenti fisici
confirm-hard-link-meaning = Tutti i nomi restano. Modificare un file li modificherà tutti.
confirm-choose-symlink = Sostituisci con collegamenti simbolici
confirm-symlink-meaning = Smettono di funzionare se la copia conservata viene spostata.
confirm-choose-move = Sposta in una cartella
confirm-move-meaning = Ogni file mantiene il suo percorso dentro quella cartella.
confirm-move-field = Cartella in cui spostarli
confirm-absolute-links = Usa percorsi assoluti nei collegamenti
confirm-remove-emptied = Rimuovi anche le cartelle che così restano vuote
confirm-use-vault = Prima metti in cassaforte una copia di ogni file
confirm-choose-target = Scegli…
confirm-needed =
    { $count ->
        [one] { $count } copia spuntata è necessaria: { $name } ({ $reason }). Ciò che ne dipende potrebbe smettere di funzionare.
       *[other] { $count } copie spuntate sono necessarie, come { $name } ({ $reason }). Ciò che ne dipende potrebbe smettere di funzionare.
    }
confirm-needed-title = Queste copie sono necessarie dove si trovano
confirm-hidden =
    { $count ->
        [one] È inclusa { $count } copia spuntata che il filtro nasconde.
       *[other] Sono incluse { $count } copie spuntate che il filtro nasconde.
    }
confirm-skipped =
    { $count ->
        [one] { $count } sarà saltato: { $reason }.
       *[other] { $count } saranno saltati: { $reason }.
    }
confirm-skipped-variously =
    { $count ->
        [one] { $count } sarà saltato: { $reason }, tra gli altri motivi.
       *[other] { $count } saranno saltati: { $reason }, tra gli altri motivi.
    }
confirm-skipped-title = Questi file saranno saltati
confirm-run-delete = Elimina
confirm-run-retire = Rimuovi cartella
confirm-run-trash = Sposta nel cestino
confirm-run-move = Sposta
confirm-run-replace = Sostituisci

check-title = Posso eliminare una cartella?
check-explanation = Twinfold verifica che ogni suo file, anche nascosto, esista altrove, con qualsiasi nome.
check-field = Cartella da verificare
check-hint = Digita o trascina una cartella, come ~/Vecchio portatile
check-start = Verifica
check-choose = Scegli una cartella…
check-running = Verifica di tutto il contenuto di { $folder }
check-progress = Non viene modificato nulla. { $stage }: { $progress }
check-remove = Rimuovi cartella…
check-save-and-remove = Salva { $count } file e rimuovi la cartella…
check-leave = Lasciala così
check-home-folder = la tua cartella home
check-scope = La cartella { $folder } contiene { $count } file ({ $size }), contando anche quelli nascosti e vuoti. È stata confrontata con { $others }.
check-places = Dove sono i suoi file
check-places-of-rest = Dove sono gli altri
check-as-plain-files = Nulla ne dipende: verifica come normali file
check-saved-with-others = ha una copia, ma va insieme ad altri che non ne hanno
check-open-file = Apri { $name }

compare-title = Fianco a fianco
compare-zoom-out = Riduci
compare-zoom-in = Ingrandisci
compare-fit = Adatta
compare-zoom = Zoom { $percent }%
compare-help = Scorri per ingrandire; trascina o usa le frecce per spostarti.
compare-loading = Caricamento…

drives-choose = Scegli: { $field }
drives-explanation = Cataloga un’unità una volta, e consultala anche quando è scollegata.
drives-all-catalogues = Con tutti i cataloghi
drives-backup = Backup
drives-checksums-title = Checksum
drives-checksums-explanation = Scrive nella tua cartella home un elenco per sha256sum -c e simili.
drives-checksums-field = Cartella da elencare
drives-checksums-hint = Una cartella o un file
drives-checksums-write = Scrivi
drives-checksum = Checksum
drives-record-field = Unità da catalogare
drives-record-hint = Un’unità o una cartella
drives-record = Cataloga
drives-import-field = Catalogo da importare
drives-import-hint = Un catalogo o un filtro esportato
drives-import = Importa
drives-more = Altre azioni per { $name }
drives-refresh = Aggiorna
drives-refresh-named = Aggiorna { $name }
drives-export = Esporta nella cartella home
drives-export-filter = Esporta come filtro, senza nomi
drives-forget = Dimentica questo catalogo…
drives-forget-yes = Dimenticalo
drives-forget-no = Conservalo
answer-prune = Eliminali
answer-filter = { $filter }: { $answer }
answer-not-checked = Non verificato: { $reason }
answer-nothing-to-prune = In cassaforte non c’è nulla di così vecchio.
answer-prune-question =
    { $count ->
        [one] Eliminare definitivamente { $count } contenuto ({ $size })?
       *[other] Eliminare definitivamente { $count } contenuti ({ $size })?
    }

history-empty-detail = Ogni operazione comparirà qui e si potrà annullare.
history-empty = Non è ancora stato modificato nulla
history-promise = Il ripristino non sovrascrive mai un file.
history-put-back = Ripristina
history-put-back-run = Ripristina i file dell’operazione { $run }
history-files = File
history-files-of-run = File dell’operazione { $run }
history-count-skipped =
    { $count ->
        [one] { $count } saltato
       *[other] { $count } saltati
    }
history-count-put-back =
    { $count ->
        [one] { $count } ripristinato
       *[other] { $count } ripristinati
    }
history-put-back-file = Ripristina { $path }
history-back-in-place = Ripristinato
history-not-put-back = Non ripristinato: { $reason }

details-title = Dettagli della scansione
details-skipped = Saltati (una cartella conta per uno)
details-unreadable = Illeggibili
rules-title = Quale copia conservare
rules-folder = Nella cartella { $folder }
rules-pattern = Corrispondente a { $pattern }
rules-original = Nome senza «copia» o «(1)»
rules-oldest = La più vecchia
rules-newest = La più recente
rules-shortest = Percorso più breve
rules-explanation = Decide la prima regola che distingue le copie. Le regole si applicano la prossima volta che spunti delle copie.
rules-built-in-alone = In assenza di regole tue, i backup, Scaricati, le cartelle temporanee e i nomi da copia si conservano solo in mancanza d’altro, e le cartelle restano intere.
rules-built-in-after = Dopo queste, i backup, Scaricati, le cartelle temporanee e i nomi da copia si conservano solo in mancanza d’altro, e le cartelle restano intere.
rules-add = Aggiungi una regola
rules-numbered = { $number }. { $rule }
rules-remove = Rimuovi regola: { $rule }
rules-move-down = Sposta giù: { $rule }
rules-move-up = Sposta su: { $rule }
rules-add-folder = In questa cartella
rules-add-pattern = Con questo modello
rules-field = Cartella o modello
rules-hint = ~/Immagini, o un modello come *.flac
log-show = Mostra il registro
log-title = Le ultime righe del registro
log-empty = Il registro è ancora vuoto.
log-privacy = Il registro riporta i nomi dei tuoi file e delle tue cartelle. Leggilo prima di condividerlo.
log-copy = Copia
export-title = Esporta ciò che è mostrato
export-explanation = Il CSV si apre in un foglio di calcolo. Indica quali copie sono spuntate e quali conservate. Il JSON è per gli script e la riga di comando.
export-csv = Salva come CSV
export-json = Salva come JSON
export-field = File da scrivere
keys-title = Scorciatoie da tastiera
keys-choose = Scegli le cartelle
keys-scan = Ripeti la scansione, o analizza la cartella home
keys-stop = Ferma la scansione
keys-search = Cerca
keys-untick = Togli tutte le spunte
keys-remove = Rimuovi ciò che è spuntato…
keys-undo = Annulla le spunte, oppure l’operazione nell’avviso
keys-this-sheet = Questo elenco
keys-basic = Tab, Invio, Esc
keys-basic-meaning = Controllo successivo, attivalo, chiudi un dialogo
keys-arrows-meaning = Vai al controllo più vicino
keys-scroll = Pag su, Pag giù, Home, Fine
keys-scroll-meaning = Scorri
keys-screens = Da { $first } a { $last }
keys-screens-meaning = Vai a una schermata
keys-zoom = { $plus } e -
keys-zoom-meaning = Ingrandisci e riduci
keys-anywhere = Ovunque
keys-move = ↑ ↓, Pag su, Pag giù, Home, Fine
keys-move-meaning = Spostati; con Maiusc, seleziona
keys-tick = Metti o togli la spunta
keys-collapse = Comprimi o espandi un gruppo
keys-open = Apri il file
keys-select-all = Seleziona tutto
keys-menu = Il menu della riga
keys-in-table = Nella tabella

key-space = Spazio
key-enter = Invio
key-tab = Tab
key-delete = Canc
key-period = Punto
key-plus = Più
key-ctrl = Ctrl
key-shift = Maiusc
