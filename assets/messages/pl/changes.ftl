skip-gone = pliku już nie ma
skip-changed = plik się zmienił
skip-keeper-gone = zachowywanej kopii już nie ma
skip-keeper-changed = zachowywana kopia się zmieniła
skip-differs = plik nie jest już taki sam jak zachowywana kopia
skip-same-file = to właśnie zachowywany plik, tylko pod inną ścieżką
skip-other-volume = zachowywana kopia jest na innym woluminie
skip-link-limit = zachowywana kopia nie może mieć więcej dowiązań
skip-own-fork = plik ma gałąź zasobów lub strumień alternatywny, których nie ma zachowywana kopia
skip-large-fork = plik ma gałąź zasobów lub strumień alternatywny o rozmiarze ponad 16 MiB
skip-in-use = inny program otworzył ten plik do zapisu
skip-keeper-in-use = inny program otworzył zachowywaną kopię do zapisu
skip-locked = plik lub zachowywana kopia ma blokadę
skip-part-of-database = to część bazy danych z dziennikiem, a te można usunąć tylko razem
skip-foreign-trash = kosz na tym dysku należy do kogoś innego
skip-does-not-fit = plik by się tam nie zmieścił
skip-unfit-name = taka nazwa jest tam niedozwolona
skip-read-only-folder = w folderze tego pliku nie można nic zmieniać
skip-occupied = to miejsce zajmuje inny plik
skip-no-source = nie ma dostępnej kopii o dokładnie tej samej zawartości
skip-damaged-record = wpis w historii jest uszkodzony
skip-bad-copy = odczytana kopia różni się od tego, co zapisano
skip-not-removed = system plików zgłosił powodzenie, ale plik nadal istnieje
skip-not-empty = folder nie jest pusty
skip-saving-failed = nie udało się zapisać pliku, który istnieje tylko tutaj
skip-stopped = operację wcześniej zatrzymano
skip-interrupted = operacja została przerwana
skip-absent = nie znaleziono { $path }
skip-drive-away = dysk zawierający { $path } nie jest podłączony
skip-out-of-reach = plik jest w { $path }, dokąd Twinfold nie ma dostępu
skip-edited-at = plik od tego czasu edytowano, więc zostaje w { $path }
skip-moved-later = po późniejszej operacji plik jest w { $path }; najpierw cofnij tamtą operację
skip-no-trash = nie można przenieść do kosza: { $cause }
skip-no-vault = nie udało się umieścić w sejfie: { $cause }
skip-would-change-owner = dowiązanie zmieniłoby właściciela pliku
skip-would-change-permissions = dowiązanie zmieniłoby uprawnienia pliku
skip-would-change-extended-attributes = dowiązanie zmieniłoby atrybuty rozszerzone pliku
skip-would-change-hard-links = dowiązanie zmieniłoby dowiązania twarde pliku
skip-would-change-date = dowiązanie zmieniłoby datę pliku
skip-drive-lacks-hard-links = ten dysk nie obsługuje dowiązań twardych
skip-drive-lacks-symlinks = ten dysk nie obsługuje dowiązań symbolicznych
skip-drive-lacks-clones = ten dysk nie obsługuje klonów
skip-drive-lacks-trash = ten dysk nie ma kosza
skip-drive-lacks-special-files = ten dysk nie obsługuje potoków ani gniazd
skip-drive-lacks-encryption = ten dysk nie obsługuje szyfrowania

remark-back-without = przywrócony bez części dawnych właściwości ({ $aspects })
remark-back-edited = przywrócony ze zmianami wprowadzonymi w koszu
remark-in-hidden-trash = w folderze { $folder }
aspect-list = { $earlier } i { $last }
aspect-owner = właściciel
aspect-permissions = uprawnienia
aspect-extended-attributes = atrybuty rozszerzone
aspect-hard-links = dowiązania twarde
aspect-date = data

question-trash =
    { $count ->
        [one] Przenieść { $count } kopię do kosza?
        [few] Przenieść { $count } kopie do kosza?
       *[many] Przenieść { $count } kopii do kosza?
    }
question-delete =
    { $count ->
        [one] Trwale usunąć { $count } kopię?
        [few] Trwale usunąć { $count } kopie?
       *[many] Trwale usunąć { $count } kopii?
    }
question-hardlink =
    { $count ->
        [one] Zastąpić { $count } kopię dowiązaniem twardym?
        [few] Zastąpić { $count } kopie dowiązaniami twardymi?
       *[many] Zastąpić { $count } kopii dowiązaniami twardymi?
    }
