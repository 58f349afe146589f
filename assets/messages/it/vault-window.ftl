vault-offer = Elimina definitivamente, potendo ancora ripristinare
vault-offer-detail = Una cassaforte conserva una copia di tutto ciò che rimuovi. Qui non c’è spazio? Può stare su un altro computer.
vault-set-up = Configura una cassaforte…
vault-in-use = Cassaforte: { $place }
vault-in-use-folder = Una copia di tutto ciò che rimuovi va prima lì.
vault-in-use-remote = Una copia di tutto ciò che rimuovi esce da questo computer e va a { $host }.
vault-test = Prova
vault-verify = Verifica l’integrità
vault-prune = Elimina i vecchi contenuti
vault-prune-field = Età dei contenuti da eliminare
vault-prune-hint = Più vecchi di, ad es. 90 giorni
vault-prune-look = Vedi cosa verrebbe eliminato…
vault-change = Cambia…
vault-give-up = Smetti di usarla
vault-given-up = In cassaforte non andranno altre copie. Ciò che contiene resta lì e si può ancora ripristinare.

vault-title = Dove mettere la cassaforte?
vault-explanation = Una copia di ogni file va lì prima che il file venga rimosso, così puoi ripristinarlo.
vault-address = Cartella o indirizzo della cassaforte
vault-choose-folder = Scegli una cartella per la cassaforte
vault-example-folder = Una cartella, meglio se su un’altra unità
vault-example-server = Un altro computer che esegue «twinfold vault serve»: http://host:port o https://host
vault-example-bucket = Un bucket di un servizio compatibile con S3: s3://bucket/prefix
vault-no-scheme = Questa cartella non esiste. Se intendi un server, metti http:// o https:// davanti al nome.
vault-token = Token
vault-token-hint = All’avvio il server indica dove trovarlo
vault-token-saved = Lascia vuoto per mantenere il token salvato
vault-token-from-environment = Lascia vuoto per usare il token in TWINFOLD_VAULT_TOKEN
vault-token-wanted = Inserisci il token del server.
vault-token-overridden = Questo token non verrebbe usato: TWINFOLD_VAULT_TOKEN ne contiene un altro, che ha la precedenza. Svuota il campo, o avvia Twinfold senza quella variabile.
vault-endpoint = Endpoint
vault-endpoint-hint = Lascia vuoto per Amazon S3
vault-region = Regione
vault-region-hint = Lascia vuoto per us-east-1
vault-key-id = ID chiave
vault-secret-key = Chiave segreta
vault-key-hint = Come indicato dal tuo fornitore
vault-key-saved = Lascia vuoto per mantenere il valore salvato
vault-from-environment = Lascia vuoto per usare la variabile AWS_*
vault-keys-wanted = Inserisci sia l’ID chiave sia la chiave segreta.
vault-keys-overridden = Queste chiavi non verrebbero usate: AWS_ACCESS_KEY_ID e AWS_SECRET_ACCESS_KEY ne contengono altre, che hanno la precedenza. Svuota i campi, o avvia Twinfold senza quelle variabili.
vault-use = Usa
vault-testing = Prova della cassaforte
vault-works = La cassaforte funziona.
vault-fails = Impossibile usare la cassaforte: { $cause }.
vault-adopted = La cassaforte funziona. D’ora in poi, una copia di tutto ciò che rimuovi va in { $place }.

vault-will-leave = Le copie dei file che rimuovi, e i loro nomi, usciranno da questo computer per andare a { $host }.
vault-run-leaves = Una copia di ogni file, con il suo nome, uscirà da questo computer per andare nella cassaforte su { $host }.
vault-stored-plain = Lì i file sono conservati senza cifratura: chi gestisce quel computer può leggerli.
vault-travels-plain = Lì i file sono conservati senza cifratura. Con http:// anche il trasferimento non è cifrato, quindi altri in rete possono leggerli.
vault-run-sending = Ogni file viene prima copiato nella cassaforte su { $host }.

vault-release-question =
    { $count ->
        [one] Smettere di conservare { $count } vecchio contenuto per questo computer?
       *[other] Smettere di conservare { $count } vecchi contenuti per questo computer?
    }
vault-release = Non conservarli più
vault-released =
    { $count ->
        [one] { $count } vecchio contenuto è ora conservato solo per altri computer.
       *[other] { $count } vecchi contenuti sono ora conservati solo per altri computer.
    }
