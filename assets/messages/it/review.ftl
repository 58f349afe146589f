review-fault = Un errore interno ha interrotto Twinfold.
review-fault-ticks-saved = Un errore interno ha interrotto Twinfold. Le tue spunte sono salvate.
review-job-panicked = un errore interno di Twinfold ha terminato questa attività

review-settings-mended = Le impostazioni sono di nuovo in ordine.
review-settings-still-unusable = Le impostazioni sono ancora inutilizzabili.
review-now-protected = Ora la cartella { $folder } è protetta.
review-overrule-noted = Annotato per { $folder }. Puoi cambiare idea in fondo alla Panoramica.
review-overrule-taken-back = Le copie in { $folder } sono di nuovo valutate automaticamente.
review-index-cleared = L’indice è vuoto. La prossima scansione rileggerà ogni file.

review-scan-stopped = La scansione è stata fermata. Queste copie sono confermate, ma potrebbero essercene altre.
review-no-leftovers-to-tick = Non ci sono altri residui da spuntare. Le altre copie sono riposte due volte o necessarie.
review-nothing-to-tick = Non c’è altro da spuntare. Le altre copie sono necessarie, o hai scelto di conservarle.
review-reopened = Questa è la tua ultima revisione. Una nuova scansione trova le copie più recenti.
review-reopened-with-changes =
    Questa è la tua ultima revisione. Da allora { $files } file { $files ->
        [one] è cambiato o sparito
       *[other] sono cambiati o spariti
    }, quindi { $ticks } { $ticks ->
        [one] spunta è stata tolta
       *[other] spunte sono state tolte
    }.

review-nothing-can-go = Lì non si può rimuovere nulla: le copie sono necessarie, conservate per tua scelta o già rimosse.
review-archive-kept = Hai scelto di conservare quell’archivio, in Tutti i file.
review-no-target = Digita o scegli la cartella.
review-target-not-text = il nome di quella cartella non è un testo valido; scegline un’altra
review-nothing-changed = Non è stato modificato nulla.

review-dropped-there-already = è già in quella cartella
review-dropped-copies-there = le sue altre copie sono in quella cartella, che potrebbe essere svuotata
review-dropped-database-goes-whole = fa parte di un database, che si rimuove solo per intero e solo se ne resta uno uguale
review-dropped-database-needs-own = fa parte di un database, che deve avere file propri

review-holds-home = contiene tutta la tua cartella home. Scegli una cartella al suo interno o su un’altra unità.
review-saved-from = Salvati da { $folder }

review-catalog-recorded = { $name }: { $facts }. Dati letti: { $size }.
review-catalog-imported = { $name }: { $facts }.
review-catalog-exported = È stato scritto il file { $file }.
review-catalog-forgotten = Il catalogo { $name } è stato dimenticato.
review-checksums-written = I checksum di { $files } file sono stati scritti in { $file }.

review-exported =
    { $groups ->
        [one] { $groups } gruppo scritto in { $file }.
       *[other] { $groups } gruppi scritti in { $file }.
    }
review-file-exists = { $file } esiste già. Scegli un altro nome.
review-not-opened = Impossibile aprire { $file }: { $cause }
review-no-picker = Questo desktop non offre un selettore di file. Digita o incolla il percorso.
