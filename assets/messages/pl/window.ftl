window-cannot-open = nie udało się otworzyć okna: { $cause }. `twinfold scan FOLDER` go nie potrzebuje
window-menu = Menu
window-name = Twinfold
window-progress = Postęp
window-choice = { $name }: { $choice }
tab-start = Start
tab-overview = Podsumowanie
tab-files = Wszystkie pliki
tab-near = Podobne
tab-drives = Dyski
tab-history = Historia
theme-system = Motyw: systemowy
theme-light = Motyw: jasny
theme-dark = Motyw: ciemny
banner-dismiss = Zamknij
banner-undo = Cofnij
banner-details = Co się nie udało
button-show-which = Pokaż które
button-stop = Zatrzymaj
button-cancel = Anuluj
button-close = Zamknij
button-untick-all = Odznacz wszystko
button-remove-copies =
    { $count ->
        [one] Usuń { $count } kopię…
        [few] Usuń { $count } kopie…
       *[many] Usuń { $count } kopii…
    }
button-open = Otwórz
button-show-in-folder = Pokaż w folderze
button-copy-path = Kopiuj ścieżkę
list-other-folders =
    { $count ->
        [one] { $count } inny folder
        [few] { $count } inne foldery
       *[many] { $count } innych folderów
    }
list-folder-holds =
    { $count ->
        [one] { $count } plik, { $size }
        [few] { $count } pliki, { $size }
       *[many] { $count } plików, { $size }
    }
picture-dimensions = { $width } × { $height }

hold-lost = Gdzie jest chroniony folder { $folder }?
hold-lost-detail = Mógł zostać przeniesiony, zastąpiony lub usunięty. Dopóki nie odpowiesz, nic na jego dysku nie zostanie zmienione.
hold-lost-others =
    { $count ->
        [one] Nie można też znaleźć { $count } innego folderu.
        [few] Nie można też znaleźć { $count } innych folderów.
       *[many] Nie można też znaleźć { $count } innych folderów.
    }
hold-lost-field = Gdzie jest teraz
hold-lost-protect = Chroń go tam
hold-lost-find = Znajdź…
hold-lost-release = Przestań chronić
hold-settings-set-aside = Żadne pliki nie będą zmieniane, dopóki nie przejrzysz starych ustawień
hold-settings-unreadable = Żadne pliki nie będą zmieniane, dopóki nie uda się odczytać ustawień
hold-settings-trouble = Plik { $file } { $trouble }.
hold-settings-remedy = { $remedy } Nadal możesz skanować i przeglądać.
hold-settings-retry = Spróbuj ponownie
hold-settings-show = Pokaż plik

start-title = Znajdź kopie. Odzyskaj miejsce.
start-promise = Skanowanie niczego nie zmienia. Ty decydujesz, co usunąć, i możesz to przywrócić.
start-reopening = Otwieranie ostatniego przeglądu…
start-folder-hint = Wpisz lub upuść folder, np. ~/Obrazy
start-drop-here = Upuść tutaj
start-folder-field = Ścieżka folderu
start-add = Dodaj
start-scan-chosen =
    { $count ->
        [one] Skanuj { $count } folder
        [few] Skanuj { $count } foldery
       *[many] Skanuj { $count } folderów
    }
start-folder-lost = { $folder } (nie można znaleźć)
start-folder-away = { $folder } (dysk odłączony)
start-folder-always = { $folder } (w każdym skanowaniu)
start-take-off = Zdejmij { $folder } z listy
start-protected = Chroniony
start-protect = Chroń { $folder }
start-protect-hint = Nic w nim nie jest nigdy usuwane ani zmieniane
start-recent = Ostatnie skanowania
start-home-folder = Folder domowy
start-scan-again = Skanuj ponownie: { $folders }
options-title = Opcje
options-size = Rozmiar pliku
options-skip = Pomijaj
options-reach = Zasięg
options-digest = Potwierdzanie kopii
options-index = Indeks
options-smallest = Najmniejszy rozmiar
options-smallest-hint = 1 B
options-size-to = do
options-largest = Największy rozmiar
options-largest-hint = dowolny
options-patterns-hint = Jeden wzorzec w wierszu, np. *.iso lub ~/Praca
options-patterns = Wzorce do pominięcia
options-everything = Ukryte foldery, zależności i pakiety
options-one-drive = Tylko jeden dysk
options-remember = Pamiętaj pliki, aby skanować szybciej
options-clear-index = Wyczyść indeks ({ $size })
options-clear-index-name = Wyczyść indeks
options-match-anywhere = Porównuj wszędzie
options-match-across = Tylko między tymi folderami
options-match-within = Tylko wewnątrz każdego

