### copy: copia; kept copy: copia conservata; tick: spuntare, spunta; get back: recuperare; leftover: residuo; spare: superfluo;
### filed: riposto; needed: necessario; your call: decidi tu; left alone: non toccato; run: operazione; undo: annullare;
### put back: ripristinare; free: liberare; vault: cassaforte; content: contenuto; catalogue: catalogo; record: catalogare;
### near copy: copia simile; lesser version: versione inferiore; bring in: importare; merge: unire; protect: proteggere;
### hard link: collegamento fisico; symbolic link: collegamento simbolico; clone: clone; scan: scansione; review: revisione;
### digest: impronta; drive: unità; card: scheda (on the Overview, riquadro); archive: archivio; store (S3): servizio.
### Move to the Trash: spostare nel cestino; delete for good: eliminare definitivamente; remove, retire: rimuovere.

size =
    { $amount } { $unit ->
       *[B] B
        [kB] kB
        [MB] MB
        [GB] GB
        [TB] TB
        [PB] PB
        [EB] EB
    }
seconds =
    { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
hours =
    { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }
date-out-of-range = fuori intervallo

files = { $count } file
copies =
    { $count ->
        [one] { $count } copia
       *[other] { $count } copie
    }
