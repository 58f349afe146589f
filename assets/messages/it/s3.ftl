remote-forbidden = il servizio nega l’accesso; le chiavi devono poter elencare il bucket e leggere, scrivere ed eliminare oggetti sotto il prefisso
remote-redirected = il servizio rimanda a un altro indirizzo, che non viene mai seguito; controlla l’endpoint e la regione
remote-other-region = il bucket è nella regione { $region }; indicala in AWS_REGION o nella finestra
remote-unlisted = il servizio non elenca ciò che contiene lì; prova un prefisso di sole lettere semplici e cifre