scanning-paused = Wstrzymano. Nic nie jest zmieniane.
scanning-stage = { $stage }. Nic nie jest zmieniane.
scanning-stop = Zatrzymaj i pokaż wyniki
scanning-resume = Wznów
scanning-pause = Wstrzymaj
changing-starting = Rozpoczynanie
changing-promise = To, co już zrobiono, można cofnąć.

overview-looked-at =
    { $count ->
        [one] Twinfold sprawdził { $count } plik.
        [few] Twinfold sprawdził { $count } pliki.
       *[many] Twinfold sprawdził { $count } plików.
    }
overview-adding-up-detail = Znalezione dotąd kopie są w zakładce „Wszystkie pliki”.
overview-adding-up = Podliczanie folderów
overview-no-leftovers = Nie ma zbędnych kopii.
overview-headline = Możesz odzyskać { $size }.
overview-remove-leftovers = Usuń wszystkie zbędne…
overview-see-files = Pokaż wszystkie pliki
overview-leftovers-among =
    { $count ->
        [one] { $count } zbędna kopia zajmuje { $size } (wszystkich plików: { $files }).
        [few] { $count } zbędne kopie zajmują { $size } (wszystkich plików: { $files }).
       *[many] { $count } zbędnych kopii zajmuje { $size } (wszystkich plików: { $files }).
    }
overview-kind = { $kind } { $size }
overview-unchecked-archives =
    { $count ->
        [one] Nie udało się sprawdzić { $count } archiwum
        [few] Nie udało się sprawdzić { $count } archiwów
       *[many] Nie udało się sprawdzić { $count } archiwów
    }
overview-unchecked-title = Pozostawione archiwa
empty-looking = Szukanie kopii
empty-looking-detail = Pojawią się tu zaraz po potwierdzeniu, od największych.
empty-unreadable =
    { $count ->
        [one] Nie udało się odczytać { $count } elementu.
        [few] Nie udało się odczytać { $count } elementów.
       *[many] Nie udało się odczytać { $count } elementów.
    }
empty-none-left = Nie ma już duplikatów
empty-none-found = Nie znaleziono kopii
section-leftovers = Zbędne kopie
section-leftovers-meaning = Kopie, których nikt nie umieścił celowo.
section-your-call = Twoja decyzja
section-your-call-meaning = Stare kopie zapasowe i kopie, które mogą tam być nie bez powodu.
section-near = Podobne kopie
section-near-meaning = Nie są identyczne, ale może nie potrzebujesz obu.
section-left-alone = Pozostawione
section-left-alone-meaning = Te kopie są potrzebne tam, gdzie są.
section-overrules = Twoje ustalenia
section-overrules-meaning = Obowiązują w każdym skanowaniu i w wierszu poleceń.
section-show-fewer = Pokaż mniej
card-button-name = { $label } ({ $about })
card-treat-as = Traktuj jako…
card-two-names = { $first } i { $second }
card-many-names = { $first }, { $second } i jeszcze { $count }
card-review-folder = Przejrzyj folder
card-numbered =
    { $count ->
        [one] { $folder }: { $count } numerowana kopia.
        [few] { $folder }: { $count } numerowane kopie.
       *[many] { $folder }: { $count } numerowanych kopii.
    }
card-copy-names =
    { $count ->
        [one] { $folder }: { $count } plik nazwany jak kopia.
        [few] { $folder }: { $count } pliki nazwane jak kopie.
       *[many] { $folder }: { $count } plików nazwanych jak kopie.
    }
