notes-will-be-saved =
    { $count ->
        [one] Najpierw obok zachowywanego zdjęcia zostanie zapisany { $count } plik .xmp z tym, co zawierają tylko jego inne wersje.
        [few] Najpierw obok zachowywanych zdjęć zostaną zapisane { $count } pliki .xmp z tym, co zawierają tylko ich inne wersje.
       *[many] Najpierw obok zachowywanych zdjęć zostanie zapisanych { $count } plików .xmp z tym, co zawierają tylko ich inne wersje.
    }
notes-sidecars-go =
    { $count ->
        [one] { $count } plik pomocniczy zostanie przeniesiony razem ze swoim zdjęciem.
        [few] { $count } pliki pomocnicze zostaną przeniesione razem ze swoimi zdjęciami.
       *[many] { $count } plików pomocniczych zostanie przeniesionych razem ze swoimi zdjęciami.
    }
notes-were-saved =
    { $count ->
        [one] Zapisano { $count } plik .xmp obok zachowywanego zdjęcia.
        [few] Zapisano { $count } pliki .xmp obok zachowywanych zdjęć.
       *[many] Zapisano { $count } plików .xmp obok zachowywanych zdjęć.
    }
notes-taken-away =
    { $count ->
        [one] Usunięto plik .xmp zapisany w tej operacji.
        [few] Usunięto { $count } pliki .xmp zapisane w tej operacji.
       *[many] Usunięto { $count } plików .xmp zapisanych w tej operacji.
    }
notes-not-taken-away =
    { $count ->
        [one] { $count } zapisany plik .xmp zostaje: { $reason }.
        [few] { $count } zapisane pliki .xmp zostają: { $reason }.
       *[many] { $count } zapisanych plików .xmp zostaje: { $reason }.
    }
plan-why-notes = Nowy: zachowuje to, co zawierają tylko inne wersje
plan-why-sidecar = Plik pomocniczy, przenoszony razem ze zdjęciem
skip-sidecar-changed = zmienił się plik pomocniczy tego pliku lub zachowywanej kopii
skip-source-changed = zmienił się jeden z plików, z których powstał, albo jego zdjęcie
skip-notes-not-saved = tego, co zawiera tylko ten plik, nie udało się zapisać obok zachowywanej kopii
skip-photo-stays = jego zdjęcie zostaje
skip-still-needed = zawiera opisy wersji, której nie przywrócono
