help-merge = Sposta in una cartella ciò che le manca da un’altra, poi rimuove l’altra
help-merge-folder = La cartella da rimuovere
help-merge-into = La cartella che resta e riceve ciò che le manca
help-retire-skip-caches = Non salva cache e file temporanei; vanno nel cestino, qualunque sia l’azione
merge-way-out = Se contiene normali file, indicalo con { $option }

merge-same = { $folder } e { $into } sono la stessa cartella, quindi non c’è nulla da unire
merge-nested = { $inner } è dentro { $outer }; si possono unire solo due cartelle separate
merge-unlisted = impossibile confrontare { $folder }: non è leggibile, è un cestino o una cartella di Twinfold, oppure è l’altra cartella con un altro percorso
merge-into-synced = nulla viene unito in { $into }: è sincronizzata, quindi i file arriverebbero su ogni dispositivo che la condivide
merge-into-needed = nulla viene unito in { $into }: la gestisce un programma o il sistema, oppure l’hai indicata come necessaria
merge-into-thing = nulla viene unito in { $into }: appartiene a un programma, un progetto o una libreria, che altri file potrebbero danneggiare
merge-thing-into-others = { $folder } è un programma, un progetto o una libreria che funziona solo per intero, quindi non si mescola ad altri file

merge-clashes =
    { $count ->
        [one] { $count } nome è già usato da un elemento diverso. Vengono conservati entrambi.
       *[other] { $count } nomi sono già usati da elementi diversi. Ogni volta vengono conservati entrambi.
    }
merge-clash = { $path } arriva come { $to }
merge-question =
    { $count ->
        [0] In { $into } non manca nulla. Rimuovere { $folder }?
       *[other] Spostare { $count } file in { $into } e rimuovere { $folder }?
    }

merge-title = Unisci due cartelle
merge-explanation = Una cartella riceve dall’altra tutto ciò che le manca, poi l’altra viene rimossa. Nulla viene sovrascritto.
merge-rule-new = Ciò che è nuovo viene spostato
merge-rule-new-detail = Mantiene il suo posto nella struttura, con accanto ritocchi e didascalie.
merge-rule-both = Ciò che è in comune si conserva una volta
merge-rule-both-detail = La copia superflua va nel cestino, comunque si chiami.
merge-rule-clash = Un nome, due file
merge-rule-clash-detail = Vengono conservati entrambi, e prima li vedi affiancati.
merge-side-goes = Cartella da rimuovere
merge-side-stays = Cartella che resta
merge-side-hint = Digita o trascina una cartella
merge-side-use = Usa
merge-side-choose = Scegli…
merge-choose-goes = Scegli la cartella da rimuovere
merge-choose-stays = Scegli la cartella che resta
merge-change-goes = Cambia la cartella da rimuovere
merge-change-stays = Cambia la cartella che resta
merge-goes = Da rimuovere
merge-stays = Resta
merge-stays-with = Resta, con { $count } file
merge-turn-round = Inverti
merge-comparing = Confronto delle due cartelle
merge-only-here = Solo in { $folder }
merge-in-both = In entrambe
merge-will-move = { $amount }, da spostare
merge-will-go = { $amount }, da conservare una volta
merge-will-stay = { $amount }, da lasciare lì
merge-amount = { $count } file, { $size }
merge-repeats =
    { $count ->
        [one] { $count } file è presente due volte e viene spostato una volta sola.
       *[other] { $count } file sono presenti due volte e vengono spostati una volta sola.
    }
merge-nothing-here = Nulla
merge-arrives-as = arriva come { $name }
merge-two-called = Due elementi si chiamano { $name }
merge-first-arrives-as = Il primo arriva come { $name }
merge-compare-clash = Confronta i due elementi di nome { $name }
merge-clash-list = Nomi già usati
merge-ask = Unisci in { $into }…
merge-run = Unisci cartelle
merge-leave = Lasciale così

sort-personal =
    { $count ->
        [one] { $count } file personale
       *[other] { $count } file personali
    }
sort-program-data = { $count } file di impostazioni e posta
sort-program-data-after-files = { $count } di impostazioni e posta
sort-cache =
    { $count ->
        [one] { $count } file di cache o temporaneo
       *[other] { $count } file di cache o temporanei
    }
sort-list = { $list }, { $next }
sort-unsaved =
    { $count ->
        [one] { $count } file non viene salvato. Va nel cestino e sarà perso per sempre quando il cestino verrà svuotato.
       *[other] { $count } file non vengono salvati. Vanno nel cestino e saranno persi per sempre quando il cestino verrà svuotato.
    }
sort-only-second-copy = Questa è l’unica copia di riserva di { $count } file.
sort-search = Cerca tra ciò che esiste solo qui
sort-no-match = Nessun nome corrisponde tra ciò che esiste solo qui.
sort-tick = Conserva { $name }
sort-unticked =
    { $count ->
        [one] { $count } file non spuntato va nel cestino.
       *[other] { $count } file non spuntati vanno nel cestino.
    }
sort-with-copies =
    { $count ->
        [one] Il conto include { $count } file che ha una copia, ma va insieme ad altri che non ne hanno.
       *[other] Il conto include { $count } file che hanno una copia, ma vanno insieme ad altri che non ne hanno.
    }
