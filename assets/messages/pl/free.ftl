skip-changed-in-trash = plik zmienił się, odkąd Twinfold przeniósł go do kosza
skip-keeper-would-not-last = zachowywana kopia sama jest w koszu lub w sejfie
skip-no-copy = plik nie ma identycznej kopii, więc po trwałym usunięciu nie da się go przywrócić
skip-gone-for-good = plik usunięto z kosza i przepadł bezpowrotnie

stage-freeing = Ponowne porównywanie i trwałe usuwanie
file-status-kept = zachowano
file-status-freed = zwolniono
file-status-gone = usunięto bezpowrotnie
file-in-run = operacja { $run }
run-status-gone = usunięto bezpowrotnie
run-with-freed = { $title }, zwolnione: { $count }
run-with-gone = { $title }, usunięte bezpowrotnie: { $count }

free-space-to-come = Wolne miejsce: teraz { $now }, po usunięciu ich z kosza { $then }.
free-space-to-come-on = Wolne miejsce ({ $drive }): teraz { $now }, po usunięciu ich z kosza { $then }.
free-space-gained = Wolne miejsce: przedtem { $before }, teraz { $now }.
free-space-gained-on = Wolne miejsce ({ $drive }): przedtem { $before }, teraz { $now }.
free-deleted-copies =
    { $count ->
        [one] Zwolniono { $size }: usunięto z kosza { $count } kopię. Nadal można ją przywrócić.
        [few] Zwolniono { $size }: usunięto z kosza { $count } kopie. Nadal można je przywrócić.
       *[many] Zwolniono { $size }: usunięto z kosza { $count } kopii. Nadal można je przywrócić.
    }
free-deleted-for-good =
    { $count ->
        [one] Bezpowrotnie usunięto { $count } plik bez kopii ({ $size }).
        [few] Bezpowrotnie usunięto { $count } pliki bez kopii ({ $size }).
       *[many] Bezpowrotnie usunięto { $count } plików bez kopii ({ $size }).
    }
free-deleted-nothing = Niczego nie usunięto.
free-skipped =
    { $count ->
        [one] W koszu zostaje { $count } plik: { $reason }.
        [few] W koszu zostają { $count } pliki: { $reason }.
       *[many] W koszu zostaje { $count } plików: { $reason }.
    }
free-cannot-come-back =
    { $count ->
        [one] { $count } plik nie ma identycznej kopii. Po trwałym usunięciu w żaden sposób nie da się go przywrócić.
        [few] { $count } pliki nie mają identycznej kopii. Po trwałym usunięciu w żaden sposób nie da się ich przywrócić.
       *[many] { $count } plików nie ma identycznej kopii. Po trwałym usunięciu w żaden sposób nie da się ich przywrócić.
    }

help-free = Trwale usuń to, co Twinfold przeniósł do kosza, aby odzyskać miejsce
help-free-run = Jej numer w `twinfold history`; domyślnie wszystkie operacje
help-free-without-copy = Trwale usuń też podobne kopie, archiwa, pamięć podręczną i śmieci systemowe, których nie da się potem przywrócić. Samo --yes tego nie włącza
help-history-search = Wyświetl pliki ze wszystkich operacji, które mają w nazwie te słowa
cli-to-free = Aby zwolnić miejsce teraz: twinfold free { $run }
cli-free-question =
    { $count ->
        [one] Trwale usunąć z kosza { $count } plik ({ $size })?
        [few] Trwale usunąć z kosza { $count } pliki ({ $size })?
       *[many] Trwale usunąć z kosza { $count } plików ({ $size })?
    }
cli-free-awaits-consent =
    { $count ->
        [one] { $count } plik nie ma identycznej kopii i zostaje w koszu. Aby usunąć go bezpowrotnie, dodaj --also-without-copy.
        [few] { $count } pliki nie mają identycznej kopii i zostają w koszu. Aby usunąć je bezpowrotnie, dodaj --also-without-copy.
       *[many] { $count } plików nie ma identycznej kopii i zostaje w koszu. Aby usunąć je bezpowrotnie, dodaj --also-without-copy.
    }
search-finds-nothing = Żaden plik w historii nie ma w nazwie „{ $name }”.

ending-free-now = Zwolnij { $size } teraz
ending-free-hint = Każda kopia zostanie jeszcze raz porównana z tą, którą zachowujesz, i usunięta z kosza. Nadal będzie można ją przywrócić.
ending-for-good = Usuń trwale…
ending-without-copy =
    { $count ->
        [one] { $count } plik ({ $size }) zostaje w koszu, bo nie ma identycznej kopii.
        [few] { $count } pliki ({ $size }) zostają w koszu, bo nie mają identycznej kopii.
       *[many] { $count } plików ({ $size }) zostaje w koszu, bo nie ma identycznej kopii.
    }
ending-copied-to = Skopiowano do { $folder }
ending-saved-in = Zapisano w { $folder }
ending-moved-to = Przeniesiono do { $folder }
ending-show = Pokaż
ending-show-folder = Pokaż { $folder }

for-good-title =
    { $count ->
        [one] Trwale usunąć { $count } plik ({ $size })?
        [few] Trwale usunąć { $count } pliki ({ $size })?
       *[many] Trwale usunąć { $count } plików ({ $size })?
    }
for-good-delete =
    { $count ->
        [one] Usuń trwale { $count } plik
        [few] Usuń trwale { $count } pliki
       *[many] Usuń trwale { $count } plików
    }
for-good-keep = Zostaw w koszu
for-good-copies-too =
    { $count ->
        [one] Zwolnione zostanie też miejsce po { $count } identycznej kopii.
        [few] Zwolnione zostanie też miejsce po { $count } identycznych kopiach.
       *[many] Zwolnione zostanie też miejsce po { $count } identycznych kopiach.
    }

history-search = Znajdź plik po nazwie
history-search-advice = Wpisz część nazwy. Aby szukać według folderu, dodaj ukośnik: Pobrane/
history-search-has-more = To najnowsze wyniki ({ $count }). Aby zobaczyć inne, wpisz dłuższą część nazwy.
history-earlier-runs = Pokaż wcześniejsze operacje
history-whole-trash =
    { $count ->
        [one] W koszu nadal jest { $count } plik ({ $size })
        [few] W koszu nadal są { $count } pliki ({ $size })
       *[many] W koszu nadal jest { $count } plików ({ $size })
    }
history-in-trash =
    { $count ->
        [one] Nadal w koszu: { $count } plik ({ $size })
        [few] Nadal w koszu: { $count } pliki ({ $size })
       *[many] Nadal w koszu: { $count } plików ({ $size })
    }
history-count-without-copy = bez kopii: { $count }
history-count-staying = zmienione lub niedostępne: { $count }
history-count-freed = zwolnione: { $count }
history-count-gone = usunięte bezpowrotnie: { $count }
history-gone-for-good = Usunięto bezpowrotnie
history-free-run = Zwolnij { $size } z operacji { $run }
history-for-good-run = Usuń trwale pliki z operacji { $run }…
history-take-out = Usuń zgrane
history-take-out-run = Usuń to, co zgrano w operacji { $run }
history-take-out-file = Usuń zgrany plik { $path }
history-taken-out = Usunięto dodany plik
history-count-taken-out = usunięte dodane pliki: { $count }
history-not-taken-out = Zostaje: { $reason }
