relation-best = Najlepsza wersja
relation-resized = Mniejsza kopia
relation-recompressed = Ponownie skompresowana
relation-converted = Kopia w innym formacie
relation-enlarged = Powiększona kopia
relation-metadata-only = Inne tylko metadane
relation-cropped = Wersja przycięta
relation-toned = Inne światło lub kolor
relation-black-and-white = Wersja czarno-biała
relation-retouched = Wersja po retuszu
relation-mirrored = Odbicie lustrzane
relation-turned = Wersja obrócona
relation-other-version = Inna wersja
relation-other-shot = Inne ujęcie
relation-raw = RAW i jego obraz
relation-damaged = Uszkodzona
relation-repacked = Inny tylko typ pliku
relation-excerpt = Fragment dłuższej wersji
relation-one-shot = Jedno ujęcie
relation-song-reduced = Niższa jakość
relation-song-enlarged = Większa, ale nie lepsza
relation-encoded-again = Ponownie zakodowana
relation-tags-only = Inne tylko tagi

merit-lossless = bezstratna
merit-bit-rate = najwyższa przepływność
merit-longest = najdłuższa

held-date = data wykonania
held-camera = aparat
held-place = lokalizacja
held-caption = podpis
held-rating = ocena
held-keywords = słowa kluczowe
held-credit = autor
held-edits = ustawienia edytora
held-motion = film Live Photo
held-more-pictures = dane głębi lub HDR
held-transparency = przezroczystość
held-companion = plik towarzyszący
held-tags = tagi
held-cover = okładka
held-lyrics = tekst utworu
held-sound = więcej ścieżek dźwiękowych lub kanałów
held-subtitles = napisy
held-chapters = rozdziały
held-album = miejsce w albumie
held-filing = wybrane przez Ciebie położenie

near-only-here = Tylko tutaj: { $details }
near-sharpest = Najostrzejsze
near-spare = zbędna
near-spare-once-saved = zbędna z --save-notes

cli-near-spare =
    { $count ->
        [one] { $count } wersja jest zbędna ({ $size }). `--action trash` przeniesie ją do kosza.
        [few] { $count } wersje są zbędne ({ $size }). `--action trash` przeniesie je do kosza.
       *[many] { $count } wersji jest zbędnych ({ $size }). `--action trash` przeniesie je do kosza.
    }
cli-near-offer =
    { $count ->
        [one] { $count } gorsza wersja zostaje, bo tylko ona zawiera podpis, datę lub podobne dane. `--action trash --save-notes` zapisze te dane obok lepszej wersji, a gorszą też przeniesie do kosza.
        [few] { $count } gorsze wersje zostają, bo tylko one zawierają podpis, datę lub podobne dane. `--action trash --save-notes` zapisze te dane obok lepszych wersji, a gorsze też przeniesie do kosza.
       *[many] { $count } gorszych wersji zostaje, bo tylko one zawierają podpis, datę lub podobne dane. `--action trash --save-notes` zapisze te dane obok lepszych wersji, a gorsze też przeniesie do kosza.
    }
help-similar-kind = Co porównywać
help-similar-action = Wykonaj działanie na zbędnych wersjach, zamiast wyświetlać wszystkie
help-similar-trash = Przenieś do kosza
help-similar-save-notes = Uwzględnij też gorsze wersje, które jako jedyne zawierają podpis, datę, lokalizację lub ocenę, i zapisz te dane w pliku .xmp obok lepszej wersji

near-photos = Zdjęcia
near-photos-explanation = Ten sam obraz w innym rozmiarze, ponownie skompresowany lub przerobiony oraz inne ujęcia tej samej chwili. Szukanie niczego nie zmienia.
near-photos-compared =
    { $count ->
        [one] Twinfold porównał { $count } zdjęcie. Identyczne kopie są w zakładce „Wszystkie pliki”.
        [few] Twinfold porównał { $count } różne zdjęcia. Identyczne kopie są w zakładce „Wszystkie pliki”.
       *[many] Twinfold porównał { $count } różnych zdjęć. Identyczne kopie są w zakładce „Wszystkie pliki”.
    }
near-photos-remove =
    { $count ->
        [one] Usuń { $count } zdjęcie…
        [few] Usuń { $count } zdjęcia…
       *[many] Usuń { $count } zdjęć…
    }
