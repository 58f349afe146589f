overview-nothing-to-get-back = Nie ma miejsca do odzyskania.
overview-all-your-call = O wszystkim tutaj decydujesz Ty.
overview-rest-your-call = Reszta to Twoja decyzja.
overview-looking-for-near = Szukanie podobnych kopii…
section-leftovers-and-backups =
    { $count ->
        [one] Kopie, których nikt nie umieścił celowo. Jeszcze { $count } jest w kopii zapasowej poniżej.
        [few] Kopie, których nikt nie umieścił celowo. Jeszcze { $count } są w kopiach zapasowych poniżej.
       *[many] Kopie, których nikt nie umieścił celowo. Jeszcze { $count } jest w kopiach zapasowych poniżej.
    }

map-everything = Wszystko, co przeskanowano
map-back = Wstecz
map-see-copies = Pokaż kopie
map-can-go = Można usunąć
map-stays = Zostaje
map-spare = { $size } można usunąć
map-rest = Mniejsze: { $count }
map-tile = { $place }: można usunąć { $spare } z { $size }
map-tile-stays = { $place }: { $size }, wszystko zostaje

card-open = Otwórz: { $headline }
card-amount = { $size } na tym kafelku
card-more-files = +{ $count }
card-folded =
    { $count ->
        [one] { $count } mniejszy kafelek
        [few] { $count } mniejsze kafelki
       *[many] { $count } mniejszych kafelków
    }
card-folded-detail = Kliknij, aby zobaczyć każdy z nich.
card-backup-little = { $folder }: gdzie indziej jest z niego niewiele lub nie ma nic.
card-backup-leftovers =
    { $count ->
        [one] Usuwając wszystkie zbędne kopie, usuniesz też { $count } kopię stąd
        [few] Usuwając wszystkie zbędne kopie, usuniesz też { $count } kopie stąd
       *[many] Usuwając wszystkie zbędne kopie, usuniesz też { $count } kopii stąd
    }
card-merge = Scal…
card-remove-here = Usuń stąd…
card-filed-twice =
    { $count ->
        [one] { $count } inna kopia jest w dwóch miejscach.
        [few] { $count } inne kopie są w dwóch miejscach.
       *[many] { $count } innych kopii jest w dwóch miejscach.
    }
card-filed-twice-detail = Tabela pokazuje które, a Ty zaznaczasz te, które można usunąć.
card-photos =
    { $count ->
        [one] { $count } zdjęcie to gorsza wersja innego.
        [few] { $count } zdjęcia to gorsze wersje innych.
       *[many] { $count } zdjęć to gorsze wersje innych.
    }
card-versions-detail = Wersja, która zostaje, ma wszystko to, co one. Każdą zobaczysz przed usunięciem.
card-compare-versions = Porównaj
card-more-archives =
    { $count ->
        [one] { $count } mniejsze archiwum też jest rozpakowane.
        [few] { $count } mniejsze archiwa też są rozpakowane.
       *[many] { $count } mniejszych archiwów też jest rozpakowanych.
    }
card-more-archives-detail = Wszystkie są w zakładce „Podobne”.

column-savings = Do odzyskania
column-sort-by-savings = Sortuj według miejsca do odzyskania
preview-taken = Wykonano
preview-camera = Aparat
preview-details = Szczegóły
picker-folders = Wybierz foldery do przeskanowania
picker-folder = Wybierz folder
picker-file = Wybierz plik
