### German. The user is "Sie". One word for one thing:
### copy = Kopie; kept copy = verbleibende Kopie; keep = behalten; tick = markieren, Markierung; select = auswählen;
### get back (space) = zurückgewinnen; free = Platz freigeben; leftover = Überbleibsel; filed = abgelegt; needed = benötigt;
### spare = entbehrlich; your call = Ihre Entscheidung; left alone = unangetastet; scan = Scan; review = Durchsicht;
### run = Vorgang; undo = rückgängig machen; put back = wiederherstellen; history = Verlauf; save (from a folder) = sichern;
### backup = Backup; vault = Tresor; content = Inhalt; drop, prune = verwerfen; catalogue = Katalog; record = erfassen;
### digest = Hashwert; near copy = ähnliche Datei; lesser version = schlechtere Version; bring in = importieren;
### merge = zusammenführen; retire = (sichern und) entfernen; protect = schützen; hard link = Hardlink;
### symbolic link = symbolischer Link; clone = Klon.
### Never mixed: move to the Trash = in den Papierkorb verschieben; delete for good = endgültig löschen; remove = entfernen.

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
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
date-out-of-range = außerhalb des Bereichs

files =
    { $count ->
        [one] { $count } Datei
       *[other] { $count } Dateien
    }
copies =
    { $count ->
        [one] { $count } Kopie
       *[other] { $count } Kopien
    }