near-tab = { $name } ({ $count })
near-looking = Szukanie podobnych kopii…
near-not-looked = Jeszcze nie sprawdzono
near-look = Szukaj podobnych kopii
near-none = Brak podobnych kopii
near-no-match = Nic nie pasuje
near-no-match-detail = W żadnej grupie nie ma takiej wersji.
near-clear-filter = Wyczyść filtr
near-search = Szukaj
near-order = Kolejność
near-order-space = Najwięcej miejsca
near-order-newest = Od najnowszych
near-order-oldest = Od najstarszych
near-order-folder = Według folderu
near-only = Pokaż
near-only-any = Wszystkie grupy
near-only-lesser = Z gorszymi wersjami
near-only-holding = Z własnymi opisami
near-only-edits = Z przeróbkami
near-only-shots = Serie ujęć
near-only-damaged = Z uszkodzonymi plikami
near-strictness = Podobieństwo
near-strict = Bez przeróbek
near-normal = Lekkie przeróbki
near-loose = Luźno podobne
near-spare-headline =
    { $count ->
        [one] { $size } w { $count } gorszej wersji
        [few] { $size } w { $count } gorszych wersjach
       *[many] { $size } w { $count } gorszych wersjach
    }
near-spare-detail = Wersja, która zostaje, ma wszystko to, co one.
near-nothing-spare = Nic tu nie jest zbędne
near-nothing-spare-detail = Każda wersja ma coś własnego lub jest potrzebna tam, gdzie jest.
near-tick-lesser = Zaznacz gorsze wersje
near-tick-lesser-hint = Nigdy nie zaznacza oryginału, przeróbki, innego ujęcia ani jedynej wersji z podpisem.
near-tick-saving-too = I jeszcze { $count }, zapisując podpisy
near-tick-saving = Zaznacz { $count }, zapisując podpisy
near-tick-saving-hint = Tylko te gorsze wersje zawierają podpis, datę, lokalizację lub ocenę. Przed ich usunięciem dane te zostaną zapisane w pliku .xmp obok lepszej wersji. Żadne zdjęcie nie jest modyfikowane.
near-remove = Usuń…
near-remove-lesser =
    { $count ->
        [one] Usuń { $count } gorszą wersję…
        [few] Usuń { $count } gorsze wersje…
       *[many] Usuń { $count } gorszych wersji…
    }
near-ticked = Zaznaczone: { $count }, { $size }
near-unread = Nieporównane: { $count }
near-unread-title = Pliki, których nie udało się porównać
near-versions =
    { $count ->
        [one] { $count } wersja
        [few] { $count } wersje
       *[many] { $count } wersji
    }
near-series =
    { $count ->
        [one] Seria: { $count } ujęcie
        [few] Seria: { $count } ujęcia
       *[many] Seria: { $count } ujęć
    }
near-keep-all = Zachowaj wszystkie
near-take-back = Zmień decyzję
near-show-kept = Zachowane: { $count }
near-back-from-kept = Wróć do pozostałych
near-kept-headline = Zachowujesz je wszystkie
near-kept-detail = Nigdy nie są zaznaczane automatycznie. Grupa pojawi się znowu, gdy przybędzie w niej wersja.
near-best = Najlepsza: { $reason }
near-stays-instead = Zostaje zamiast najlepszej
near-goes-spare = Zaznaczona: nic nie tracisz
near-goes-saved = Zaznaczona: opisy będą zapisane
near-goes-part = Zaznaczona: pełna wersja zostaje
near-goes-unique = Zaznaczona: nie ma drugiej takiej
near-tick-hint = Zaznacz do usunięcia
near-compare = Porównaj { $path }
near-compare-hint = Porównaj obok siebie
near-place = { $latitude }°; { $longitude }°
near-no-date = Brak daty wykonania
near-no-camera = Brak aparatu
near-no-place = Brak lokalizacji
near-no-caption = Brak podpisu