card-left-lying =
    { $count ->
        [one] { $folder }: { $count } porzucona kopia.
        [few] { $folder }: { $count } porzucone kopie.
       *[many] { $folder }: { $count } porzuconych kopii.
    }
card-in-backup =
    { $count ->
        [one] { $folder }: { $count } kopia w kopii zapasowej.
        [few] { $folder }: { $count } kopie w kopii zapasowej.
       *[many] { $folder }: { $count } kopii w kopii zapasowej.
    }
card-unsorted =
    { $count ->
        [one] { $folder }: { $count } nieuporządkowana kopia.
        [few] { $folder }: { $count } nieuporządkowane kopie.
       *[many] { $folder }: { $count } nieuporządkowanych kopii.
    }
card-folder-copy = { $folder }: kopia folderu { $original }.
card-said-leftovers =
    { $count ->
        [one] { $folder }: { $count } zbędna kopia, według Twoich ustaleń.
        [few] { $folder }: { $count } zbędne kopie, według Twoich ustaleń.
       *[many] { $folder }: { $count } zbędnych kopii, według Twoich ustaleń.
    }
card-set-aside =
    { $count ->
        [one] { $count } kopia odłożona przez wcześniejszą operację.
        [few] { $count } kopie odłożone przez wcześniejszą operację.
       *[many] { $count } kopii odłożonych przez wcześniejszą operację.
    }
card-elsewhere =
    { $count ->
        [one] { $count } kopia w innych folderach.
        [few] { $count } kopie w innych folderach.
       *[many] { $count } kopii w innych folderach.
    }
card-backup-verdict = { $folder }: { $verdict }
card-backup-share = { $folder }: { $percent }% (według rozmiaru) istnieje też gdzie indziej.
card-backup-advice = Zapisz to, co jest tylko tam, a resztę usuń
card-whole-copy = Folder { $copy } ma te same pliki co { $original }.
card-whole-copy-advice = To { $thing }, więc w całości znika albo w całości zostaje
card-second-names =
    { $count ->
        [one] Folder { $folder } zawiera { $count } plik pod drugą nazwą.
        [few] Folder { $folder } zawiera { $count } pliki pod drugą nazwą.
       *[many] Folder { $folder } zawiera { $count } plików pod drugą nazwą.
    }
card-pair =
    { $count ->
        [one] Foldery { $first } i { $second } mają { $count } wspólny plik.
        [few] Foldery { $first } i { $second } mają { $count } wspólne pliki.
       *[many] Foldery { $first } i { $second } mają { $count } wspólnych plików.
    }
card-remove-from = Usuń z folderu { $folder }…
card-unpacked-at-home = Archiwum { $archive } jest już rozpakowane w folderze domowym.
card-unpacked = Archiwum { $archive } jest już rozpakowane w folderze { $folder }.
card-unpacked-scattered = Archiwum { $archive } jest już rozpakowane.
card-unpacked-detail =
    { $count ->
        [one] { $archive } zawiera { $count } plik i ten plik tam jest
        [few] { $archive } zawiera { $count } pliki i każdy z nich tam jest
       *[many] { $archive } zawiera { $count } plików i każdy z nich tam jest
    }
card-trash-archive = Archiwum do kosza…
card-needed-amount =
    { $count ->
        [one] { $count } kopia, { $size }
        [few] { $count } kopie, { $size }
       *[many] { $count } kopii, { $size }
    }
card-share-space = Współdziel miejsce…
card-synced = { $folder } to folder synchronizowany: co usuniesz tutaj, zniknie u wszystkich.
card-thing = { $folder } to { $thing }.
card-protected = Folder { $folder } jest chroniony.
card-said-needed = Folder { $folder } jest potrzebny, według Twoich ustaleń.
card-file-stays = { $folder }: { $file } zostaje ({ $reason }).
card-treated-as-leftovers = { $folder }: kopie w nim są traktowane jako zbędne.
card-treated-as-filed = { $folder }: kopie w nim są traktowane jako umieszczone celowo.
card-treated-as-needed = { $folder }: kopie w nim są traktowane jako potrzebne.
card-back-to-automatic = Znów automatycznie

