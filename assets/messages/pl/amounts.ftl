### copy: kopia; kept copy: zachowywana kopia; stays: zostaje; tick: zaznacz; get back (space): odzyskaj; free: zwolnij;
### leftover: zbędna kopia; filed twice: w dwóch miejscach; your call: Twoja decyzja; left alone: pozostawione;
### run: operacja; undo: cofnij; put back: przywróć; vault: sejf; content: zawartość (obiekt when counted);
### catalogue: spis; near copy: podobna kopia; lesser version: gorsza wersja; bring in: zgraj; merge: scal;
### retire: usuń folder; protect: chroń; hard link: dowiązanie twarde; symbolic link: dowiązanie symboliczne; clone: klon;
### move to the Trash: przenieś do kosza; delete for good: usuń trwale; remove (either): usuń; gone for good: bezpowrotnie.

size =
    { $amount } { $unit ->
       *[B] B
        [kB] kB
        [MB] MB
        [GB] GB
        [TB] TB
        [PB] PB
        [EB] EB
    }
seconds =
    { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
       *[many] { $count } sekund
    }
minutes =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
       *[many] { $count } minut
    }
hours =
    { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
       *[many] { $count } godzin
    }
date-out-of-range = poza zakresem

files =
    { $count ->
        [one] { $count } plik
        [few] { $count } pliki
       *[many] { $count } plików
    }
copies =
    { $count ->
        [one] { $count } kopia
        [few] { $count } kopie
       *[many] { $count } kopii
    }
