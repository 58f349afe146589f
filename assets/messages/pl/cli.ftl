usage-no-folder = podaj co najmniej jeden folder, np. ~ lub .
usage-no-display = brak ekranu, na którym można otworzyć okno. Aby wypisać duplikaty tutaj, uruchom `twinfold scan FOLDER`
usage-output-is-folder = { $path } to folder; --output wymaga pliku
usage-output-in-run = --output { $path } to plik lub folder, którego dotyczy ta operacja
usage-flag-needs-action = { $flag } działa tylko z --action { $action }
usage-bad-overrule = --overrule przyjmuje leftover:DIR, filed:DIR, needed:DIR lub auto:DIR, a nie { $typed }
usage-several-sums = --format sum mieści jedną sumę kontrolną na plik; wskaż ją opcją --hash
usage-catalog-name-taken = „{ $name }” to spis innego folderu; wybierz inną nazwę lub użyj `catalog refresh`, jeśli to ten sam dysk w nowym miejscu

cli-standard-input = standardowe wejście
cli-standard-output = standardowe wyjście
cli-if-it-moved = Jeśli go przeniesiono:  twinfold protect moved OLD NEW
cli-if-it-is-gone = Jeśli już go nie ma:    twinfold protect remove OLD
cli-list-not-written = nie zapisano listy zmian: { $cause }
cli-needs-yes = Niczego nie zmieniono. Aby kontynuować, dodaj --yes.
cli-yes-or-no = { $question } [t/N]
cli-yes-words = t tak
cli-nothing-to-do = Nie ma nic do zrobienia.
cli-to-put-back = Aby przywrócić: twinfold undo { $run }
cli-scanned =
    { $groups ->
        [one] Sprawdzono { $files }: { $groups } grupa kopii. Możesz odzyskać { $space }.
        [few] Sprawdzono { $files }: { $groups } grupy kopii. Możesz odzyskać { $space }.
       *[many] Sprawdzono { $files }: { $groups } grup kopii. Możesz odzyskać { $space }.
    }
cli-scan-stopped = { $summary } Skanowanie zatrzymano, więc może być ich więcej.
cli-intentional =
    { $count ->
        [one] Pozostawiono { $count } grupę oznaczoną w oknie jako celowa.
        [few] Pozostawiono { $count } grupy oznaczone w oknie jako celowe.
       *[many] Pozostawiono { $count } grup oznaczonych w oknie jako celowe.
    }
cli-protected-away = Nie ma chronionego folderu { $folder }; jego dysk jest chyba odłączony.
cli-overruled-leftover = Od teraz kopie w folderze { $folder } są uznawane za zbędne.
cli-overruled-filed = Od teraz kopie w folderze { $folder } są uznawane za umieszczone celowo.
cli-overruled-needed = Od teraz kopie w folderze { $folder } są uznawane za potrzebne.
cli-overruled-auto = Od teraz kopie w folderze { $folder } są oceniane automatycznie.
cli-overlaps =
    { $count ->
        [one] { $count } folder z kopiami gdzie indziej. Jeśli dwa zawierają nawzajem swoje kopie, nie można usunąć obu.
        [few] { $count } foldery z kopiami gdzie indziej. Jeśli dwa zawierają nawzajem swoje kopie, nie można usunąć obu.
       *[many] { $count } folderów z kopiami gdzie indziej. Jeśli dwa zawierają nawzajem swoje kopie, nie można usunąć obu.
    }
cli-missing-checks-too = { $skipped } `twinfold missing` sprawdza także je.
cli-retire = Usunąć folder { $folder }?
cli-save-and-retire =
    { $count ->
        [one] Zapisać { $count } plik i usunąć folder { $folder }?
        [few] Zapisać { $count } pliki i usunąć folder { $folder }?
       *[many] Zapisać { $count } plików i usunąć folder { $folder }?
    }
cli-no-runs = Twinfold nie zmienił jeszcze żadnych plików.
cli-undo-question =
    { $count ->
        [one] Przywrócić { $count } plik z operacji { $run }?
        [few] Przywrócić { $count } pliki z operacji { $run }?
       *[many] Przywrócić { $count } plików z operacji { $run }?
    }