table-mark-leftovers = Zaznacz zbędne kopie
table-redo = Ponów zaznaczenia
table-mark-filed = Też te w 2 miejscach
table-mark-filed-hint = Zaznacza zbędne kopie oraz te umieszczone celowo w dwóch miejscach. Potrzebne kopie zostają.
table-undo = Cofnij zaznaczenia
table-more = Więcej
table-keep-rules = Reguły zachowywania…
table-export = Eksportuj widoczne…
table-collapse-all = Zwiń wszystkie grupy
table-expand-all = Rozwiń wszystkie grupy
table-summary =
    { $count ->
        [one] { $count } grupa, { $spare } do odzyskania
        [few] { $count } grupy, { $spare } do odzyskania
       *[many] { $count } grup, { $spare } do odzyskania
    }
table-summary-ticked =
    { $count ->
        [one] Zaznaczono { $count } kopię, { $size } z { $spare }
        [few] Zaznaczono { $count } kopie, { $size } z { $spare }
       *[many] Zaznaczono { $count } kopii, { $size } z { $spare }
    }
table-left-out = Pominięte: { $skipped }, nieodczytane: { $unreadable }
table-remove = Usuń kopie…
table-nothing-passes = Żadna grupa nie pasuje do filtra
table-name = Kopie
column-size = Rozmiar
column-modified = Zmieniono
column-name = Nazwa
column-sort-by-name = Sortuj według nazwy
column-folder = Folder
column-sort-by-folder = Sortuj według folderu
column-sort-by-size = Sortuj według rozmiaru
column-sort-by-modified = Sortuj według daty zmiany
row-skipped = Pominięto: { $reason }
row-tick = Zaznacz { $path }
row-leftover = Zbędna: { $evidence }
row-filed-twice = W dwóch miejscach
row-filed-twice-because = W dwóch miejscach: { $evidence }
row-protected = Chroniona
row-chosen = Zostaje: Twój wybór
row-needed = Potrzebna: { $evidence }
row-expand = Rozwiń { $name }
row-collapse = Zwiń { $name }
row-nothing-spare = nic do odzyskania
row-spare = { $size } do odzyskania
row-ticked = zaznaczone: { $count }
row-kept = Zostaje: { $reason }
row-hard-link = Dowiązanie twarde
row-locked = Nie można zaznaczyć: { $reason }
row-last-copy = Ostatnia kopia zawsze zostaje
filter-title = Filtry
filter-search = Szukaj nazw i folderów
filter-showing =
    { $count ->
        [one] Widać { $shown } z { $count } grupy.
        [few] Widać { $shown } z { $count } grup.
       *[many] Widać { $shown } z { $count } grup.
    }
filter-clear = Wyczyść filtr
filter-kind = Rodzaj
filter-size = Rozmiar
filter-date = Data
filter-folder = Folder
filter-ticks = Zaznaczenia
filter-any-kind = Każdy rodzaj
filter-any-size = Każdy rozmiar
filter-least-size = Od { $size }
filter-any-date = Każda data
filter-last-month = Z ostatnich 30 dni
filter-last-year = Z ostatniego roku
filter-over-a-year = Starsze niż rok
filter-over-five-years = Starsze niż 5 lat
filter-any-folder = Każdy folder
filter-any-ticks = Zaznaczone i nie
filter-with-ticks = Z zaznaczeniami
filter-without-ticks = Bez zaznaczeń
preview-close = Zamknij podgląd
preview-verdict = Ta kopia
preview-path = Ścieżka
preview-picture = Obraz
preview-failed = Brak podglądu: { $reason }
preview-none = Brak podglądu

menu-show-intentional =
    { $count ->
        [one] Pokaż znów { $count } celową grupę
        [few] Pokaż znów { $count } celowe grupy
       *[many] Pokaż znów { $count } celowych grup
    }
