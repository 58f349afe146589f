problem-may-be-mirrored = { $other } może być tym samym plikiem, widzianym pod inną ścieżką
problem-changed-since-scan = plik zmienił się od skanowania
problem-changed-while-read = plik zmienił się podczas odczytu
problem-never-entered = to punkt montowania, dane w chmurze, kosz lub dane programu Twinfold; nie można tego sprawdzić
problem-too-deep =
    { $levels ->
        [one] leży głębiej niż { $levels } poziom folderów
        [few] leży głębiej niż { $levels } poziomy folderów
       *[many] leży głębiej niż { $levels } poziomów folderów
    }
problem-gone = pliku już nie ma
problem-picture-too-large = obraz jest za duży: przy wymiarach { $width } × { $height } px zająłby ponad { $limit }
problem-undecodable = nie można zdekodować obrazu: { $fault }
problem-decoder-gave-up = dekoder sobie nie poradził
problem-picture-without-frame = nie ma żadnej klatki
problem-picture-cut-short = jest urwany
problem-picture-unknown-format = jego zawartość nie jest w żadnym formacie, który czyta Twinfold
problem-picture-unknown-variety = to odmiana formatu, której Twinfold nie czyta
problem-decoder-not-started = nie udało się uruchomić dekodera: { $cause }
problem-picture-without-preview = plik RAW nie ma podglądu
problem-picture-further-frames = można odczytać tylko pierwszą klatkę
problem-picture-out-of-memory = wymaga ponad { $limit } pamięci
problem-picture-too-slow =
    { $seconds ->
        [one] trwa to ponad sekundę
        [few] trwa to ponad { $seconds } sekundy
       *[many] trwa to ponad { $seconds } sekund
    }

scan-note-root-excluded = Nie przeskanowano folderu { $folder }, bo jest wykluczony.
scan-note-roots-excluded =
    { $others ->
        [one] Nie przeskanowano folderu { $folder } i jeszcze { $others } innego, bo są wykluczone.
        [few] Nie przeskanowano folderu { $folder } i jeszcze { $others } innych, bo są wykluczone.
       *[many] Nie przeskanowano folderu { $folder } i jeszcze { $others } innych, bo są wykluczone.
    }
scan-note-index-unused = Nie użyto indeksu: { $error }

pattern-quoted = „{ $text }”
pattern-items = { $list } i { $item }
pattern-exclude-unmatched = Do wzorca wykluczania { $pattern } nic nie pasuje.
pattern-keep-unmatched = Do wzorca zachowywania { $pattern } nic nie pasuje.
pattern-exclude-items-unmatched = We wzorcu wykluczania { $pattern } nic nie pasuje do { $items }.
pattern-keep-items-unmatched = We wzorcu zachowywania { $pattern } nic nie pasuje do { $items }.

omission-hidden = ukryte pliki i foldery
omission-version-control = dane systemów kontroli wersji
omission-dependencies = foldery zależności i pamięci podręcznej
omission-bundle = pakiety aplikacji i biblioteki zdjęć
omission-trash = foldery kosza
omission-own-data = dane programu Twinfold
omission-empty = puste pliki
omission-too-small = pliki poniżej minimalnego rozmiaru
omission-too-large = pliki powyżej maksymalnego rozmiaru
omission-excluded = wykluczone wzorcem
omission-symlink = dowiązania symboliczne
omission-special = potoki, urządzenia i foldery systemowe
omission-cloud-placeholder = pliki, które są tylko w chmurze
omission-other-file-system = foldery w innych systemach plików
omission-seen-already = inne ścieżki do czegoś, co już przeskanowano
omission-litter = miniatury i ustawienia folderów

file-kind-photo = Zdjęcia
file-kind-video = Filmy
file-kind-audio = Dźwięk
file-kind-document = Dokumenty
file-kind-archive = Archiwa
file-kind-code = Kod
file-kind-other = Inne

rule-reason-in-folder = w folderze { $folder }
rule-reason-matches = pasuje do { $pattern }
rule-reason-original = oryginalna nazwa
rule-reason-oldest = najstarsza
rule-reason-newest = najnowsza
rule-reason-shortest = najkrótsza ścieżka

objection-holds-home = Nie można usunąć folderu { $folder }: zawiera Twój folder domowy
objection-whole-drive = Nie można usunąć folderu { $folder }: to cały dysk
objection-protected = Nie można usunąć folderu { $folder }: jest chroniony lub zawiera chroniony folder
objection-relied-on = Nie można usunąć folderu { $folder }, ponieważ { $reliance }
objection-kept = Nie można usunąć folderu { $folder }: zgodnie z Twoim wyborem plik { $file } ma zostać
reliance-way-out = Jeśli nic od niego nie zależy, usuń go z opcją { $option }

