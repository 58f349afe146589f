remote-no-token = serve il suo token; imposta TWINFOLD_VAULT_TOKEN o inserisci il token nella finestra
remote-no-keys = servono le sue chiavi; imposta AWS_ACCESS_KEY_ID e AWS_SECRET_ACCESS_KEY, con AWS_ENDPOINT_URL per ogni servizio diverso da quello di Amazon, o inseriscile nella finestra
remote-away = il server non è raggiungibile
remote-too-slow = il server è troppo lento o non risponde più
remote-busy = il server è rimasto troppo occupato o ha continuato a dare errori
remote-refused = il server non accetta il token o le chiavi
remote-full = il server non ha più spazio
remote-not-a-vault = ciò che risponde a quell’indirizzo non è una cassaforte di Twinfold
remote-no-bucket = nel servizio non esiste questo bucket
remote-being-pruned = un altro computer sta eliminando questo contenuto dalla cassaforte; riprova più tardi
remote-not-kept = la cassaforte non ha ciò che le è appena stato affidato
remote-untrusted = la connessione non è sicura: { $cause }
remote-answered = il server ha risposto { $answer }
skip-not-fetched = non è stato possibile prelevarlo dalla cassaforte: { $cause }

address-malformed = l’indirizzo della cassaforte non è un URL valido: { $cause }
address-unknown-kind = una cassaforte non è raggiungibile con { $kind }://; indica una cartella, o un indirizzo che inizia con http://, https:// o s3://
address-may-hold-secret = l’indirizzo di una cassaforte non ammette nome utente, password o query, e s3:// non ammette una porta; token, chiavi ed endpoint si indicano a parte
address-bad-bucket = un indirizzo S3 ha la forma s3://bucket/prefix
address-bad-region = { $region } non è il nome di una regione
malformed-vault-keys = { $path }: non è leggibile, quindi non si possono usare le casseforti su altri computer: { $flaw }

pruning-others-need =
    { $count ->
        [one] { $count } vecchio contenuto resta, perché serve ancora a un altro computer. Sarà eliminato quando quel computer farà pulizia.
       *[other] { $count } vecchi contenuti restano, perché servono ancora ad altri computer. Saranno eliminati quando quei computer faranno pulizia.
    }
pruning-release-question = Smettere di conservarli per questo computer?
pruning-all-computers = Anche gli altri computer perdono la protezione della cassaforte per questi contenuti.
help-vault-all-computers = Elimina anche i vecchi contenuti messi lì da altri computer, ad esempio uno che non c’è più