menu-mark-elsewhere = Zachowaj wszystko tutaj, zaznacz kopie gdzie indziej
menu-mark-here = Zaznacz tutaj wszystko, co ma kopię
menu-only-folder = Pokaż tylko ten folder
menu-remove-elsewhere = Zachowaj wszystko tutaj, usuń kopie gdzie indziej…
menu-check-folder = Czy mogę usunąć ten folder?
menu-release = Przestań chronić ten folder
menu-protect = Chroń ten folder
menu-judge-automatically = Oceniaj kopie w nim automatycznie
menu-treat-as-leftovers = Traktuj kopie w nim jako zbędne
menu-treat-as-filed = Traktuj kopie w nim jako umieszczone celowo
menu-treat-as-needed = Traktuj kopie w nim jako potrzebne
menu-intentional = Te kopie są celowe
menu-keep-only = Zachowaj ten plik, zaznacz jego kopie
menu-tick-selected = Zaznacz wybrane wiersze
menu-untick-selected = Odznacz wybrane wiersze
menu-folder = Folder { $name }

confirm-near-warning = Usuwane pliki nie mają identycznych kopii. Gdy zostaną stamtąd trwale usunięte, nie da się ich odtworzyć przez cofnięcie operacji.
confirm-near-check = Plik zostanie przeniesiony tylko wtedy, gdy nie zmienił się ani on, ani to, co zostaje zamiast niego.
confirm-share =
    { $count ->
        [one] Współdzielić miejsce zajmowane przez { $count } kopię ({ $size })?
        [few] Współdzielić miejsce zajmowane przez { $count } kopie ({ $size })?
       *[many] Współdzielić miejsce zajmowane przez { $count } kopii ({ $size })?
    }
confirm-share-detail = Każdy plik zostaje tam, gdzie jest, i działa jak dotąd.
confirm-copies-check = Każda zostanie najpierw ponownie porównana z zachowywaną kopią.
confirm-copies-delete =
    { $count ->
        [one] Trwale usunąć { $count } kopię ({ $size })?
        [few] Trwale usunąć { $count } kopie ({ $size })?
       *[many] Trwale usunąć { $count } kopii ({ $size })?
    }
confirm-copies-clone =
    { $count ->
        [one] Zastąpić { $count } kopię ({ $size }) klonem?
        [few] Zastąpić { $count } kopie ({ $size }) klonami?
       *[many] Zastąpić { $count } kopii ({ $size }) klonami?
    }
confirm-copies-hard-link =
    { $count ->
        [one] Zastąpić { $count } kopię ({ $size }) dowiązaniem twardym?
        [few] Zastąpić { $count } kopie ({ $size }) dowiązaniami twardymi?
       *[many] Zastąpić { $count } kopii ({ $size }) dowiązaniami twardymi?
    }
confirm-copies-symlink =
    { $count ->
        [one] Zastąpić { $count } kopię ({ $size }) dowiązaniem symbolicznym?
        [few] Zastąpić { $count } kopie ({ $size }) dowiązaniami symbolicznymi?
       *[many] Zastąpić { $count } kopii ({ $size }) dowiązaniami symbolicznymi?
    }
confirm-copies-move =
    { $count ->
        [one] Przenieść { $count } kopię ({ $size }) do innego folderu?
        [few] Przenieść { $count } kopie ({ $size }) do innego folderu?
       *[many] Przenieść { $count } kopii ({ $size }) do innego folderu?
    }
confirm-copies-trash =
    { $count ->
        [one] Przenieść { $count } kopię ({ $size }) do kosza?
        [few] Przenieść { $count } kopie ({ $size }) do kosza?
       *[many] Przenieść { $count } kopii ({ $size }) do kosza?
    }
confirm-photos-move =
    { $count ->
        [one] Przenieść { $count } zdjęcie ({ $size }) do innego folderu?
        [few] Przenieść { $count } zdjęcia ({ $size }) do innego folderu?
       *[many] Przenieść { $count } zdjęć ({ $size }) do innego folderu?
    }
confirm-photos-trash =
    { $count ->
        [one] Przenieść { $count } zdjęcie ({ $size }) do kosza?
        [few] Przenieść { $count } zdjęcia ({ $size }) do kosza?
       *[many] Przenieść { $count } zdjęć ({ $size }) do kosza?
    }
