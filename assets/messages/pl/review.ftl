review-fault = Błąd w programie Twinfold przerwał jego pracę.
review-fault-ticks-saved = Błąd w programie Twinfold przerwał jego pracę. Twoje zaznaczenia są zapisane.
review-job-panicked = błąd w programie Twinfold zakończył to zadanie

review-settings-mended = Ustawienia są znów w porządku.
review-settings-still-unusable = Nadal nie można użyć ustawień.
review-now-protected = Folder { $folder } jest teraz chroniony.
review-overrule-noted = Zapamiętano dla folderu { $folder }. Możesz to wycofać na dole Podsumowania.
review-overrule-taken-back = Kopie w folderze { $folder } są znów oceniane automatycznie.
review-index-cleared = Indeks jest pusty. Następne skanowanie odczyta każdy plik od nowa.

review-scan-stopped = Skanowanie zatrzymano. Te kopie są potwierdzone, ale może być ich więcej.
review-no-leftovers-to-tick = Nie ma więcej zbędnych kopii do zaznaczenia. Inne są umieszczone celowo w dwóch miejscach lub potrzebne.
review-nothing-to-tick = Nie ma nic więcej do zaznaczenia. Inne kopie są potrzebne lub zostają z Twojego wyboru.
review-reopened = To Twój ostatni przegląd. Nowsze kopie znajdzie nowe skanowanie.
review-reopened-with-changes =
    To Twój ostatni przegląd. Od tego czasu { $files ->
        [one] { $files } plik zmienił się lub zniknął
        [few] { $files } pliki zmieniły się lub zniknęły
       *[many] { $files } plików zmieniło się lub zniknęło
    }, więc odznaczono { $ticks ->
        [one] { $ticks } kopię
        [few] { $ticks } kopie
       *[many] { $ticks } kopii
    }.

review-nothing-can-go = Nie można stamtąd nic usunąć: kopie są potrzebne, zostają z Twojego wyboru albo już ich nie ma.
review-archive-kept = To archiwum zostaje zgodnie z Twoim wyborem w zakładce „Wszystkie pliki”.
review-no-target = Wpisz lub wybierz folder.
review-target-not-text = nazwa tego folderu nie jest prawidłowym tekstem; wybierz inny
review-nothing-changed = Niczego nie zmieniono.

review-dropped-there-already = plik już jest w tym folderze
review-dropped-copies-there = jego inne kopie są w tym folderze, który może zostać opróżniony
review-dropped-database-goes-whole = to część bazy danych, którą można usunąć tylko w całości i tylko wtedy, gdy zostaje identyczna
review-dropped-database-needs-own = to część bazy danych, która musi mieć własne pliki

review-holds-home = tam jest cały Twój folder domowy. Wybierz folder wewnątrz niego lub na innym dysku.
review-saved-from = Zapisane z { $folder }

review-catalog-recorded = { $name }: { $facts }. Odczytano { $size }.
review-catalog-imported = { $name }: { $facts }.
review-catalog-exported = Zapisano { $file }.
review-catalog-forgotten = Zapomniano spis { $name }.
review-checksums-written =
    { $files ->
        [one] Zapisano sumy kontrolne { $files } pliku w { $file }.
        [few] Zapisano sumy kontrolne { $files } plików w { $file }.
       *[many] Zapisano sumy kontrolne { $files } plików w { $file }.
    }

review-exported =
    { $groups ->
        [one] Zapisano { $groups } grupę w pliku { $file }.
        [few] Zapisano { $groups } grupy w pliku { $file }.
       *[many] Zapisano { $groups } grup w pliku { $file }.
    }
review-file-exists = Plik { $file } już istnieje. Wybierz inną nazwę.
review-not-opened = Nie udało się otworzyć { $file }: { $cause }
review-no-picker = To środowisko nie ma okna wyboru plików. Wpisz lub wklej ścieżkę.
