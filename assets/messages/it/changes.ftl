skip-gone = non c’è più
skip-changed = è cambiato
skip-keeper-gone = la sua copia conservata non c’è più
skip-keeper-changed = la sua copia conservata è cambiata
skip-differs = non è più identico alla sua copia conservata
skip-same-file = è proprio il file conservato, con un altro percorso
skip-other-volume = la sua copia conservata è su un altro volume
skip-link-limit = la sua copia conservata non può avere altri collegamenti
skip-own-fork = ha un resource fork o un flusso alternativo che manca alla sua copia conservata
skip-large-fork = ha un resource fork o un flusso alternativo di oltre 16 MiB
skip-in-use = un altro programma lo tiene aperto in scrittura
skip-keeper-in-use = un altro programma tiene aperta in scrittura la sua copia conservata
skip-locked = il file o la sua copia conservata è bloccato
skip-part-of-database = fa parte di un database e del suo registro, che si rimuovono solo insieme
skip-foreign-trash = il cestino di questa unità appartiene a qualcun altro
skip-does-not-fit = nella destinazione non c’è spazio sufficiente
skip-unfit-name = il suo nome non è ammesso nella destinazione
skip-read-only-folder = la sua cartella non è modificabile
skip-occupied = un altro file occupa il suo posto
skip-no-source = nessuna copia con lo stesso identico contenuto è raggiungibile
skip-damaged-record = la sua voce nella cronologia è danneggiata
skip-bad-copy = alla rilettura, la sua copia era diversa da quanto scritto
skip-not-removed = il file system non ha segnalato errori, ma il file c’è ancora
skip-not-empty = la cartella non è vuota
skip-saving-failed = non è stato possibile salvare un file che esiste solo qui
skip-stopped = l’operazione è stata fermata prima
skip-interrupted = l’operazione è stata interrotta
skip-absent = { $path } non c’è
skip-drive-away = l’unità di { $path } non è collegata
skip-out-of-reach = si trova in { $path }, dove Twinfold non ha accesso
skip-edited-at = nel frattempo è stato modificato, e resta in { $path }
skip-moved-later = un’operazione successiva lo ha spostato in { $path }; annulla prima quella
skip-no-trash = non può essere spostato nel cestino: { $cause }
skip-no-vault = non è stato possibile metterlo in cassaforte: { $cause }
skip-would-change-owner = un collegamento ne cambierebbe il proprietario
skip-would-change-permissions = un collegamento ne cambierebbe i permessi
skip-would-change-extended-attributes = un collegamento ne cambierebbe gli attributi estesi
skip-would-change-hard-links = un collegamento ne cambierebbe i collegamenti fisici
skip-would-change-date = un collegamento ne cambierebbe la data
skip-drive-lacks-hard-links = questa unità non supporta i collegamenti fisici
skip-drive-lacks-symlinks = questa unità non supporta i collegamenti simbolici
skip-drive-lacks-clones = questa unità non supporta i cloni
skip-drive-lacks-trash = questa unità non ha un cestino
skip-drive-lacks-special-files = questa unità non supporta pipe o socket
skip-drive-lacks-encryption = questa unità non supporta la cifratura

remark-back-without = ripristinato senza { $aspects } di prima
remark-back-edited = ripristinato con le modifiche fatte nel cestino
remark-in-hidden-trash = in { $folder }
aspect-list = { $earlier } e { $last }
aspect-owner = il proprietario
aspect-permissions = i permessi
aspect-extended-attributes = gli attributi estesi
aspect-hard-links = i collegamenti fisici
aspect-date = la data

question-trash =
    { $count ->
        [one] Spostare { $count } copia nel cestino?
       *[other] Spostare { $count } copie nel cestino?
    }
question-delete =
    { $count ->
        [one] Eliminare definitivamente { $count } copia?
       *[other] Eliminare definitivamente { $count } copie?
    }
question-hardlink =
    { $count ->
        [one] Sostituire { $count } copia con un collegamento fisico?
       *[other] Sostituire { $count } copie con collegamenti fisici?
    }
question-reflink =
    { $count ->
        [one] Sostituire { $count } copia con un clone?
       *[other] Sostituire { $count } copie con cloni?
    }
question-symlink =
    { $count ->
        [one] Sostituire { $count } copia con un collegamento simbolico?
       *[other] Sostituire { $count } copie con collegamenti simbolici?
    }
question-move =
    { $count ->
        [one] Spostare { $count } copia in un’altra cartella?
       *[other] Spostare { $count } copie in un’altra cartella?
    }

deed-trash =
    { $count ->
        [one] { $count } file spostato nel cestino
       *[other] { $count } file spostati nel cestino
    }
deed-delete =
    { $count ->
        [one] { $count } file eliminato definitivamente
       *[other] { $count } file eliminati definitivamente
    }
deed-hardlink =
    { $count ->
        [one] { $count } file sostituito con un collegamento fisico
       *[other] { $count } file sostituiti con collegamenti fisici
    }
deed-reflink =
    { $count ->
        [one] { $count } file sostituito con un clone
       *[other] { $count } file sostituiti con cloni
    }
deed-symlink =
    { $count ->
        [one] { $count } file sostituito con un collegamento simbolico
       *[other] { $count } file sostituiti con collegamenti simbolici
    }
deed-move =
    { $count ->
        [one] { $count } file spostato in un’altra cartella
       *[other] { $count } file spostati in un’altra cartella
    }
deed-import =
    { $count ->
        [one] { $count } file importato
       *[other] { $count } file importati
    }
deed-save =
    { $count ->
        [one] { $count } file salvato
       *[other] { $count } file salvati
    }