reliance-in-bundle = jest częścią pakietu lub repozytorium
reliance-said-needed = zawiera pliki folderu { $name }, oznaczonego przez Ciebie jako potrzebny
reliance-synced = jest synchronizowany, więc jego pliki zniknęłyby z każdego urządzenia, które je współdzieli
reliance-in-synced = leży w synchronizowanym folderze { $name }, więc jego pliki zniknęłyby z każdego urządzenia, które je współdzieli
reliance-holds-synced = zawiera synchronizowany folder { $name }, więc jego pliki zniknęłyby z każdego urządzenia, które je współdzieli
reliance-in-whole = jest częścią folderu { $name }, który działa tylko w całości
reliance-needed-beside = należy do sąsiednich plików w folderze { $name }, które go potrzebują
reliance-system = jest folderem systemowym
reliance-snapshot = jest migawką
reliance-program-data = zawiera dane programu
reliance-in-system = jest częścią folderu systemowego { $name }
reliance-in-snapshot = jest częścią migawki { $name }
reliance-in-program-data = jest częścią danych programu ({ $name })

input-size-ambiguous = zapis „{ $typed }” jest niejednoznaczny: przecinek może oddzielać tysiące lub ułamek. Pomiń go lub użyj kropki
input-not-a-size = „{ $typed }” nie jest rozmiarem. Wpisz np. 10MB, 1.5 GiB lub 4k
input-size-too-large = „{ $typed }” to za dużo: rozmiar musi być mniejszy niż 16 EiB
input-age-unclear = „{ $typed }” nie określa jasno wieku. Wpisz np. 30d, 8 tygodni, 6 miesięcy lub 1 rok
input-path-empty = ścieżka jest pusta
input-not-a-folder = { $path } nie jest folderem
input-up-from-missing = ścieżka { $path } prowadzi w górę z folderu, który nie istnieje
input-bad-exclude-pattern = nie można użyć tego wzorca wykluczania: { $detail }
input-bad-keep-pattern = nie można użyć tego wzorca zachowywania: { $detail }
input-unknown-rule = „{ $typed }” nie jest regułą zachowywania; dostępne to folder:DIR, pattern:GLOB, original, oldest, newest i shortest
input-sizes-crossed = rozmiar minimalny ({ $least }) jest większy od maksymalnego ({ $most })
input-no-threads =
    { $count ->
        [one] nie można uruchomić { $count } wątku: { $detail }
        [few] nie można uruchomić { $count } wątków: { $detail }
       *[many] nie można uruchomić { $count } wątków: { $detail }
    }

inventory-not-outside = { $inner } nie leży poza folderem { $folder }, więc nie może przechowywać jego kopii
inventory-unreadable = nie można sprawdzić folderu { $folder }: { $cause }
inventory-passed-over = nie można sprawdzić folderu { $folder }: to kosz, folder programu Twinfold lub jeden z tych, z którymi jest porównywany
inventory-must-stay = { $objection }; niczego nie zmieniono
inventory-unchecked = nie udało się sprawdzić { $path }: { $cause }; niczego nie zmieniono
inventory-saving-inside = zapis do { $target } umieściłby pliki w folderze, który ma zostać usunięty; niczego nie zmieniono

recording-unreadable = { $root } nie daje się odczytać albo jest koszem lub sejfem
recording-other-drive = { $root } nie przypomina tego, co zawiera spis „{ $catalog }”; czy jego dysk jest podłączony? Aby zacząć od nowa, najpierw usuń spis
recording-drive-away = nie znaleziono { $root }; czy dysk ze spisu „{ $catalog }” jest podłączony?
recording-of-filter = „{ $catalog }” to filtr, więc nie ma folderu do ponownego odczytania

sought-neither-file-nor-digest = „{ $typed }” nie jest ani plikiem, ani sumą kontrolną złożoną z 1–64 cyfr szesnastkowych
sought-not-regular = { $path } to folder lub urządzenie, a szukać można tylko pliku
sought-unknown = żadna znana zawartość nie ma sumy kontrolnej zaczynającej się od { $typed }
sought-ambiguous = zapis { $typed } jest niejednoznaczny; zaczynają się tak te sumy kontrolne:
sought-ambiguous-more = i inne
sought-out-of-reach = nie ma dostępnej kopii { $digest } o właściwych bajtach; `twinfold find` podaje, gdzie ją widziano

absent-catalogs = { $list } lub { $name }
absent-none = Wszystko z folderu { $folder } było na { $catalogs } w chwili sporządzania spisu.
absent-some =
    { $absent ->
        [one] Na { $catalogs } nie ma { $absent } pliku z folderu { $folder }.
        [few] Na { $catalogs } nie ma { $absent } plików z folderu { $folder }.
       *[many] Na { $catalogs } nie ma { $absent } plików z folderu { $folder }.
    }
absent-by-filter =
    { $folder } w porównaniu z { $catalogs }: { $absent ->
        [one] { $absent } pliku na pewno tam nie ma
        [few] { $absent } plików na pewno tam nie ma
       *[many] { $absent } plików na pewno tam nie ma
    }; { $likely ->
        [one] { $likely } plik prawdopodobnie tam jest.
        [few] { $likely } pliki prawdopodobnie tam są.
       *[many] { $likely } plików prawdopodobnie tam jest.
    }
absent-with-unchecked =
    { $count ->
        [one] { $verdict } Nie udało się sprawdzić { $count } elementu.
        [few] { $verdict } Nie udało się sprawdzić { $count } elementów.
       *[many] { $verdict } Nie udało się sprawdzić { $count } elementów.
    }
absent-not-safe = Nie można go bezpiecznie usunąć, ponieważ { $reliance }.

matching-help-across = Tylko pliki w różnych wybranych folderach
matching-help-within = Tylko pliki w tym samym wybranym folderze
