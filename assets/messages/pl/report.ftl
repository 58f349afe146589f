group-heading =
    { $count ->
        [one] { $count } kopia po { $size }, { $space } do odzyskania
        [few] { $count } kopie po { $size }, { $space } do odzyskania
       *[many] { $count } kopii po { $size }, { $space } do odzyskania
    }
group-hard-link = dowiązanie twarde do pliku powyżej
scan-skipped-kinds = Pominięto: { $kinds }.
details-amount =
    { $count ->
        [one] { $count } plik, { $size }
        [few] { $count } pliki, { $size }
       *[many] { $count } plików, { $size }
    }
details-listed = Znalezione
details-by-size = Wykluczone po rozmiarze
details-by-sample = Wykluczone po próbce
details-by-content = Wykluczone po całej zawartości
details-proven = Potwierdzone jako identyczne
details-read = Odczytano z dysku
details-read-in = { $size } w { $seconds } s
details-chance = Ryzyko błędnego dopasowania
details-chance-below = poniżej { $bound } ({ $algorithm }, 256 bitów)
details-chance-none = brak
progress-so-far =
    { $count ->
        [one] { $count } plik, { $size }
        [few] { $count } pliki, { $size }
       *[many] { $count } plików, { $size }
    }
progress-of-total =
    { $count ->
        [one] { $done } z { $count } pliku, { $size }, { $speed }/s
        [few] { $done } z { $count } plików, { $size }, { $speed }/s
       *[many] { $done } z { $count } plików, { $size }, { $speed }/s
    }
progress-time-left = { $progress }, jeszcze { $time }

space-after-trash = Po opróżnieniu kosza zwolni się { $size }.
space-after-move = Zwolni się tu { $size }, jeśli tamten folder jest na innym dysku.
space-you-get = Odzyskasz { $size }.
result-deed = { $deed }.
result-saved =
    { $count ->
        [one] Zapisano { $count } plik.
        [few] Zapisano { $count } pliki.
       *[many] Zapisano { $count } plików.
    }
result-got-back = Odzyskano { $size }.
result-removed-folders =
    { $count ->
        [one] Usunięto { $count } pusty folder.
        [few] Usunięto { $count } puste foldery.
       *[many] Usunięto { $count } pustych folderów.
    }
result-litter-trashed =
    { $count ->
        [one] Przeniesiono do kosza { $count } plik miniatur i ustawień widoku.
        [few] Przeniesiono do kosza { $count } pliki miniatur i ustawień widoku.
       *[many] Przeniesiono do kosza { $count } plików miniatur i ustawień widoku.
    }
result-unsaved-trashed =
    { $count ->
        [one] Przeniesiono do kosza { $count } niezapisany plik.
        [few] Przeniesiono do kosza { $count } niezapisane pliki.
       *[many] Przeniesiono do kosza { $count } niezapisanych plików.
    }
result-folder-gone = Folder { $folder } został usunięty.
result-folder-stays = Folder { $folder } nadal istnieje.
result-nothing = Niczego nie zmieniono.
result-skipped = Pominięto { $count }: { $reason }.
result-put-back =
    { $count ->
        [one] Przywrócono { $count } plik.
        [few] Przywrócono { $count } pliki.
       *[many] Przywrócono { $count } plików.
    }
result-not-put-back =
    { $count ->
        [one] Nie udało się przywrócić { $count } pliku: { $reason }.
        [few] Nie udało się przywrócić { $count } plików: { $reason }.
       *[many] Nie udało się przywrócić { $count } plików: { $reason }.
    }
result-and-other-reasons = { $reason }; są też inne powody
run-removed-folder = Usunięto folder { $folder }
run-merged-folder = Scalono folder { $folder } do { $into }
run-with-skipped = { $title }, pominięte: { $count }
file-kept = zostaje: { $keeper }
file-goes-to = do { $destination }

file-status-planned = zaplanowano
file-status-pending = oczekuje
file-status-done = wykonano
file-status-skipped = pominięto
file-status-undone = cofnięto
run-status-done = wykonano
run-status-partly-undone = częściowo cofnięto
run-status-undone = cofnięto
run-status-nothing = bez zmian
filter-probably = prawdopodobnie tam jest
filter-certainly-not = na pewno tam nie ma

overlap-all = całość istnieje też gdzie indziej.
overlap-all-scanned = wszystko, co przeskanowano, istnieje też gdzie indziej.
overlap-part =
    { $count ->
        [one] { $percent }% (według rozmiaru) istnieje też gdzie indziej. { $count } plik istnieje tylko tutaj.
        [few] { $percent }% (według rozmiaru) istnieje też gdzie indziej. { $count } pliki istnieją tylko tutaj.
       *[many] { $percent }% (według rozmiaru) istnieje też gdzie indziej. { $count } plików istnieje tylko tutaj.
    }
overlap-identical-to = identyczny z { $folder }
overlap-files-in =
    { $count ->
        [one] { $count } plik w { $folder }
        [few] { $count } pliki w { $folder }
       *[many] { $count } plików w { $folder }
    }
