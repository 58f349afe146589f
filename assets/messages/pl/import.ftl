help-import = Skopiuj nowe pliki z karty lub dysku, które są tylko odczytywane
help-import-to = Folder, do którego są kopiowane nowe pliki
help-import-within = Inne miejsce, którego pliki liczą się jako już posiadane (można powtarzać)
help-import-by-date = Układaj zdjęcia i filmy według daty wykonania, np. 2024/2024-05-17
file-comes-from = z { $source }
skip-unplugged = karta lub dysk z tym plikiem nie są już podłączone
skip-only-copy = to może być jedyna kopia, bo karta lub dysk, z których pochodzi, są odłączone albo już jej nie zawierają
import-inside = wybór { $folder } umieściłby pliki w tym samym folderze, z którego są kopiowane; wybierz inny
import-question =
    { $count ->
        [one] Skopiować { $count } nowy plik ({ $size }) do folderu { $folder }?
        [few] Skopiować { $count } nowe pliki ({ $size }) do folderu { $folder }?
       *[many] Skopiować { $count } nowych plików ({ $size }) do folderu { $folder }?
    }
import-here =
    { $count ->
        [one] { $count } plik ({ $size }) już tu jest.
        [few] { $count } pliki ({ $size }) już tu są.
       *[many] { $count } plików ({ $size }) już tu jest.
    }
import-repeated =
    { $count ->
        [one] { $count } plik powtarza się i nie będzie kopiowany drugi raz.
        [few] { $count } pliki powtarzają się i nie będą kopiowane drugi raz.
       *[many] { $count } plików powtarza się i nie będzie kopiowanych drugi raz.
    }
import-left-out = Kosz i śmieci systemowe są pomijane.
import-complete-card = Wszystko z tej karty jest już na tym komputerze.
import-complete = Wszystko z { $source } jest już na tym komputerze.
import-complete-on-drive = Wszystko z { $source } jest już na dysku { $drive }.
import-incomplete =
    { $count ->
        [one] Nie skopiowano { $count } pliku lub folderu z { $source }. Jeszcze niczego stamtąd nie usuwaj.
        [few] Nie skopiowano { $count } plików lub folderów z { $source }. Jeszcze niczego stamtąd nie usuwaj.
       *[many] Nie skopiowano { $count } plików lub folderów z { $source }. Jeszcze niczego stamtąd nie usuwaj.
    }
import-taken-back =
    { $count ->
        [one] Usunięto { $count } zgrany plik.
        [few] Usunięto { $count } zgrane pliki.
       *[many] Usunięto { $count } zgranych plików.
    }
import-not-taken-back =
    { $count ->
        [one] Zostaje { $count } plik: { $reason }.
        [few] Zostają { $count } pliki: { $reason }.
       *[many] Zostaje { $count } plików: { $reason }.
    }
import-undo-question =
    { $count ->
        [one] Usunąć plik zgrany w operacji { $run }?
        [few] Usunąć { $count } pliki zgrane w operacji { $run }?
       *[many] Usunąć { $count } plików zgranych w operacji { $run }?
    }

import-title = Zgraj z karty lub dysku
import-explanation = Kopiowane jest tylko to, czego nie ma jeszcze na tym komputerze. Na karcie ani na dysku nic się nie zmienia.
import-no-drives = Nie podłączono żadnej karty ani dysku.
import-look-again = Sprawdź ponownie
import-drop = Albo upuść tu folder, np. z telefonu
import-source-field = Folder do zgrania
import-source-hint = Wpisz folder
import-look = Znajdź nowe pliki
import-looking = Szukanie nowych plików na { $source }…
import-only-read = Oryginały zostają bez zmian.
import-folder-name = Zgrane z { $source }
import-target-field = Kopiuj do
import-choose-target = Wybierz folder docelowy
import-by-date = Ułóż według daty wykonania
import-back = Wybierz inne źródło
import-open = Otwórz { $name }
import-headline =
    { $count ->
        [one] { $count } nowy plik na { $source } ({ $size })
        [few] { $count } nowe pliki na { $source } ({ $size })
       *[many] { $count } nowych plików na { $source } ({ $size })
    }
import-unreadable =
    { $count ->
        [one] Nie można sprawdzić { $count } pliku lub folderu, więc nie zostanie skopiowany.
        [few] Nie można sprawdzić { $count } plików lub folderów, więc nie zostaną skopiowane.
       *[many] Nie można sprawdzić { $count } plików lub folderów, więc nie zostaną skopiowane.
    }
import-run =
    { $count ->
        [one] Zgraj { $count } plik
        [few] Zgraj { $count } pliki
       *[many] Zgraj { $count } plików
    }
import-copied-to = Skopiowane pliki są w folderze { $folder }.
import-show = Pokaż folder
import-try-again = Ponów dla pozostałych
import-done = Gotowe
import-another = Zgraj coś innego

drive-this-computer = Ten komputer
drive-free = Wolne: { $size }
drive-capacity = z { $size }
drive-bring-in = Zgraj z { $drive }
start-free = Zwolnij miejsce
start-free-detail = Znajdź w folderze domowym kopie, bez których się obejdziesz.
start-check-detail = Zanim usuniesz stary folder, zobacz, co jest tylko w nim.
start-import-detail = Skopiuj tylko te zdjęcia i pliki, których jeszcze nie masz.
start-merge-detail = Zrób jeden folder z dwóch podobnych, niczego nie tracąc.
start-last-scan = Ostatnie skanowanie: { $date }
start-see-new = Zobacz, co nowego
start-go-on = Wróć do przeglądu
start-other-folders = Skanuj inne foldery

drives-drop = Upuść tu plik lub folder
drives-drop-file = Plik: czy już go mam, pod dowolną nazwą?
drives-drop-folder = Folder: czego z niego brak w kopii zapasowej?
drives-ask-field = Plik lub folder, o który pytasz
drives-ask-hint = Albo wpisz plik, folder lub sumę kontrolną
drives-ask = Zapytaj
drives-choose-file = Wybierz plik…
drives-choose-folder = Wybierz folder…
drives-plugged-in = Podłączony
drives-away = Odłączony
drives-unrecorded = Jeszcze nie spisano
drives-record-named = Spisz { $name }
drives-bring-in = Zgraj nowe pliki
drives-tools = Spisz folder, zaimportuj spis, zapisz sumy kontrolne
drives-record-title = Spisz folder
drives-record-explanation = Udział sieciowy lub dysk, którego nie ma powyżej.
drives-import-title = Importuj spis
drives-import-explanation = Wyeksportowany na innym komputerze.
answer-show = Pokaż
answer-show-named = Pokaż { $path }
answer-copy-to = Skopiuj brakujące na { $drive }…
answer-plug-in = Podłącz dysk { $drive }, aby je tam skopiować.
