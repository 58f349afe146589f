usage-no-folder = indica almeno una cartella, come ~ o .
usage-no-display = non c’è uno schermo su cui aprire la finestra. Per elencare qui i duplicati, esegui `twinfold scan FOLDER`
usage-output-is-folder = { $path } è una cartella; --output richiede un file
usage-output-in-run = --output { $path } è un file o una cartella coinvolti in questa operazione
usage-flag-needs-action = { $flag } si usa solo con --action { $action }
usage-bad-overrule = --overrule accetta leftover:DIR, filed:DIR, needed:DIR o auto:DIR, non { $typed }
usage-several-sums = --format sum contiene un solo checksum per file; indicane uno con --hash
usage-catalog-name-taken = «{ $name }» cataloga un’altra cartella; scegli un altro nome, o usa `catalog refresh` se è la stessa unità in una nuova posizione

cli-standard-input = standard input
cli-standard-output = standard output
cli-if-it-moved = Se è stata spostata:  twinfold protect moved OLD NEW
cli-if-it-is-gone = Se non esiste più:    twinfold protect remove OLD
cli-list-not-written = l’elenco delle modifiche non è stato scritto: { $cause }
cli-needs-yes = Non è stato modificato nulla. Aggiungi --yes per procedere.
cli-yes-or-no = { $question } [s/N]
cli-yes-words = s sì si
cli-nothing-to-do = Non c’è nulla da fare.
cli-to-put-back = Per ripristinare: twinfold undo { $run }
cli-scanned =
    { $groups ->
        [one] { $groups } gruppo di copie su { $files }. Puoi recuperare { $space }.
       *[other] { $groups } gruppi di copie su { $files }. Puoi recuperare { $space }.
    }
cli-scan-stopped = { $summary } La scansione è stata fermata, quindi potrebbero essercene altre.
cli-intentional =
    { $count ->
        [one] Non toccato: { $count } gruppo segnato come voluto nella finestra.
       *[other] Non toccati: { $count } gruppi segnati come voluti nella finestra.
    }
cli-protected-away = La cartella protetta { $folder } non c’è; la sua unità sembra scollegata.
cli-overruled-leftover = D’ora in poi, le copie in { $folder } contano come residui.
cli-overruled-filed = D’ora in poi, le copie in { $folder } contano come riposte apposta.
cli-overruled-needed = D’ora in poi, le copie in { $folder } contano come necessarie.
cli-overruled-auto = D’ora in poi, le copie in { $folder } sono valutate in base agli indizi.
cli-overlaps =
    { $count ->
        [one] { $count } cartella con copie altrove. Se due contengono l’una le copie dell’altra, non si possono rimuovere entrambe.
       *[other] { $count } cartelle con copie altrove. Se due contengono l’una le copie dell’altra, non si possono rimuovere entrambe.
    }
cli-missing-checks-too = { $skipped } `twinfold missing` verifica anche quelli.
cli-retire = Rimuovere { $folder }?
cli-save-and-retire = Salvare { $count } file e rimuovere { $folder }?
cli-no-runs = Twinfold non ha ancora modificato alcun file.
cli-undo-question = Ripristinare { $count } file dell’operazione { $run }?
cli-undo-stays-next = L’operazione { $run } resta la prossima da annullare. Per una precedente, indicane il numero.
cli-none-protected = Nessuna cartella è protetta. Per proteggerne una: twinfold protect add DIR
cli-protected = La cartella { $folder } è protetta.
cli-protected-instead = Al suo posto è protetta la cartella { $folder }.
cli-released = La cartella { $folder } non è più protetta.
cli-recorded = { $name }: { $facts }. Dati letti: { $size }.
cli-imported = { $name }: { $facts }.
cli-nothing-that-old = In cassaforte non c’è nulla di così vecchio.
cli-archives =
    { $count ->
        [one] { $count } archivio già estratto.
       *[other] { $count } archivi già estratti.
    }
cli-look-alikes =
    { $groups ->
        [one] { $groups } gruppo di foto simili su { $photos }; è stato necessario decodificarne { $decoded }.
       *[other] { $groups } gruppi di foto simili su { $photos }; è stato necessario decodificarne { $decoded }.
    }
cli-different-photos =
    { $count ->
        [one] { $count } foto diversa
       *[other] { $count } foto diverse
    }