deed-remove-folder =
    { $count ->
        [one] { $count } cartella rimossa
       *[other] { $count } cartelle rimosse
    }
deed-make-folder =
    { $count ->
        [one] { $count } cartella creata
       *[other] { $count } cartelle create
    }
file-action-trash = cestino
file-action-delete = elimina definitivamente
file-action-hardlink = collegamento fisico
file-action-reflink = clone
file-action-symlink = collegamento simbolico
file-action-move = sposta
file-action-import = importa
file-action-save = salva
file-action-save-notes = salva note
file-action-remove-folder = rimuovi cartella
file-action-make-folder = crea cartella

stage-listing = Ricerca dei file
stage-comparing = Confronto dei contenuti
stage-hashing = Lettura dei file
stage-looking = Ricerca di copie simili
stage-waiting = In attesa che un altro Twinfold finisca
stage-changing = Verifica e modifica dei file
stage-undoing = Ripristino dei file

run-recovered =
    { $steps ->
        [one] L’operazione { $run } è stata interrotta. Twinfold ha verificato { $steps } passaggio in sospeso e ha rimesso in ordine; l’operazione si può annullare.
       *[other] L’operazione { $run } è stata interrotta. Twinfold ha verificato { $steps } passaggi in sospeso e ha rimesso in ordine; l’operazione si può annullare.
    }
run-not-recorded = Non è stato possibile registrare gli esiti, che saranno registrati al prossimo avvio: { $cause }
run-kept-by-litter =
    { $folders ->
        [one] Resta al suo posto { $folders } cartella con solo miniature e impostazioni di visualizzazione, come { $example }: { $cause }.
       *[other] Restano al loro posto { $folders } cartelle con solo miniature e impostazioni di visualizzazione, come { $example }: { $cause }.
    }
run-hidden-trash = Alcuni sono finiti in { $folder }, che il cestino del tuo desktop potrebbe non mostrare né svuotare.
run-folder-not-as-before = La cartella { $folder } è stata ripristinata senza la data o i permessi di prima: { $cause }.
run-edited-copy = Il file { $path } è stato modificato dopo l’operazione e resta lì. Quello nella vecchia posizione non ha questa modifica.
run-edited-links =
    { $files ->
        [one] Nel frattempo { $files } file collegato era stato modificato. Ogni modifica rimane nella copia conservata, come { $example }.
       *[other] Nel frattempo { $files } file collegati erano stati modificati. Ogni modifica rimane nella copia conservata, come { $example }.
    }
run-files-not-as-before =
    { $files ->
        [one] { $files } file non è del tutto come prima; { $example } è { $remark }. I dettagli sono nella cronologia.
       *[other] { $files } file non sono del tutto come prima; { $example } è { $remark }. I dettagli sono nella cronologia.
    }

misfit-fixed-source = impossibile svuotare { $folder }: { $cause }. Rendi scrivibile la cartella o chiedilo al proprietario; non è stato modificato nulla
misfit-fixed-target = impossibile mettere qualcosa in { $folder }: { $cause }. Scegli un’altra cartella; non è stato modificato nulla
misfit-no-room = i file richiedono { $needed } in { $folder }, dove lo spazio libero è { $free }. Fai spazio o scegli un’altra unità; non è stato modificato nulla
misfit-too-many = { $needed } file e cartelle devono andare in { $folder }, la cui unità ne accetta solo altri { $free }. Fai spazio o scegli un’altra unità; non è stato modificato nulla
misfit-too-large = { $file } occupa { $size }, troppo per un solo file su quell’unità. Scegli un’altra unità; non è stato modificato nulla
misfit-symlink = { $path } è un collegamento simbolico, che quell’unità non può contenere. Scegli un’altra unità o rimuovi il collegamento; non è stato modificato nulla
misfit-device = { $path } è un dispositivo, che non si può né salvare né ricreare. Prima spostalo fuori dalla cartella; non è stato modificato nulla
misfit-name = il nome di { $path } non è ammesso su quell’unità. Scegli un altro nome o un’altra unità; non è stato modificato nulla
misfit-fixed-name = { $path } non può avere quel nome nella destinazione, e un altro nome ne danneggerebbe il repository, il pacchetto o il database. Scegli un’altra unità o una cartella vuota; non è stato modificato nulla
misfit-taken = la cartella { $path } non è vuota, e non vi si può salvare un repository, un pacchetto o un database. Scegli una nuova cartella; non è stato modificato nulla
misfit-would-not-last = { $path } è in un cestino, in una cassaforte o tra i dati di Twinfold, dove i file non durerebbero; non è stato modificato nulla
misfit-vault-would-go = { $path } è dentro la cartella da rimuovere; non è stato modificato nulla
obstacle-trash-is-full = { $cause }; non è stato modificato nulla. Svuota il cestino o rimuovi meno file alla volta
obstacle-fixed-folder = { $folder } non è modificabile
undo-no-room = il ripristino richiede { $needed } sul volume di { $folder }, dove lo spazio libero è { $free }; non è stato modificato nulla. Fai spazio o ripristina singoli file
undo-nothing-for-path = non c’è nulla da annullare per quel percorso
undo-nothing = non c’è nulla da annullare
undo-nothing-for-path-in-run = non c’è nulla da annullare per quel percorso nell’operazione { $run }
undo-nothing-in-run = non c’è nulla da annullare nell’operazione { $run }

blob-damaged = è danneggiato
blob-damaged-from = è danneggiato; era { $origin }
blob-missing = è mancante
blob-missing-from = è mancante; era { $origin }