cli-undo-stays-next = Następna do cofnięcia jest nadal operacja { $run }. Aby cofnąć wcześniejszą, podaj jej numer.
cli-none-protected = Żaden folder nie jest chroniony. Aby chronić folder: twinfold protect add DIR
cli-protected = Folder { $folder } jest chroniony.
cli-protected-instead = Zamiast niego chroniony jest folder { $folder }.
cli-released = Folder { $folder } nie jest już chroniony.
cli-recorded = { $name }: { $facts }. Odczytano { $size }.
cli-imported = { $name }: { $facts }.
cli-nothing-that-old = W sejfie nie ma nic tak starego.
cli-archives =
    { $count ->
        [one] { $count } już rozpakowane archiwum.
        [few] { $count } już rozpakowane archiwa.
       *[many] { $count } już rozpakowanych archiwów.
    }
cli-look-alikes =
    { $groups ->
        [one] Porównano { $photos }: { $groups } grupa podobnych. Pliki, które trzeba było zdekodować: { $decoded }.
        [few] Porównano { $photos }: { $groups } grupy podobnych. Pliki, które trzeba było zdekodować: { $decoded }.
       *[many] Porównano { $photos }: { $groups } grup podobnych. Pliki, które trzeba było zdekodować: { $decoded }.
    }
cli-different-photos =
    { $count ->
        [one] { $count } zdjęcie
        [few] { $count } różne zdjęcia
       *[many] { $count } różnych zdjęć
    }