near-keep-this = Zachowaj tę
near-keep-this-hint = Zmienia tylko zaznaczenia. Nic nie jest jeszcze usuwane.
near-keep-both = Zachowaj obie
near-is-ticked = Zaznaczona
near-previous = Poprzednia
near-next = Następna
near-position = Grupa { $group } z { $groups }
near-differs = Różnica: { $fact }
near-mark-differences = Pokaż różnice
near-differ-nowhere = Na pierwszy rzut oka wyglądają tak samo.
near-differ-all-over = Różnią się na całej powierzchni.
near-differ-in-frame = Są inaczej wykadrowane.

near-archives = Archiwa
near-archives-explanation = Archiwum jest na tej liście, jeśli każdy jego plik leży też rozpakowany w folderze.
near-archives-none = Brak rozpakowanych archiwów
near-archives-headline =
    { $count ->
        [one] { $size } w { $count } już rozpakowanym archiwum
        [few] { $size } w { $count } już rozpakowanych archiwach
       *[many] { $size } w { $count } już rozpakowanych archiwach
    }
near-archives-detail = Każdy zawarty w nich plik porównano z tym, który zostaje.
near-archives-mostly = Głównie w { $folder }
near-archives-each-stays = Każdy plik ma kopię, która zostaje
near-archives-tick = Zaznacz archiwa
near-archives-remove =
    { $count ->
        [one] Usuń { $count } archiwum…
        [few] Usuń { $count } archiwa…
       *[many] Usuń { $count } archiwów…
    }
near-archives-stays =
    { $count ->
        [one] Zostaje, z { $count } plikiem
        [few] Zostaje, ze wszystkimi { $count } plikami
       *[many] Zostaje, ze wszystkimi { $count } plikami
    }
near-archives-show = Otwórz { $folder }

keys-in-near = Wśród podobnych kopii
keys-near-move = Przejdź od obrazu do obrazu
keys-near-tick = Zaznacz wersję
keys-near-compare = Porównaj obok siebie
keys-near-turn = Obok siebie: poprzednia i następna
keys-near-keep = Obok siebie: zachowaj lewą lub prawą
keys-near-media = Zdjęcia, muzyka, filmy, archiwa: dalej i wstecz

near-music = Muzyka
near-music-explanation = To samo nagranie z innymi tagami, w innym formacie lub o niższej przepływności. Szukanie niczego nie zmienia.
near-videos = Filmy
near-videos-explanation = Ten sam film w innym formacie, pomniejszony lub skrócony. Szukanie niczego nie zmienia.
near-music-compared =
    { $count ->
        [one] Twinfold porównał { $count } utwór. Identyczne kopie są w zakładce „Wszystkie pliki”.
        [few] Twinfold porównał { $count } różne utwory. Identyczne kopie są w zakładce „Wszystkie pliki”.
       *[many] Twinfold porównał { $count } różnych utworów. Identyczne kopie są w zakładce „Wszystkie pliki”.
    }
near-music-remove =
    { $count ->
        [one] Usuń { $count } utwór…
        [few] Usuń { $count } utwory…
       *[many] Usuń { $count } utworów…
    }
card-music =
    { $count ->
        [one] { $count } utwór to gorsza wersja innego.
        [few] { $count } utwory to gorsze wersje innych.
       *[many] { $count } utworów to gorsze wersje innych.
    }
cli-songs-compared =
    { $count ->
        [one] Porównano { $count } utwór. Grupy wersji: { $groups }. Pliki, które trzeba było odczytać: { $decoded }.
        [few] Porównano { $count } różne utwory. Grupy wersji: { $groups }. Pliki, które trzeba było odczytać: { $decoded }.
       *[many] Porównano { $count } różnych utworów. Grupy wersji: { $groups }. Pliki, które trzeba było odczytać: { $decoded }.
    }
near-videos-compared =
    { $count ->
        [one] Twinfold porównał { $count } film. Identyczne kopie są w zakładce „Wszystkie pliki”.
        [few] Twinfold porównał { $count } różne filmy. Identyczne kopie są w zakładce „Wszystkie pliki”.
       *[many] Twinfold porównał { $count } różnych filmów. Identyczne kopie są w zakładce „Wszystkie pliki”.
    }
near-videos-remove =
    { $count ->
        [one] Usuń { $count } film…
        [few] Usuń { $count } filmy…
       *[many] Usuń { $count } filmów…
    }