help-exit-status = Stato di uscita: 0 completato; 1 completato, ma alcuni file erano illeggibili o sono stati saltati; 2 esecuzione impossibile.
help-about = Trova i file duplicati e recupera spazio, potendo annullare tutto
help-strictness-strict = Solo le versioni che mostrano la stessa cosa
help-strictness-normal = Anche i ritocchi leggeri e gli altri scatti
help-strictness-loose = Anche i ritocchi più marcati
help-sources-paths = Cartelle o file
help-sources-files0-from = Legge anche da un file percorsi separati da NUL, come quelli di `find -print0`; `-` è lo standard input
help-filters-exclude = Salta questo percorso, o ciò che corrisponde a un modello come *.iso o .js,.css; ripetibile
help-filters-min-size = Salta i file più piccoli, ad esempio 10MB, 1,5 GiB o 4k [predefinito: 1]
help-filters-max-size = Salta i file più grandi
help-filters-one-file-system = Non entra in altri file system
help-filters-everything = Entra anche in cartelle nascoste, dati dei repository, cartelle di dipendenze e pacchetti
help-reading-threads = Quanti file leggere alla volta, da 1 a 256
help-reading-no-index = Non usa né aggiorna l’indice delle scansioni precedenti
help-reading-disk = Tratta ogni disco come di questo tipo, qualunque cosa dica il sistema
help-proving-hash = L’impronta che conferma un gruppo
help-catalog-add = Cataloga un’unità o una cartella; se il nome esiste, legge solo ciò che è cambiato
help-catalog-refresh = La cataloga di nuovo, leggendo solo ciò che è cambiato
help-catalog-path = Dove si trova ora, se non è più dov’era
help-catalog-list = Elenca i cataloghi
help-catalog-remove = Dimentica un catalogo, senza toccarne l’unità
help-catalog-export = Scrive un catalogo in un unico file
help-catalog-filter = Scrive solo un filtro di Bloom delle impronte, senza alcun nome
help-catalog-import = Importa un catalogo o un filtro esportato
help-catalog-name = Come chiamarlo qui
help-vault-flag-vault = Cerca anche in questa cassaforte; quelle usate dalle operazioni sono già note
help-find-wanted = Un file, oppure un’impronta o il suo inizio
help-cat-digest = Un’impronta o il suo inizio
help-format-sum = Come lo leggono `sha256sum -c` e simili
help-hash-hash = I checksum da calcolare, tutti con una sola lettura
help-action-delete = Elimina definitivamente; l’annullamento ricrea il file dalla copia conservata
help-action-hardlink = Sostituisce con un collegamento fisico; modificarne uno li modifica tutti
help-action-reflink = Condivide i blocchi della copia conservata, se il volume lo consente; le modifiche restano separate
help-action-symlink = Sostituisce con un collegamento simbolico
help-action-move = Sposta nella cartella indicata da --to, mantenendo la struttura
help-clean-report = Agisce sul JSON di una scansione precedente; `-` è lo standard input
help-clean-action = Cosa fare delle copie in più
help-clean-to = Dove le mette `--action move`
help-clean-absolute = Crea collegamenti simbolici assoluti anziché relativi
help-clean-remove-empty-folders = Rimuove anche le cartelle che così restano vuote
help-clean-leftovers = Solo ciò che la finestra rimuove con un clic: lascia le copie riposte due volte
help-clean-keep = Quale copia resta, in ordine: folder:DIR, pattern:GLOB, original, oldest, newest, shortest
help-clean-matching = Con più cartelle, quali file contano come copie l’uno dell’altro
help-consent-protect = Non modifica mai nulla in questa cartella; ripetibile
help-consent-overrule = Indica cosa sono d’ora in poi le copie di una cartella: leftover:DIR, filed:DIR, needed:DIR o auto:DIR
help-consent-every-copy = Rimuove copie anche da programmi, siti, caselle di posta e cartelle sincronizzate, che potrebbero smettere di funzionare
help-consent-vault = Prima mette una copia di ogni contenuto in questa cassaforte: una cartella esistente, http(s)://host:port o s3://bucket/prefix
help-consent-yes = Procede senza chiedere
help-missing-within = Dove cercare le copie; ripetibile
help-missing-catalog = Un catalogo o un filtro in cui cercare; ripetibile
help-retire-save-to = Dove vanno i file che esistono solo nella cartella, mantenendo la struttura
help-retire-action = Come vengono rimossi gli altri file
help-history-run = Elenca i file di questa operazione
help-undo-run = Il suo numero in `twinfold history`; se omesso, l’ultima non annullata
help-undo-files = Ripristina solo questo file, o ciò che era in questa cartella; ripetibile
help-paths = Apre la finestra e analizza queste cartelle
help-verbose = Descrive sullo standard error cosa succede, e lo annota nel registro
help-scan = Elenca i gruppi di file identici
help-clean = Sceglie in ogni gruppo una copia da conservare e agisce sulle altre
help-history = Elenca le operazioni passate, o i file di una di esse
help-undo = Annulla un’operazione
help-folders = Elenca le cartelle il cui contenuto esiste altrove, dalla più grande
help-missing = Elenca i file di una cartella che non hanno copie altrove
help-retire = Salva ciò che esiste solo in una cartella, poi rimuove la cartella
help-protect = Impedisce qualsiasi modifica a certe cartelle
help-hash = Elenca i checksum di ogni file
help-catalog = Cataloga le unità, per consultarle anche quando sono scollegate
help-find = Elenca tutte le posizioni note di un contenuto
help-cat = Scrive un contenuto, verificato, da qualsiasi copia raggiungibile
help-vault = Gestisce una cassaforte
help-similar = Elenca le versioni di una stessa foto, brano o video, o rimuove quelle inferiori
help-archives = Elenca gli archivi già estratti
help-completions = Stampa i completamenti per una shell
help-manual = Scrive le pagine di manuale in una cartella
help-destination-output = Scrive il risultato in questo file
help-protect-list = Elenca le cartelle protette, indicando quelle scollegate o introvabili
help-protect-add = Non modifica mai nulla in queste cartelle, né qui né nella finestra
help-protect-moved = Indica dove si trova ora una cartella protetta introvabile
help-protect-remove = Smette di proteggere una cartella
help-format-fdupes = Solo i percorsi, con una riga vuota dopo ogni gruppo
help-scan-details = Indica anche cosa ha scartato ogni fase
help-similar-strictness = Quanto devono somigliarsi due versioni
help-target-dir = La cassaforte: una cartella, http(s)://host:port o s3://bucket/prefix
help-vault-list = Ne elenca i contenuti, dal più vecchio
help-vault-verify = Legge ogni contenuto ed elenca quelli danneggiati o mancanti
help-vault-prune = Elimina i vecchi contenuti, dopo aver indicato quali operazioni perdono la protezione
help-vault-older-than = Ad esempio 30g, 8 settimane o 1 anno; un numero da solo indica i giorni