help-exit-status = Kod wyjścia: 0 wykonano; 1 wykonano, ale części plików nie odczytano lub je pominięto; 2 nie udało się uruchomić.
help-about = Znajdź duplikaty plików i odzyskaj miejsce, z możliwością cofnięcia każdej zmiany
help-strictness-strict = Tylko wersje, które przedstawiają to samo
help-strictness-normal = Także lekkie przeróbki i inne ujęcia
help-strictness-loose = Także większe przeróbki
help-sources-paths = Foldery lub pliki
help-sources-files0-from = Wczytaj też z pliku ścieżki rozdzielone znakiem NUL, jak z `find -print0`; `-` to standardowe wejście
help-filters-exclude = Pomiń tę ścieżkę lub to, co pasuje do wzorca, np. *.iso albo .js,.css; można powtarzać
help-filters-min-size = Pomiń mniejsze pliki, np. 10MB, 1.5 GiB lub 4k [domyślnie: 1]
help-filters-max-size = Pomiń większe pliki
help-filters-one-file-system = Nie wchodź do innych systemów plików
help-filters-everything = Wchodź też do ukrytych folderów, danych repozytoriów, folderów zależności i pakietów
help-reading-threads = Ile plików czytać naraz, od 1 do 256
help-reading-no-index = Nie używaj indeksu wcześniejszych skanowań ani go nie aktualizuj
help-reading-disk = Traktuj każdy dysk jako dysk tego rodzaju, bez względu na to, co podaje system
help-proving-hash = Suma kontrolna, która potwierdza grupę
help-catalog-add = Spisz dysk lub folder; jeśli nazwa już istnieje, odczytaj tylko to, co się zmieniło
help-catalog-refresh = Spisz ponownie, odczytując tylko to, co się zmieniło
help-catalog-path = Gdzie jest teraz, jeśli nie tam, gdzie był
help-catalog-list = Wyświetl spisy
help-catalog-remove = Zapomnij spis; jego dysk pozostaje nietknięty
help-catalog-export = Zapisz spis do jednego pliku
help-catalog-filter = Zapisz tylko filtr Blooma sum kontrolnych, bez żadnych nazw
help-catalog-import = Wczytaj wyeksportowany spis lub filtr
help-catalog-name = Jak ma się tutaj nazywać
help-vault-flag-vault = Szukaj też w tym sejfie; sejfy użyte w operacjach są już znane
help-find-wanted = Plik albo suma kontrolna lub jej początek
help-cat-digest = Suma kontrolna lub jej początek
help-format-sum = W postaci czytanej przez `sha256sum -c` i podobne
help-hash-hash = Sumy kontrolne do obliczenia, wszystkie z jednego odczytu
help-action-delete = Usuń trwale; cofnięcie odtwarza plik z zachowywanej kopii
help-action-hardlink = Zastąp dowiązaniem twardym; edycja jednego pliku zmienia wszystkie
help-action-reflink = Współdziel bloki zachowywanej kopii, jeśli wolumin to umożliwia; zmiany pozostają osobne
help-action-symlink = Zastąp dowiązaniem symbolicznym
help-action-move = Przenieś do folderu podanego w --to, zachowując układ folderów
help-clean-report = Użyj pliku JSON z wcześniejszego skanowania; `-` to standardowe wejście
help-clean-action = Co zrobić z nadmiarowymi kopiami
help-clean-to = Dokąd przenosi je `--action move`
help-clean-absolute = Twórz dowiązania symboliczne bezwzględne zamiast względnych
help-clean-remove-empty-folders = Usuń też foldery, które przez to staną się puste
help-clean-leftovers = Tylko to, co w oknie usuwa jedno kliknięcie: zostaw kopie umieszczone celowo w dwóch miejscach
help-clean-keep = Która kopia zostaje, według kolejności: folder:DIR, pattern:GLOB, original, oldest, newest, shortest
help-clean-matching = Które pliki uznawać za swoje kopie, gdy folderów jest kilka
help-consent-protect = Nigdy niczego nie zmieniaj w tym folderze; można powtarzać
help-consent-overrule = Określ, czym od teraz są kopie w folderze: leftover:DIR, filed:DIR, needed:DIR lub auto:DIR
help-consent-every-copy = Usuwaj kopie także z programów, witryn, skrzynek pocztowych i folderów synchronizowanych, co może je uszkodzić
help-consent-vault = Najpierw umieść po jednej kopii każdej zawartości w tym sejfie: istniejący folder, http(s)://host:port lub s3://bucket/prefix
help-consent-yes = Wykonaj bez pytania
help-missing-within = Gdzie szukać kopii; można powtarzać
help-missing-catalog = Spis lub filtr do przeszukania; można powtarzać
help-retire-save-to = Dokąd trafią pliki istniejące tylko w tym folderze, z zachowaniem układu folderów
help-retire-action = Jak usunąć pozostałe pliki
help-history-run = Wyświetl pliki tej operacji
help-undo-run = Jej numer w `twinfold history`; domyślnie ostatnia, której nie cofnięto
help-undo-files = Przywróć tylko ten plik lub to, co było w tym folderze; można powtarzać
help-paths = Otwórz okno i przeskanuj te foldery
help-verbose = Wypisuj przebieg pracy na standardowe wyjście błędów i zapisuj go w dzienniku
help-scan = Wyświetl grupy identycznych plików
help-clean = Wybierz w każdej grupie kopię do zachowania i wykonaj działanie na pozostałych
help-history = Wyświetl dawne operacje lub pliki jednej z nich
help-undo = Cofnij operację
help-folders = Wyświetl foldery, których zawartość istnieje gdzie indziej, od największych
help-missing = Wyświetl pliki z folderu, które nie mają kopii gdzie indziej
help-retire = Zapisz to, co istnieje tylko w danym folderze, a potem usuń ten folder
help-protect = Chroń foldery przed wszelkimi zmianami
help-hash = Wyświetl sumy kontrolne wszystkich plików
help-catalog = Spisuj dyski, aby pytać o nie, gdy są odłączone
help-find = Wyświetl wszystkie znane miejsca danej zawartości
help-cat = Wypisz zweryfikowaną zawartość z dowolnej dostępnej kopii
help-vault = Zarządzaj sejfem
help-similar = Wyświetl wersje tego samego zdjęcia, utworu lub filmu albo usuń gorsze
help-archives = Wyświetl archiwa, które są już rozpakowane
help-completions = Wypisz uzupełnienia dla powłoki
help-manual = Zapisz strony podręcznika w folderze
help-destination-output = Zapisz wynik do tego pliku
help-protect-list = Wyświetl chronione foldery i wskaż, które są odłączone lub nieodnalezione
help-protect-add = Nigdy niczego nie zmieniaj w tych folderach, ani tutaj, ani w oknie
help-protect-moved = Wskaż, gdzie jest teraz chroniony folder, którego nie można znaleźć
help-protect-remove = Przestań chronić folder
help-format-fdupes = Same ścieżki, z pustym wierszem po każdej grupie
help-scan-details = Podaj też, co wykluczył każdy etap
help-similar-strictness = Jak podobne muszą być dwie wersje
help-target-dir = Sejf: folder, http(s)://host:port lub s3://bucket/prefix
help-vault-list = Wyświetl jego obiekty, od najstarszych
help-vault-verify = Odczytaj każdy obiekt i wyświetl uszkodzone lub brakujące
help-vault-prune = Usuń stare obiekty, podając najpierw, które operacje stracą zabezpieczenie
help-vault-older-than = Np. 30d, 8 tygodni lub 1 rok; sama liczba oznacza dni