confirm-archives-move =
    { $count ->
        [one] Przenieść { $count } archiwum ({ $size }) do innego folderu?
        [few] Przenieść { $count } archiwa ({ $size }) do innego folderu?
       *[many] Przenieść { $count } archiwów ({ $size }) do innego folderu?
    }
confirm-archives-trash =
    { $count ->
        [one] Przenieść { $count } archiwum ({ $size }) do kosza?
        [few] Przenieść { $count } archiwa ({ $size }) do kosza?
       *[many] Przenieść { $count } archiwów ({ $size }) do kosza?
    }
confirm-retire = Usunąć folder { $folder }?
confirm-save-and-retire =
    { $count ->
        [one] Zapisać { $count } plik i usunąć folder { $folder }?
        [few] Zapisać { $count } pliki i usunąć folder { $folder }?
       *[many] Zapisać { $count } plików i usunąć folder { $folder }?
    }
confirm-save-detail = To, co istnieje tylko tam, zostanie przeniesione z zachowaniem układu do tego folderu:
confirm-save-field = Folder, w którym je zapisać
confirm-retire-check =
    { $count ->
        [one] Pozostała { $count } kopia ({ $size }) zostanie najpierw ponownie porównana z zachowywaną kopią.
        [few] Każda z pozostałych { $count } kopii ({ $size }) zostanie najpierw ponownie porównana z zachowywaną kopią.
       *[many] Każda z pozostałych { $count } kopii ({ $size }) zostanie najpierw ponownie porównana z zachowywaną kopią.
    }
confirm-choose-trash = Przenieś do kosza
confirm-trash-meaning = Czekają tam, dopóki go nie opróżnisz.
confirm-choose-delete = Usuń trwale
confirm-delete-meaning = Od razu zwalnia miejsce. Cofnięcie wymaga zachowywanej kopii.
confirm-choose-clone = Zastąp klonami
confirm-clone-meaning = Zalecane zamiast dowiązań: zmiany pozostają osobne.
confirm-choose-hard-link = Zastąp dowiązaniami twardymi
confirm-hard-link-meaning = Każda nazwa zostaje. Edycja jednego pliku zmieni wszystkie.
confirm-choose-symlink = Zastąp dowiązaniami symbolicznymi
confirm-symlink-meaning = Przestaną działać po przeniesieniu zachowywanej kopii.
confirm-choose-move = Przenieś do folderu
confirm-move-meaning = Każdy plik zachowa swoją ścieżkę wewnątrz tego folderu.
confirm-move-field = Folder, do którego je przenieść
confirm-absolute-links = Użyj w dowiązaniach ścieżek bezwzględnych
confirm-remove-emptied = Usuń też foldery, które przez to staną się puste
confirm-use-vault = Najpierw umieść po jednej kopii w sejfie
confirm-choose-target = Wybierz…
confirm-needed =
    { $count ->
        [one] { $count } zaznaczona kopia jest potrzebna: { $name } ({ $reason }). To, co od niej zależy, może przestać działać.
        [few] { $count } zaznaczone kopie są potrzebne, np. { $name } ({ $reason }). To, co od nich zależy, może przestać działać.
       *[many] { $count } zaznaczonych kopii jest potrzebnych, np. { $name } ({ $reason }). To, co od nich zależy, może przestać działać.
    }
confirm-needed-title = Te kopie są potrzebne tam, gdzie są
confirm-hidden =
    { $count ->
        [one] Obejmuje to { $count } zaznaczoną kopię ukrytą przez filtr.
        [few] Obejmuje to { $count } zaznaczone kopie ukryte przez filtr.
       *[many] Obejmuje to { $count } zaznaczonych kopii ukrytych przez filtr.
    }
confirm-skipped =
    { $count ->
        [one] { $count } plik zostanie pominięty: { $reason }.
        [few] { $count } pliki zostaną pominięte: { $reason }.
       *[many] { $count } plików zostanie pominiętych: { $reason }.
    }
confirm-skipped-variously =
    { $count ->
        [one] { $count } plik zostanie pominięty: { $reason }; są też inne powody.
        [few] { $count } pliki zostaną pominięte: { $reason }; są też inne powody.
       *[many] { $count } plików zostanie pominiętych: { $reason }; są też inne powody.
    }
