help-merge = Przenieś do jednego folderu to, czego mu brakuje z drugiego, a potem usuń ten drugi
help-merge-folder = Folder, który zostanie usunięty
help-merge-into = Folder, który zostaje i otrzymuje to, czego mu brakuje
help-retire-skip-caches = Nie zapisuj pamięci podręcznej ani plików tymczasowych; trafią do kosza bez względu na działanie
merge-way-out = Jeśli zawiera zwykłe pliki, wskaż to opcją { $option }

merge-same = { $folder } i { $into } to ten sam folder, więc nie ma czego scalać
merge-nested = { $inner } leży wewnątrz { $outer }; scalić można tylko dwa osobne foldery
merge-unlisted = nie można porównać folderu { $folder }: nie daje się odczytać, jest koszem, folderem programu Twinfold albo tym drugim folderem pod inną ścieżką
merge-into-synced = nie można scalać do folderu { $into }: jest synchronizowany, więc pliki trafiłyby na każde urządzenie, które go współdzieli
merge-into-needed = nie można scalać do folderu { $into }: zarządza nim program lub system albo został przez Ciebie oznaczony jako potrzebny
merge-into-thing = nie można scalać do folderu { $into }: należy do programu, projektu lub biblioteki, którym inne pliki mogłyby zaszkodzić
merge-thing-into-others = { $folder } to program, projekt lub biblioteka i działa tylko w całości, więc nie zostanie wymieszany z innymi plikami

merge-clashes =
    { $count ->
        [one] { $count } nazwa jest zajęta przez coś innego. Zostają oba elementy.
        [few] { $count } nazwy są zajęte przez coś innego. Za każdym razem zostają oba elementy.
       *[many] { $count } nazw jest zajętych przez coś innego. Za każdym razem zostają oba elementy.
    }
merge-clash = { $path } otrzyma nazwę { $to }
merge-question =
    { $count ->
        [0] W folderze { $into } niczego nie brakuje. Usunąć folder { $folder }?
        [one] Przenieść { $count } plik do folderu { $into } i usunąć folder { $folder }?
        [few] Przenieść { $count } pliki do folderu { $into } i usunąć folder { $folder }?
       *[many] Przenieść { $count } plików do folderu { $into } i usunąć folder { $folder }?
    }

merge-title = Scal dwa foldery
merge-explanation = Jeden folder otrzymuje z drugiego wszystko, czego mu brakuje, a ten drugi jest potem usuwany. Nic nie jest nadpisywane.
merge-rule-new = Nowe pliki są przenoszone
merge-rule-new-detail = Zachowują miejsce w układzie folderów, razem z przeróbkami i podpisami.
merge-rule-both = Ze wspólnych zostaje jedna kopia
merge-rule-both-detail = Nadmiarowa kopia trafia do kosza, bez względu na nazwę.
merge-rule-clash = Jedna nazwa, dwa pliki
merge-rule-clash-detail = Oba zostają, a najpierw zobaczysz je obok siebie.
merge-side-goes = Folder do usunięcia
merge-side-stays = Folder, który zostaje
merge-side-hint = Wpisz lub upuść folder
merge-side-use = Użyj
merge-side-choose = Wybierz…
merge-choose-goes = Wybierz folder do usunięcia
merge-choose-stays = Wybierz folder, który zostaje
merge-change-goes = Zmień folder do usunięcia
merge-change-stays = Zmień folder, który zostaje
merge-goes = Do usunięcia
merge-stays = Zostaje
merge-stays-with =
    { $count ->
        [one] Zostaje, z { $count } plikiem
        [few] Zostaje, z { $count } plikami
       *[many] Zostaje, z { $count } plikami
    }
merge-turn-round = Zamień
merge-comparing = Porównywanie obu folderów
merge-only-here = Tylko w { $folder }
merge-in-both = W obu
merge-will-move = { $amount }, do przeniesienia
merge-will-go = { $amount }, zostaje po jednej kopii
merge-will-stay = { $amount }, bez zmian
merge-amount =
    { $count ->
        [one] { $count } plik, { $size }
        [few] { $count } pliki, { $size }
       *[many] { $count } plików, { $size }
    }
merge-repeats =
    { $count ->
        [one] { $count } plik występuje dwa razy, a zostanie przeniesiony raz.
        [few] { $count } pliki występują dwa razy, a zostaną przeniesione raz.
       *[many] { $count } plików występuje dwa razy, a zostanie przeniesionych raz.
    }
merge-nothing-here = Nic
merge-arrives-as = otrzyma nazwę { $name }
merge-two-called = Dwa mają nazwę { $name }
merge-first-arrives-as = Pierwszy otrzyma nazwę { $name }
merge-compare-clash = Porównaj oba o nazwie { $name }
merge-clash-list = Zajęte nazwy
merge-ask = Scal do { $into }…
merge-run = Scal foldery
merge-leave = Zostaw je

sort-personal =
    { $count ->
        [one] { $count } plik osobisty
        [few] { $count } pliki osobiste
       *[many] { $count } plików osobistych
    }
sort-program-data =
    { $count ->
        [one] { $count } plik ustawień programów i poczty
        [few] { $count } pliki ustawień programów i poczty
       *[many] { $count } plików ustawień programów i poczty
    }
sort-program-data-after-files = { $count } z ustawieniami programów i pocztą
sort-cache =
    { $count ->
        [one] { $count } plik podręczny lub tymczasowy
        [few] { $count } pliki podręczne i tymczasowe
       *[many] { $count } plików podręcznych i tymczasowych
    }
sort-list = { $list }, { $next }
sort-unsaved =
    { $count ->
        [one] { $count } plik nie zostanie zapisany. Trafi do kosza, a po jego opróżnieniu przepadnie bezpowrotnie.
        [few] { $count } pliki nie zostaną zapisane. Trafią do kosza, a po jego opróżnieniu przepadną bezpowrotnie.
       *[many] { $count } plików nie zostanie zapisanych. Trafią do kosza, a po jego opróżnieniu przepadną bezpowrotnie.
    }
sort-only-second-copy =
    { $count ->
        [one] To jedyna druga kopia { $count } pliku.
        [few] To jedyna druga kopia { $count } plików.
       *[many] To jedyna druga kopia { $count } plików.
    }
sort-search = Szukaj w tym, co jest tylko tutaj
sort-no-match = Nic z tego, co jest tylko tutaj, nie ma tego w nazwie.
sort-tick = Zachowaj { $name }
sort-unticked =
    { $count ->
        [one] { $count } niezaznaczony plik trafi do kosza.
        [few] { $count } niezaznaczone pliki trafią do kosza.
       *[many] { $count } niezaznaczonych plików trafi do kosza.
    }
sort-with-copies =
    { $count ->
        [one] Wliczono { $count } plik, który ma kopię, ale tworzy całość z plikami bez kopii.
        [few] Wliczono { $count } pliki, które mają kopię, ale tworzą całość z plikami bez kopii.
       *[many] Wliczono { $count } plików, które mają kopię, ale tworzą całość z plikami bez kopii.
    }