removal-unsafe = Nie można bezpiecznie usunąć: folder { $folder } { $reason }.
removal-unsafe-and-unique =
    { $count ->
        [one] Nie można bezpiecznie usunąć: folder { $folder } { $reason }. { $count } plik istnieje tylko tam.
        [few] Nie można bezpiecznie usunąć: folder { $folder } { $reason }. { $count } pliki istnieją tylko tam.
       *[many] Nie można bezpiecznie usunąć: folder { $folder } { $reason }. { $count } plików istnieje tylko tam.
    }
removal-unsure =
    { $count ->
        [one] Brak pewności: nie udało się sprawdzić { $count } elementu w folderze { $folder }.
        [few] Brak pewności: nie udało się sprawdzić { $count } elementów w folderze { $folder }.
       *[many] Brak pewności: nie udało się sprawdzić { $count } elementów w folderze { $folder }.
    }
removal-not-yet =
    { $count ->
        [one] Jeszcze nie: { $count } plik istnieje tylko w folderze { $folder }.
        [few] Jeszcze nie: { $count } pliki istnieją tylko w folderze { $folder }.
       *[many] Jeszcze nie: { $count } plików istnieje tylko w folderze { $folder }.
    }
removal-not-yet-whole = Jeszcze nie: folder { $folder } zawiera program, projekt lub zestaw plików, który w całości istnieje tylko tam.
removal-safe = Można bezpiecznie usunąć: wszystko z folderu { $folder } istnieje też gdzie indziej.
removal-safe-litter = Można bezpiecznie usunąć: folder { $folder } zawiera tylko miniatury i ustawienia widoku.
removal-safe-empty = Można bezpiecznie usunąć: folder { $folder } nie zawiera plików.
removal-breaks-links =
    { $count ->
        [one] { $count } dowiązanie symboliczne prowadzi z zewnątrz do tego folderu i przestanie działać.
        [few] { $count } dowiązania symboliczne prowadzą z zewnątrz do tego folderu i przestaną działać.
       *[many] { $count } dowiązań symbolicznych prowadzi z zewnątrz do tego folderu i przestanie działać.
    }
removal-breaks-referrer = { $referrer } odwołuje się do plików w tym folderze i już ich nie znajdzie.
removal-breaks-referrers =
    { $count ->
        [one] { $referrer } i jeszcze { $count } plik odwołują się do plików w tym folderze i już ich nie znajdą.
        [few] { $referrer } i jeszcze { $count } pliki odwołują się do plików w tym folderze i już ich nie znajdą.
       *[many] { $referrer } i jeszcze { $count } plików odwołują się do plików w tym folderze i już ich nie znajdą.
    }
removal-litter =
    { $count ->
        [one] { $count } plik miniatur i ustawień widoku trafi do kosza.
        [few] { $count } pliki miniatur i ustawień widoku trafią do kosza.
       *[many] { $count } plików miniatur i ustawień widoku trafi do kosza.
    }
protection-renamed = chroniony jako { $folder }
protection-away = jego dysk jest odłączony
protection-lost = nie można go znaleźć, więc nic na jego dysku nie jest zmieniane

catalog-facts =
    { $count ->
        [one] { $count } plik, { $size }, spisano { $date }
        [few] { $count } pliki, { $size }, spisano { $date }
       *[many] { $count } plików, { $size }, spisano { $date }
    }
filter-facts =
    { $count ->
        [one] filtr { $count } obiektu, spisano { $date }
        [few] filtr { $count } obiektów, spisano { $date }
       *[many] filtr { $count } obiektów, spisano { $date }
    }
source-disk = na tym komputerze
source-vault = w sejfie
source-catalog = na { $name }, stan na { $date }
lookup-by-filter = Prawdopodobnie, według filtra.
lookup-unknown = Nie ma znanej kopii w żadnym spisie ani przeskanowanym folderze.
lookup-known =
    { $count ->
        [one] Tak, występuje w { $count } znanym miejscu.
        [few] Tak, występuje w { $count } znanych miejscach.
       *[many] Tak, występuje w { $count } znanych miejscach.
    }
vault-drop-question =
    { $count ->
        [one] Trwale usunąć z sejfu { $count } obiekt ({ $size })?
        [few] Trwale usunąć z sejfu { $count } obiekty ({ $size })?
       *[many] Trwale usunąć z sejfu { $count } obiektów ({ $size })?
    }
vault-dropped =
    { $count ->
        [one] Usunięto z sejfu { $count } obiekt ({ $size }).
        [few] Usunięto z sejfu { $count } obiekty ({ $size }).
       *[many] Usunięto z sejfu { $count } obiektów ({ $size }).
    }
vault-check-sound =
    { $count ->
        [one] Sprawdzono { $count } obiekt: brak uszkodzeń.
        [few] Sprawdzono { $count } obiekty: brak uszkodzeń.
       *[many] Sprawdzono { $count } obiektów: brak uszkodzeń.
    }