card-videos =
    { $count ->
        [one] { $count } film to gorsza wersja innego.
        [few] { $count } filmy to gorsze wersje innych.
       *[many] { $count } filmów to gorsze wersje innych.
    }
cli-videos-compared =
    { $count ->
        [one] Porównano { $count } film. Grupy wersji: { $groups }. Pliki, które trzeba było odczytać: { $decoded }.
        [few] Porównano { $count } różne filmy. Grupy wersji: { $groups }. Pliki, które trzeba było odczytać: { $decoded }.
       *[many] Porównano { $count } różnych filmów. Grupy wersji: { $groups }. Pliki, które trzeba było odczytać: { $decoded }.
    }
result-photos-move =
    { $count ->
        [one] Przeniesiono { $count } zdjęcie do innego folderu.
        [few] Przeniesiono { $count } zdjęcia do innego folderu.
       *[many] Przeniesiono { $count } zdjęć do innego folderu.
    }
result-photos-trash =
    { $count ->
        [one] Przeniesiono { $count } zdjęcie do kosza.
        [few] Przeniesiono { $count } zdjęcia do kosza.
       *[many] Przeniesiono { $count } zdjęć do kosza.
    }
confirm-songs-move =
    { $count ->
        [one] Przenieść { $count } utwór ({ $size }) do innego folderu?
        [few] Przenieść { $count } utwory ({ $size }) do innego folderu?
       *[many] Przenieść { $count } utworów ({ $size }) do innego folderu?
    }
result-songs-move =
    { $count ->
        [one] Przeniesiono { $count } utwór do innego folderu.
        [few] Przeniesiono { $count } utwory do innego folderu.
       *[many] Przeniesiono { $count } utworów do innego folderu.
    }
confirm-songs-trash =
    { $count ->
        [one] Przenieść { $count } utwór ({ $size }) do kosza?
        [few] Przenieść { $count } utwory ({ $size }) do kosza?
       *[many] Przenieść { $count } utworów ({ $size }) do kosza?
    }
result-songs-trash =
    { $count ->
        [one] Przeniesiono { $count } utwór do kosza.
        [few] Przeniesiono { $count } utwory do kosza.
       *[many] Przeniesiono { $count } utworów do kosza.
    }
confirm-videos-move =
    { $count ->
        [one] Przenieść { $count } film ({ $size }) do innego folderu?
        [few] Przenieść { $count } filmy ({ $size }) do innego folderu?
       *[many] Przenieść { $count } filmów ({ $size }) do innego folderu?
    }
result-videos-move =
    { $count ->
        [one] Przeniesiono { $count } film do innego folderu.
        [few] Przeniesiono { $count } filmy do innego folderu.
       *[many] Przeniesiono { $count } filmów do innego folderu.
    }
confirm-videos-trash =
    { $count ->
        [one] Przenieść { $count } film ({ $size }) do kosza?
        [few] Przenieść { $count } filmy ({ $size }) do kosza?
       *[many] Przenieść { $count } filmów ({ $size }) do kosza?
    }
result-videos-trash =
    { $count ->
        [one] Przeniesiono { $count } film do kosza.
        [few] Przeniesiono { $count } filmy do kosza.
       *[many] Przeniesiono { $count } filmów do kosza.
    }
result-sidecars-went =
    { $count ->
        [one] Przeniesiono też { $count } plik pomocniczy.
        [few] Przeniesiono też { $count } pliki pomocnicze.
       *[many] Przeniesiono też { $count } plików pomocniczych.
    }
count-with-sidecars =
    { $count ->
        [one] { $counted }, a także { $count } plik pomocniczy
        [few] { $counted }, a także { $count } pliki pomocnicze
       *[many] { $counted }, a także { $count } plików pomocniczych
    }
sidecars-likewise =
    { $count ->
        [one] To samo dotyczy { $count } pliku pomocniczego.
        [few] To samo dotyczy { $count } plików pomocniczych.
       *[many] To samo dotyczy { $count } plików pomocniczych.
    }