confirm-skipped-title = Te pliki zostaną pominięte
confirm-run-delete = Usuń trwale
confirm-run-retire = Usuń folder
confirm-run-trash = Przenieś do kosza
confirm-run-move = Przenieś
confirm-run-replace = Zastąp

check-title = Czy mogę usunąć folder?
check-explanation = Twinfold sprawdza, czy każdy plik w nim, także ukryty, istnieje gdzie indziej, pod dowolną nazwą.
check-field = Folder do sprawdzenia
check-hint = Wpisz lub upuść folder, np. ~/Stary laptop
check-start = Sprawdź
check-choose = Wybierz folder…
check-running = Sprawdzanie wszystkiego w folderze { $folder }
check-progress = Nic nie jest zmieniane. { $stage }: { $progress }
check-remove = Usuń folder…
check-save-and-remove =
    { $count ->
        [one] Zapisz { $count } plik i usuń folder…
        [few] Zapisz { $count } pliki i usuń folder…
       *[many] Zapisz { $count } plików i usuń folder…
    }
check-leave = Zostaw
check-home-folder = Twój folder domowy
check-scope =
    { $count ->
        [one] Folder { $folder } zawiera { $count } plik ({ $size }), licząc ukryte i puste. Zakres porównania: { $others }.
        [few] Folder { $folder } zawiera { $count } pliki ({ $size }), licząc ukryte i puste. Zakres porównania: { $others }.
       *[many] Folder { $folder } zawiera { $count } plików ({ $size }), licząc ukryte i puste. Zakres porównania: { $others }.
    }
check-places = Gdzie są jego pliki
check-places-of-rest = Gdzie są pozostałe
check-as-plain-files = Nic od niego nie zależy: sprawdź jak zwykłe pliki
check-saved-with-others = ma kopię, ale tworzy całość z plikami bez kopii
check-open-file = Otwórz { $name }

compare-title = Obok siebie
compare-zoom-out = Pomniejsz
compare-zoom-in = Powiększ
compare-fit = Dopasuj
compare-zoom = Powiększenie { $percent }%
compare-help = Przewijaj, aby powiększać; przesuwaj myszą lub strzałkami.
compare-loading = Wczytywanie…

drives-choose = Wybierz: { $field }
drives-explanation = Spisz dysk raz i pytaj o niego, gdy jest odłączony.
drives-all-catalogues = Ze wszystkimi spisami
drives-backup = Kopia zapasowa
drives-checksums-title = Sumy kontrolne
drives-checksums-explanation = Zapisuje w folderze domowym listę dla sha256sum -c i podobnych.
drives-checksums-field = Folder do obliczenia sum
drives-checksums-hint = Folder lub plik
drives-checksums-write = Zapisz
drives-checksum = Suma kontrolna
drives-record-field = Dysk do spisania
drives-record-hint = Dysk lub folder
drives-record = Spisz
drives-import-field = Spis do zaimportowania
drives-import-hint = Wyeksportowany spis lub filtr
drives-import = Importuj
drives-more = Więcej: { $name }
drives-refresh = Odśwież
drives-refresh-named = Odśwież { $name }
drives-export = Eksportuj do folderu domowego
drives-export-filter = Eksportuj jako filtr, bez nazw
drives-forget = Zapomnij ten spis…
drives-forget-yes = Zapomnij
drives-forget-no = Zachowaj
answer-prune = Usuń trwale
answer-filter = { $filter }: { $answer }
answer-not-checked = Nie sprawdzono: { $reason }
answer-nothing-to-prune = W sejfie nie ma nic tak starego.
answer-prune-question =
    { $count ->
        [one] Trwale usunąć z sejfu { $count } obiekt ({ $size })?
        [few] Trwale usunąć z sejfu { $count } obiekty ({ $size })?
       *[many] Trwale usunąć z sejfu { $count } obiektów ({ $size })?
    }