vault-check-damaged =
    { $count ->
        [one] Sprawdzono { $count } obiekt. Uszkodzone lub brakujące: { $damaged }.
        [few] Sprawdzono { $count } obiekty. Uszkodzone lub brakujące: { $damaged }.
       *[many] Sprawdzono { $count } obiektów. Uszkodzone lub brakujące: { $damaged }.
    }
pruning-run-loses =
    { $count ->
        [one] Operacja { $run } ({ $title }, { $date }) straci zabezpieczenie w sejfie dla { $count } pliku.
        [few] Operacja { $run } ({ $title }, { $date }) straci zabezpieczenie w sejfie dla { $count } plików.
       *[many] Operacja { $run } ({ $title }, { $date }) straci zabezpieczenie w sejfie dla { $count } plików.
    }
pruning-last-copies =
    { $count ->
        [one] Zachowywana kopia { $count } obiektu zniknęła lub się zmieniła, więc ta w sejfie może być ostatnia.
        [few] Zachowywane kopie { $count } obiektów zniknęły lub się zmieniły, więc te w sejfie mogą być ostatnie.
       *[many] Zachowywane kopie { $count } obiektów zniknęły lub się zmieniły, więc te w sejfie mogą być ostatnie.
    }

similar-unsupported = Nie porównano, bo nie można odczytać tych formatów: { $formats }.
similar-best = najlepsza: { $reason }
merit-resolution = najwyższa rozdzielczość
merit-compression = najmniej skompresowana
merit-undamaged = nieuszkodzona
merit-camera = plik prosto z aparatu
merit-source = z niej powstały pozostałe
merit-metadata = najwięcej metadanych
merit-oldest = najstarsza
merit-place = we właściwszym miejscu
archive-unpacked-in = Archiwum { $archive } jest już rozpakowane w { $folder }

left-alone-heading =
    { $count ->
        [one] Pozostawione: { $count } kopia ({ $size })
        [few] Pozostawione: { $count } kopie ({ $size })
       *[many] Pozostawione: { $count } kopii ({ $size })
    }
left-alone-reason =
    { $count ->
        [one] { $count } kopia ({ $size }): { $why }
        [few] { $count } kopie ({ $size }): { $why }
       *[many] { $count } kopii ({ $size }): { $why }
    }
left-alone-more = i inne, które wyświetla --format json

why-copy-name = nazwana jak kopia, obok oryginału
why-passing = porzucona w { $folder }
why-backup = w kopii zapasowej { $folder }
why-dump = nieuporządkowana, w { $folder }
why-folder-copy = { $folder } to kopia folderu { $original }
why-moved = wcześniejsza operacja przeniosła ją tu jako nadmiarową
why-said-leftovers = według Ciebie folder { $folder } zawiera zbędne kopie
why-filed-twice = umieszczona w dwóch miejscach
why-second-drive = zachowywana kopia jest na innym dysku
why-conflict = kopia powstała z konfliktu w folderze synchronizowanym
why-said-filed = według Ciebie folder { $folder } zawiera kopie umieszczone celowo

needed-protected = chroniona
needed-chosen = zostaje z Twojego wyboru
needed-part-of = część całości ({ $thing }): { $folder }
needed-named-by = odwołuje się do niej { $referrer }
needed-names-others = odwołuje się do sąsiednich plików
needed-in-place = działa tylko tam, gdzie jest
needed-link-target = wskazuje na nią dowiązanie
needed-companions = ma pliki towarzyszące
needed-cover = okładka albumu, który zostaje
needed-no-lasting-copy = inne kopie mogą nie przetrwać
needed-said-needed = według Ciebie folder { $folder } jest potrzebny

thing-program = program
thing-site = witryna lub zapisana strona
thing-project = projekt
thing-repository = repozytorium
thing-mailbox = skrzynka pocztowa
thing-backup-store = magazyn programu do kopii zapasowych
thing-disc = płyta
thing-package = pakiet dokumentu
thing-bundle = pakiet lub biblioteka
thing-system = folder systemowy
thing-program-data = folder danych programu
thing-cache = pamięć podręczna
thing-trash = kosz programu
thing-snapshot = migawka
thing-synced = folder synchronizowany

kept-chosen = Twój wybór
kept-lasting = w trwałym miejscu
kept-protected = chroniona
kept-not-backup = poza kopią zapasową
kept-not-passing = odłożona, nie porzucona
kept-not-desktop = nie na pulpicie
kept-not-synced = poza folderem synchronizowanym
kept-link-target = wskazuje na nią dowiązanie
kept-companions = ma pliki towarzyszące
kept-original-name = oryginalna nazwa
kept-not-old = nie w starym folderze
kept-frees-nothing = zwolniłaby mniej miejsca
kept-library = na swoim miejscu
kept-among-its-kind = wśród plików tego rodzaju
kept-whole-folder = folder zostaje w całości
kept-named-by-hand = nazwana ręcznie
kept-oldest = najstarsza
kept-shortest-name = najkrótsza nazwa
kept-first = pierwsza według nazwy
