help-import = Copia le novità da una scheda o un’unità, che viene solo letta
help-import-to = La cartella in cui copiare i nuovi file
help-import-within = Un’altra posizione i cui file contano come già presenti (ripetibile)
help-import-by-date = Ordina foto e video per data di scatto, come 2024/2024-05-17
file-comes-from = da { $source }
skip-unplugged = la sua scheda o unità non è più collegata
skip-only-copy = potrebbe essere l’unica copia, perché la scheda o l’unità di origine è scollegata o non lo contiene più
import-inside = { $folder } metterebbe i file proprio nella cartella da cui vengono copiati; scegline un’altra
import-question =
    { $count ->
        [one] Copiare { $count } nuovo file ({ $size }) in { $folder }?
       *[other] Copiare { $count } nuovi file ({ $size }) in { $folder }?
    }
import-here =
    { $count ->
        [one] { $count } file ({ $size }) è già qui.
       *[other] { $count } file ({ $size }) sono già qui.
    }
import-repeated =
    { $count ->
        [one] { $count } file è uguale a un altro e non viene copiato due volte.
       *[other] { $count } file sono uguali ad altri e non vengono copiati due volte.
    }
import-left-out = Il suo cestino e i file di servizio del sistema vengono tralasciati.
import-complete-card = Tutto il contenuto di questa scheda è ora su questo computer.
import-complete = Tutto il contenuto di { $source } è ora su questo computer.
import-complete-on-drive = Tutto il contenuto di { $source } è ora su { $drive }.
import-incomplete =
    { $count ->
        [one] { $count } file o cartella di { $source } non è stato copiato. Non cancellare ancora il supporto.
       *[other] { $count } file o cartelle di { $source } non sono stati copiati. Non cancellare ancora il supporto.
    }
import-taken-back =
    { $count ->
        [one] { $count } file importato è stato rimosso.
       *[other] { $count } file importati sono stati rimossi.
    }
import-not-taken-back =
    { $count ->
        [one] { $count } resta: { $reason }.
       *[other] { $count } restano: { $reason }.
    }
import-undo-question =
    { $count ->
        [one] Rimuovere il file importato dall’operazione { $run }?
       *[other] Rimuovere { $count } file importati dall’operazione { $run }?
    }

import-title = Importa da scheda o unità
import-explanation = Viene copiato solo ciò che non è ancora su questo computer. Sulla scheda o sull’unità non si modifica nulla.
import-no-drives = Nessuna scheda o unità è collegata.
import-look-again = Cerca di nuovo
import-drop = Oppure trascina qui una cartella, ad esempio di un telefono
import-source-field = Cartella da importare
import-source-hint = Digita una cartella
import-look = Cerca le novità
import-looking = Ricerca delle novità su { $source }…
import-only-read = Gli originali restano come sono.
import-folder-name = Da { $source }
import-target-field = Copia in
import-choose-target = Scegli la cartella in cui copiare
import-by-date = Ordina per data di scatto
import-back = Cambia origine
import-open = Apri { $name }
import-headline =
    { $count ->
        [one] { $count } nuovo file su { $source } ({ $size })
       *[other] { $count } nuovi file su { $source } ({ $size })
    }
import-unreadable =
    { $count ->
        [one] { $count } file o cartella non si può verificare e non sarà copiato.
       *[other] { $count } file o cartelle non si possono verificare e non saranno copiati.
    }
import-run = Importa { $count } file
import-copied-to = Ciò che è stato copiato è in { $folder }.
import-show = Mostra la cartella
import-try-again = Riprova con il resto
import-done = Fatto
import-another = Importa altro

drive-this-computer = Questo computer
drive-free = { $size } liberi
drive-capacity = su { $size }
drive-bring-in = Importa da { $drive }
start-free = Libera spazio
start-free-detail = Trova nella cartella home le copie di cui puoi fare a meno.
start-check-detail = Prima di rimuovere una vecchia cartella, vedi cosa esiste solo lì.
start-import-detail = Copia solo le foto e i file che non hai ancora.
start-merge-detail = Riunisci due cartelle in parte uguali, senza perdere nulla.
start-last-scan = Ultima scansione: { $date }
start-see-new = Vedi le novità
start-go-on = Riprendi la revisione
start-other-folders = Analizza altre cartelle

drives-drop = Trascina qui un file o una cartella
drives-drop-file = Un file: ce l’ho già, anche con un altro nome?
drives-drop-folder = Una cartella: cosa non è nel mio backup?
drives-ask-field = File o cartella da cercare
drives-ask-hint = Oppure digita un file, una cartella o un’impronta
drives-ask = Cerca
drives-choose-file = Scegli un file…
drives-choose-folder = Scegli una cartella…
drives-plugged-in = Collegata
drives-away = Non collegata
drives-unrecorded = Non ancora catalogata
drives-record-named = Cataloga { $name }
drives-bring-in = Importa le novità
drives-tools = Cataloga una cartella, importa un catalogo, scrivi i checksum
drives-record-title = Cataloga una cartella
drives-record-explanation = Una condivisione, o un’unità che non compare qui sopra.
drives-import-title = Importa un catalogo
drives-import-explanation = Un catalogo esportato su un altro computer.
answer-show = Mostra
answer-show-named = Mostra { $path }
answer-copy-to = Copia ciò che manca su { $drive }…
answer-plug-in = Collega { $drive } per copiarli lì.