question-reflink =
    { $count ->
        [one] Zastąpić { $count } kopię klonem?
        [few] Zastąpić { $count } kopie klonami?
       *[many] Zastąpić { $count } kopii klonami?
    }
question-symlink =
    { $count ->
        [one] Zastąpić { $count } kopię dowiązaniem symbolicznym?
        [few] Zastąpić { $count } kopie dowiązaniami symbolicznymi?
       *[many] Zastąpić { $count } kopii dowiązaniami symbolicznymi?
    }
question-move =
    { $count ->
        [one] Przenieść { $count } kopię do innego folderu?
        [few] Przenieść { $count } kopie do innego folderu?
       *[many] Przenieść { $count } kopii do innego folderu?
    }

deed-trash =
    { $count ->
        [one] Przeniesiono { $count } plik do kosza
        [few] Przeniesiono { $count } pliki do kosza
       *[many] Przeniesiono { $count } plików do kosza
    }
deed-delete =
    { $count ->
        [one] Trwale usunięto { $count } plik
        [few] Trwale usunięto { $count } pliki
       *[many] Trwale usunięto { $count } plików
    }
deed-hardlink =
    { $count ->
        [one] Zastąpiono { $count } plik dowiązaniem twardym
        [few] Zastąpiono { $count } pliki dowiązaniami twardymi
       *[many] Zastąpiono { $count } plików dowiązaniami twardymi
    }
deed-reflink =
    { $count ->
        [one] Zastąpiono { $count } plik klonem
        [few] Zastąpiono { $count } pliki klonami
       *[many] Zastąpiono { $count } plików klonami
    }
deed-symlink =
    { $count ->
        [one] Zastąpiono { $count } plik dowiązaniem symbolicznym
        [few] Zastąpiono { $count } pliki dowiązaniami symbolicznymi
       *[many] Zastąpiono { $count } plików dowiązaniami symbolicznymi
    }
deed-move =
    { $count ->
        [one] Przeniesiono { $count } plik do innego folderu
        [few] Przeniesiono { $count } pliki do innego folderu
       *[many] Przeniesiono { $count } plików do innego folderu
    }
deed-import =
    { $count ->
        [one] Zgrano { $count } plik
        [few] Zgrano { $count } pliki
       *[many] Zgrano { $count } plików
    }
deed-save =
    { $count ->
        [one] Zapisano { $count } plik
        [few] Zapisano { $count } pliki
       *[many] Zapisano { $count } plików
    }
deed-remove-folder =
    { $count ->
        [one] Usunięto { $count } folder
        [few] Usunięto { $count } foldery
       *[many] Usunięto { $count } folderów
    }
deed-make-folder =
    { $count ->
        [one] Utworzono { $count } folder
        [few] Utworzono { $count } foldery
       *[many] Utworzono { $count } folderów
    }
file-action-trash = do kosza
file-action-delete = usuń trwale
file-action-hardlink = dowiązanie twarde
file-action-reflink = klon
file-action-symlink = dowiązanie symboliczne
file-action-move = przenieś
file-action-import = importuj
file-action-save = zapisz
file-action-save-notes = zapisz opisy
file-action-remove-folder = usuń folder
file-action-make-folder = utwórz folder

stage-listing = Wyszukiwanie plików
stage-comparing = Porównywanie zawartości
stage-hashing = Odczytywanie plików
stage-looking = Szukanie podobnych kopii
stage-waiting = Oczekiwanie, aż inny Twinfold skończy pracę
stage-changing = Sprawdzanie i zmienianie plików
stage-undoing = Przywracanie plików

run-recovered =
    { $steps ->
        [one] Operacja { $run } została przerwana. Twinfold sprawdził { $steps } niedokończony krok i zrobił porządek; operację można cofnąć.
        [few] Operacja { $run } została przerwana. Twinfold sprawdził { $steps } niedokończone kroki i zrobił porządek; operację można cofnąć.
       *[many] Operacja { $run } została przerwana. Twinfold sprawdził { $steps } niedokończonych kroków i zrobił porządek; operację można cofnąć.
    }
run-not-recorded = Nie udało się zapisać wyników; zostaną zapisane przy następnym uruchomieniu: { $cause }
run-kept-by-litter =
    { $folders ->
        [one] Pozostawiono { $folders } folder z samymi miniaturami i ustawieniami widoku, np. { $example }: { $cause }.
        [few] Pozostawiono { $folders } foldery z samymi miniaturami i ustawieniami widoku, np. { $example }: { $cause }.
       *[many] Pozostawiono { $folders } folderów z samymi miniaturami i ustawieniami widoku, np. { $example }: { $cause }.
    }
