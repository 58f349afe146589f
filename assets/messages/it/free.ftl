skip-changed-in-trash = è cambiato da quando Twinfold lo ha spostato nel cestino
skip-keeper-would-not-last = la sua copia conservata è a sua volta in un cestino o in una cassaforte
skip-no-copy = non ha una copia esatta, quindi una volta eliminato non si può ripristinare
skip-gone-for-good = è stato eliminato dal cestino ed è perso per sempre
stage-freeing = Ultimo confronto ed eliminazione
file-status-kept = conservato
file-status-freed = liberato
file-status-gone = perso per sempre
file-in-run = operazione { $run }
run-status-gone = perso per sempre
run-with-freed =
    { $count ->
        [one] { $title }, { $count } liberato
       *[other] { $title }, { $count } liberati
    }
run-with-gone =
    { $count ->
        [one] { $title }, { $count } perso per sempre
       *[other] { $title }, { $count } persi per sempre
    }

free-space-to-come = Spazio libero: { $now } ora, { $then } dopo averli eliminati.
free-space-to-come-on = Spazio libero su { $drive }: { $now } ora, { $then } dopo averli eliminati.
free-space-gained = Spazio libero: { $before } prima, { $now } ora.
free-space-gained-on = Spazio libero su { $drive }: { $before } prima, { $now } ora.
free-deleted-copies =
    { $count ->
        [one] Spazio liberato: { $size }. { $count } copia è stata eliminata dal cestino, ma si può ancora ripristinare.
       *[other] Spazio liberato: { $size }. { $count } copie sono state eliminate dal cestino, ma si possono ancora ripristinare.
    }
free-deleted-for-good =
    { $count ->
        [one] { $count } file senza copia ({ $size }) è perso per sempre.
       *[other] { $count } file senza copia ({ $size }) sono persi per sempre.
    }
free-deleted-nothing = Non è stato eliminato nulla.
free-skipped =
    { $count ->
        [one] { $count } resta nel cestino: { $reason }.
       *[other] { $count } restano nel cestino: { $reason }.
    }
free-cannot-come-back =
    { $count ->
        [one] { $count } file non ha una copia esatta. Una volta eliminato, non ci sarà alcun modo di ripristinarlo.
       *[other] { $count } file non hanno una copia esatta. Una volta eliminati, non ci sarà alcun modo di ripristinarli.
    }

help-free = Elimina definitivamente ciò che Twinfold ha spostato nel cestino, per recuperare spazio
help-free-run = Il suo numero in `twinfold history`; se omesso, tutte le operazioni
help-free-without-copy = Elimina anche copie simili, archivi, cache e file di servizio, che poi non si potranno ripristinare. --yes non lo implica
help-history-search = Elenca i file di tutte le operazioni il cui nome contiene queste parole
cli-to-free = Per liberare subito lo spazio: twinfold free { $run }
cli-free-question = Eliminare { $count } file ({ $size }) dal cestino?
cli-free-awaits-consent =
    { $count ->
        [one] { $count } file non ha una copia esatta e resta nel cestino. Per perderlo per sempre, aggiungi --also-without-copy.
       *[other] { $count } file non hanno una copia esatta e restano nel cestino. Per perderli per sempre, aggiungi --also-without-copy.
    }
search-finds-nothing = Nessun file nella cronologia ha «{ $name }» nel nome.

ending-free-now = Libera subito { $size }
ending-free-hint = Ogni copia viene confrontata ancora una volta con quella che conservi, poi eliminata dal cestino. Si potrà ancora ripristinare.
ending-for-good = Elimina definitivamente…
ending-without-copy =
    { $count ->
        [one] { $count } file ({ $size }) resta nel cestino, perché non ha una copia esatta.
       *[other] { $count } file ({ $size }) restano nel cestino, perché non hanno una copia esatta.
    }
ending-copied-to = Copiato in { $folder }
ending-saved-in = Salvato in { $folder }
ending-moved-to = Spostato in { $folder }
ending-show = Mostra
ending-show-folder = Mostra { $folder }
for-good-title = Eliminare definitivamente { $count } file ({ $size })?
for-good-delete = Elimina definitivamente { $count } file
for-good-keep = Lascia nel cestino
for-good-copies-too =
    { $count ->
        [one] Viene liberato anche lo spazio di { $count } copia esatta.
       *[other] Viene liberato anche lo spazio di { $count } copie esatte.
    }

history-search = Cerca un file per nome
history-search-advice = Prova con una parte del nome. Per cercare per cartella, aggiungi una barra: Scaricati/
history-search-has-more = Questi sono gli ultimi { $count }. Scrivi una parte più lunga del nome per vederne altri.
history-earlier-runs = Mostra le operazioni precedenti
history-whole-trash =
    { $count ->
        [one] { $count } file ({ $size }) è ancora nel cestino
       *[other] { $count } file ({ $size }) sono ancora nel cestino
    }
history-in-trash = Ancora nel cestino: { $count } file ({ $size })
history-count-without-copy = { $count } senza copia
history-count-staying =
    { $count ->
        [one] { $count } modificato o irraggiungibile
       *[other] { $count } modificati o irraggiungibili
    }
history-count-freed =
    { $count ->
        [one] { $count } liberato
       *[other] { $count } liberati
    }
history-count-gone =
    { $count ->
        [one] { $count } perso per sempre
       *[other] { $count } persi per sempre
    }
history-gone-for-good = Perso per sempre
history-free-run = Libera { $size } dell’operazione { $run }
history-for-good-run = Elimina definitivamente file dell’operazione { $run }…
history-take-out = Rimuovi
history-take-out-run = Rimuovi ciò che l’operazione { $run } ha importato
history-take-out-file = Rimuovi il file aggiunto { $path }
history-taken-out = Rimosso
history-count-taken-out =
    { $count ->
        [one] { $count } rimosso
       *[other] { $count } rimossi
    }
history-not-taken-out = Resta: { $reason }