history-empty-detail = Każda operacja pojawi się tutaj i będzie można ją cofnąć.
history-empty = Jeszcze niczego nie zmieniono
history-promise = Przywracanie nigdy nie nadpisuje plików.
history-put-back = Przywróć
history-put-back-run = Przywróć pliki z operacji { $run }
history-files = Pliki
history-files-of-run = Pliki operacji { $run }
history-count-skipped = pominięte: { $count }
history-count-put-back = przywrócone: { $count }
history-put-back-file = Przywróć { $path }
history-back-in-place = Przywrócono
history-not-put-back = Nie przywrócono: { $reason }

details-title = Szczegóły skanowania
details-skipped = Pominięte (folder liczy się raz)
details-unreadable = Nie udało się odczytać
rules-title = Która kopia zostaje
rules-folder = W folderze { $folder }
rules-pattern = Pasująca do { $pattern }
rules-original = Nazwa bez „kopia” i „(1)”
rules-oldest = Najstarsza
rules-newest = Najnowsza
rules-shortest = Najkrótsza ścieżka
rules-explanation = Decyduje pierwsza reguła, która rozróżnia kopie. Reguły zadziałają przy następnym zaznaczaniu kopii.
rules-built-in-alone = Bez Twoich reguł do usunięcia wybierane są najpierw pliki z kopii zapasowych, Pobranych i folderów tymczasowych oraz nazwane jak kopie, a foldery zostają w całości.
rules-built-in-after = Jeśli reguły nie rozstrzygną, do usunięcia wybierane są najpierw pliki z kopii zapasowych, Pobranych i folderów tymczasowych oraz nazwane jak kopie, a foldery zostają w całości.
rules-add = Dodaj regułę
rules-numbered = { $number }. { $rule }
rules-remove = Usuń regułę: { $rule }
rules-move-down = Przesuń w dół: { $rule }
rules-move-up = Przesuń w górę: { $rule }
rules-add-folder = W tym folderze
rules-add-pattern = Pasująca do tego
rules-field = Folder lub wzorzec
rules-hint = ~/Obrazy lub wzorzec, np. *.flac
log-show = Pokaż dziennik
log-title = Ostatnie wiersze dziennika
log-empty = Dziennik jest jeszcze pusty.
log-privacy = Dziennik zawiera nazwy Twoich plików i folderów. Przeczytaj go, zanim go udostępnisz.
log-copy = Kopiuj
export-title = Eksportuj widoczne
export-explanation = CSV otwiera się w arkuszu kalkulacyjnym i podaje, które kopie są zaznaczone, a które zostają. JSON służy do skryptów i wiersza poleceń.
export-csv = Zapisz jako CSV
export-json = Zapisz jako JSON
export-field = Plik do zapisania
keys-title = Skróty klawiszowe
keys-choose = Wybierz foldery
keys-scan = Skanuj ponownie lub skanuj folder domowy
keys-stop = Zatrzymaj skanowanie
keys-search = Szukaj
keys-untick = Odznacz wszystko
keys-remove = Usuń zaznaczone…
keys-undo = Cofnij zaznaczenia albo operację z paska
keys-this-sheet = Ta lista
keys-basic = Tab, Enter, Esc
keys-basic-meaning = Następny element, naciśnięcie, zamknięcie okna
keys-arrows-meaning = Przejście do sąsiedniego elementu
keys-scroll = Page Up, Page Down, Home, End
keys-scroll-meaning = Przewijanie
keys-screens = Od { $first } do { $last }
keys-screens-meaning = Przejdź do ekranu
keys-zoom = { $plus } i -
keys-zoom-meaning = Powiększ i pomniejsz
keys-anywhere = Wszędzie
keys-move = ↑ ↓, Page Up, Page Down, Home, End
keys-move-meaning = Przechodzenie; z Shift wybieranie
keys-tick = Zaznacz lub odznacz
keys-collapse = Zwiń lub rozwiń grupę
keys-open = Otwórz plik
keys-select-all = Wybierz wszystko
keys-menu = Menu wiersza
keys-in-table = W tabeli

key-space = Spacja
key-enter = Enter
key-tab = Tab
key-delete = Delete
key-period = Kropka
key-plus = Plus
key-ctrl = Ctrl
key-shift = Shift