run-hidden-trash = Część trafiła do folderu { $folder }, którego systemowy kosz może nie pokazywać ani nie opróżniać.
run-folder-not-as-before = Folder { $folder } przywrócono bez dawnej daty lub uprawnień: { $cause }.
run-edited-copy = Plik { $path } edytowano po operacji, więc tam zostaje. Plik w dawnym miejscu nie ma tych zmian.
run-edited-links =
    { $files ->
        [one] Od tego czasu edytowano { $files } dowiązany plik. Każda zmiana pozostaje w zachowywanej kopii, np. { $example }.
        [few] Od tego czasu edytowano { $files } dowiązane pliki. Każda zmiana pozostaje w zachowywanej kopii, np. { $example }.
       *[many] Od tego czasu edytowano { $files } dowiązanych plików. Każda zmiana pozostaje w zachowywanej kopii, np. { $example }.
    }
run-files-not-as-before =
    { $files ->
        [one] { $files } plik różni się nieco od dawnego stanu; { $example } jest { $remark }. Pełna lista jest w historii.
        [few] { $files } pliki różnią się nieco od dawnego stanu; { $example } jest { $remark }. Pełna lista jest w historii.
       *[many] { $files } plików różni się nieco od dawnego stanu; { $example } jest { $remark }. Pełna lista jest w historii.
    }

misfit-fixed-source = nie można opróżnić folderu { $folder }: { $cause }. Zezwól na zapis w nim lub poproś o to właściciela; niczego nie zmieniono
misfit-fixed-target = w folderze { $folder } nie można niczego umieścić: { $cause }. Wybierz inny folder; niczego nie zmieniono
misfit-no-room = pliki wymagają { $needed } w folderze { $folder }, a wolne miejsce to { $free }. Zwolnij miejsce lub wybierz inny dysk; niczego nie zmieniono
misfit-too-many = liczba plików i folderów, które mają trafić do { $folder }, to { $needed }, a dysk przyjmie jeszcze tylko { $free }. Zwolnij miejsce lub wybierz inny dysk; niczego nie zmieniono
misfit-too-large = plik { $file } ma { $size }, czyli za dużo jak na jeden plik na tamtym dysku. Wybierz inny dysk; niczego nie zmieniono
misfit-symlink = { $path } to dowiązanie symboliczne, a tamten dysk ich nie obsługuje. Wybierz inny dysk lub usuń dowiązanie; niczego nie zmieniono
misfit-device = { $path } to urządzenie, którego nie da się ani zapisać, ani odtworzyć. Najpierw przenieś je poza ten folder; niczego nie zmieniono
misfit-name = nazwa { $path } jest niedozwolona na tamtym dysku. Wybierz inną nazwę lub inny dysk; niczego nie zmieniono
misfit-fixed-name = { $path } nie może mieć tam tej nazwy, a inna uszkodziłaby repozytorium, pakiet lub bazę danych. Wybierz inny dysk lub pusty folder; niczego nie zmieniono
misfit-taken = folder { $path } nie jest pusty, więc nie można w nim zapisać repozytorium, pakietu ani bazy danych. Wybierz nowy folder; niczego nie zmieniono
misfit-would-not-last = { $path } leży w koszu, w sejfie lub w danych programu Twinfold, gdzie pliki by nie przetrwały; niczego nie zmieniono
misfit-vault-would-go = { $path } leży w folderze, który ma zostać usunięty; niczego nie zmieniono
obstacle-trash-is-full = { $cause }; niczego nie zmieniono. Opróżnij kosz lub usuwaj mniej plików naraz
obstacle-fixed-folder = nie można zmienić folderu { $folder }
undo-no-room = przywrócenie wymaga { $needed } na woluminie z folderem { $folder }, a wolne miejsce to { $free }; niczego nie zmieniono. Zwolnij miejsce lub przywróć pojedyncze pliki
undo-nothing-for-path = dla tej ścieżki nie ma nic do cofnięcia
undo-nothing = nie ma nic do cofnięcia
undo-nothing-for-path-in-run = dla tej ścieżki nie ma nic do cofnięcia w operacji { $run }
undo-nothing-in-run = w operacji { $run } nie ma nic do cofnięcia

blob-damaged = obiekt jest uszkodzony
blob-damaged-from = obiekt jest uszkodzony; był to plik { $origin }
blob-missing = brak obiektu
blob-missing-from = brak obiektu; był to plik { $origin }
