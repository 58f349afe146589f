plan-search = Szukaj w tych plikach
plan-fold-all = Pokaż tylko foldery
plan-unfold-all = Pokaż wszystkie pliki
plan-found = Znaleziono { $found } z { $count }
plan-none-found = Żaden z tych plików nie ma tego w nazwie ani w ścieżce.
plan-no-files = Brak plików
plan-being-made = Tworzenie listy plików…
plan-column-goes = Do usunięcia
plan-column-files = Pliki
plan-column-stays = Kopia, która zostaje
plan-column-lands = Dokąd trafi
plan-column-both = Kopia, która zostaje, lub dokąd trafi plik
plan-folder-files =
    { $count ->
        [one] { $count } plik
        [few] { $count } pliki
       *[many] { $count } plików
    }
plan-folder-some-files = Zaznaczono { $ticked } z { $count }
plan-folder-counterpart = w { $path }
plan-tick = Uwzględnij { $path }
plan-swap-file = Zamień: zachowaj { $path }, a usuń drugą kopię
plan-swap-folder = Zamień: zachowaj pliki w { $path }, a usuń ich inne kopie
plan-stays = Zostaje: { $path }
plan-lands = Trafi do { $path }
plan-moved-to = trafi do { $path }
plan-and-more = { $name } i jeszcze { $count }
plan-why-spared = Zostaje: Twój wybór
plan-why-skipped = Do pominięcia: { $reason }
plan-why-same-contents = Identyczna kopia
plan-why-same-file = Inna nazwa tego samego elementu
plan-why-unpacked = Wszystkie jego pliki są rozpakowane
plan-why-version = Inna wersja, a nie identyczna kopia
plan-why-only-here = Zachowany w nowym miejscu
plan-why-unsaved = Nie będzie zapisany i nie ma innej kopii
plan-why-new = Jeszcze go nie ma na tym komputerze
plan-why-hollow = Potok lub gniazdo, bez zawartości
plan-why-litter = Zostawiony przez system w opróżnionym folderze
plan-last-copy = Plik { $name } zostaje, bo jego inne kopie są zaznaczone. Ostatnia kopia zawsze zostaje.
plan-no-stand-in = Niczego nie zamieniono, bo żadna inna kopia nie może zastąpić pliku { $name }.
plan-swap-refused = Niczego nie zamieniono. Zachowywany plik { $name } musi zostać: { $reason }.
plan-nothing-ticked = Nic nie jest zaznaczone.
plan-how-trash = Kosz
plan-how-delete = Usuń trwale
plan-how-clone = Klony
plan-how-hard-link = Dowiązania twarde
plan-how-symlink = Dowiązania symb.
plan-how-move = Inny folder

new-copies =
    { $count ->
        [0] Brak nowych kopii od { $date }.
        [one] { $count } nowa kopia od { $date }.
        [few] { $count } nowe kopie od { $date }.
       *[many] { $count } nowych kopii od { $date }.
    }
new-ticks-kept =
    { $count ->
        [one] Zachowano Twoje zaznaczenie.
        [few] Zachowano { $count } Twoje zaznaczenia.
       *[many] Zachowano { $count } Twoich zaznaczeń.
    }
new-ticks-lost =
    { $count ->
        [one] Odznaczono { $count } plik, bo on lub jego zachowywana kopia zmieniły się, są teraz potrzebne albo nie zostały znalezione.
        [few] Odznaczono { $count } pliki, bo one lub ich zachowywane kopie zmieniły się, są teraz potrzebne albo nie zostały znalezione.
       *[many] Odznaczono { $count } plików, bo one lub ich zachowywane kopie zmieniły się, są teraz potrzebne albo nie zostały znalezione.
    }
new-show-all = Pokaż wszystkie grupy
new-show-only = Pokaż tylko nowe
new-badge = Nowa
new-photo-ticks-lost =
    { $ticks ->
        [one] Od ostatniego przeglądu niektóre podobne kopie zmieniły się lub zniknęły, więc odznaczono { $ticks } plik.
        [few] Od ostatniego przeglądu niektóre podobne kopie zmieniły się lub zniknęły, więc odznaczono { $ticks } pliki.
       *[many] Od ostatniego przeglądu niektóre podobne kopie zmieniły się lub zniknęły, więc odznaczono { $ticks } plików.
    }