near-tick-lesser-recordings-hint = Nigdy nie zaznacza najlepszej wersji, fragmentu ani jedynej wersji z tagami, okładką lub napisami.
near-only-holding-more = Z własnymi dodatkami
near-only-excerpts = Z fragmentami
near-recordings-strict = Bardzo podobne
near-recordings-normal = Podobne
near-on-other-card = Identyczna kopia, ujęta w Podsumowaniu
near-nothing-of-its-own = Nie ma nic własnego
near-play = Odtwórz
near-play-file = Odtwórz { $path }
near-part-of = { $length } z { $whole }
near-frame = Klatka { $number } z pliku { $path }
near-no-title = Brak tytułu
near-no-artist = Brak wykonawcy
near-no-album = Brak albumu
near-no-tags = Brak tagów
near-cover = Okładka
near-no-cover = Brak okładki
near-no-sound = Brak dźwięku
near-no-subtitles = Brak napisów
near-no-chapters = Brak rozdziałów
near-not-known = Brak danych
near-mono = Mono
near-stereo = Stereo
near-channels =
    { $count ->
        [one] { $count } kanał
        [few] { $count } kanały
       *[many] { $count } kanałów
    }
near-sound-tracks =
    { $count ->
        [one] { $count } ścieżka dźwiękowa
        [few] { $count } ścieżki dźwiękowe
       *[many] { $count } ścieżek dźwiękowych
    }
near-subtitles =
    { $count ->
        [one] { $count } ścieżka napisów
        [few] { $count } ścieżki napisów
       *[many] { $count } ścieżek napisów
    }
near-chapters =
    { $count ->
        [one] { $count } rozdział
        [few] { $count } rozdziały
       *[many] { $count } rozdziałów
    }
rate-kilobits = { $amount } kb/s
rate-megabits = { $amount } Mb/s
rate-kilohertz = { $amount } kHz
rate-frames = { $amount } kl./s

help-similar-ffmpeg = Program ffmpeg do dekodowania filmów i formatu Opus, zamiast podanego w Opcjach lub w PATH
ffmpeg-wanted-for-songs =
    { $count ->
        [one] Z programem ffmpeg można by sprawdzić jeszcze { $count } utwór pod kątem kopii w innym formacie.
        [few] Z programem ffmpeg można by sprawdzić jeszcze { $count } utwory pod kątem kopii w innym formacie.
       *[many] Z programem ffmpeg można by sprawdzić jeszcze { $count } utworów pod kątem kopii w innym formacie.
    }
ffmpeg-wanted-for-videos =
    { $count ->
        [one] Z programem ffmpeg można by sprawdzić { $count } film pod kątem kopii mniejszych lub w innym formacie.
        [few] Z programem ffmpeg można by sprawdzić { $count } filmy pod kątem kopii mniejszych lub w innym formacie.
       *[many] Z programem ffmpeg można by sprawdzić { $count } filmów pod kątem kopii mniejszych lub w innym formacie.
    }
ffmpeg-get-on-linux = Jest bezpłatny. Zainstaluj pakiet „ffmpeg”, np. poleceniem: sudo apt install ffmpeg
ffmpeg-get-on-macos = Jest bezpłatny. Zainstaluj go poleceniem: brew install ffmpeg. Znajdzie się w /opt/homebrew/bin lub /usr/local/bin.
ffmpeg-get-on-windows = Jest bezpłatny. Zainstaluj go poleceniem: winget install ffmpeg. Potem uruchom Twinfold ponownie.
ffmpeg-name-it = Jeśli już go masz, wskaż go opcją `--ffmpeg PATH`.
ffmpeg-not-there = pod ścieżką { $path } nie ma programu ffmpeg
ffmpeg-does-not-run = { $path } nie uruchamia się jako ffmpeg
ffmpeg-other-program = { $path } to nie ffmpeg
ffmpeg-option = Filmy
ffmpeg-title = Porównywanie filmów programem ffmpeg
ffmpeg-set-up = Skonfiguruj ffmpeg…
ffmpeg-checking = Szukanie programu ffmpeg…
ffmpeg-runs = Znaleziono działający ffmpeg: { $path }
ffmpeg-missing = Nie znaleziono programu ffmpeg. Bez niego kopie filmów w innych formatach nie są wykrywane, a filmy nie mają miniatur.
ffmpeg-path = Ścieżka do ffmpeg
ffmpeg-use = Użyj
ffmpeg-look-again = Szukaj ponownie
ffmpeg-forget = Użyj systemowego
