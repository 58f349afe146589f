group-heading =
    { $count ->
        [one] { $count } Kopie zu { $size }, { $space } zurückzugewinnen
       *[other] { $count } Kopien zu je { $size }, { $space } zurückzugewinnen
    }
group-hard-link = Hardlink auf die Datei darüber
scan-skipped-kinds = Übersprungen: { $kinds }.
details-amount =
    { $count ->
        [one] { $count } Datei, { $size }
       *[other] { $count } Dateien, { $size }
    }
details-listed = Aufgelistet
details-by-size = Nach Größe ausgeschlossen
details-by-sample = Nach Stichprobe ausgeschlossen
details-by-content = Nach ganzem Inhalt ausgeschlossen
details-proven = Als identisch bestätigt
details-read = Vom Datenträger gelesen
details-read-in = { $size } in { $seconds } s
details-chance = Risiko eines Fehltreffers
details-chance-below = unter { $bound } ({ $algorithm }, 256 Bit)
details-chance-none = keines
progress-so-far =
    { $count ->
        [one] { $count } Datei, { $size }
       *[other] { $count } Dateien, { $size }
    }
progress-of-total =
    { $count ->
        [one] { $done } von { $count } Datei, { $size } mit { $speed }/s
       *[other] { $done } von { $count } Dateien, { $size } mit { $speed }/s
    }
progress-time-left = { $progress }, noch { $time }

space-after-trash = { $size } werden frei, sobald Sie den Papierkorb leeren.
space-after-move = { $size } werden hier frei, wenn der Zielordner auf einem anderen Laufwerk liegt.
space-you-get = Sie gewinnen { $size } zurück.
result-deed = { $deed }.
result-saved =
    { $count ->
        [one] { $count } Datei gesichert.
       *[other] { $count } Dateien gesichert.
    }
result-got-back = Sie haben { $size } zurückgewonnen.
result-removed-folders =
    { $count ->
        [one] { $count } leerer Ordner wurde entfernt.
       *[other] { $count } leere Ordner wurden entfernt.
    }
result-litter-trashed =
    { $count ->
        [one] { $count } Datei mit Vorschaubildern und Ansichtseinstellungen in den Papierkorb verschoben.
       *[other] { $count } Dateien mit Vorschaubildern und Ansichtseinstellungen in den Papierkorb verschoben.
    }
result-unsaved-trashed =
    { $count ->
        [one] { $count } nicht gesicherte Datei in den Papierkorb verschoben.
       *[other] { $count } nicht gesicherte Dateien in den Papierkorb verschoben.
    }
result-folder-gone = { $folder } wurde entfernt.
result-folder-stays = { $folder } ist noch da.
result-nothing = Es wurde nichts geändert.
result-skipped = { $count } übersprungen: { $reason }.
result-put-back =
    { $count ->
        [one] { $count } Datei wiederhergestellt.
       *[other] { $count } Dateien wiederhergestellt.
    }
result-not-put-back = { $count } nicht wiederhergestellt: { $reason }.
result-and-other-reasons = { $reason }, und weitere Gründe
run-removed-folder = Ordner { $folder } entfernt
run-merged-folder = { $folder } in { $into } zusammengeführt
run-with-skipped = { $title }, { $count } übersprungen
file-kept = behalten: { $keeper }
file-goes-to = nach { $destination }

file-status-planned = geplant
file-status-pending = ausstehend
file-status-done = erledigt
file-status-skipped = übersprungen
file-status-undone = rückgängig gemacht
run-status-done = erledigt
run-status-partly-undone = teils rückgängig gemacht
run-status-undone = rückgängig gemacht
run-status-nothing = nichts geändert
filter-probably = wahrscheinlich vorhanden
filter-certainly-not = sicher nicht vorhanden

overlap-all = Alles davon gibt es auch anderswo.
overlap-all-scanned = Alles Gescannte gibt es auch anderswo.
overlap-part =
    { $count ->
        [one] { $percent } % davon (nach Größe) gibt es auch anderswo. { $count } Datei gibt es nur hier.
       *[other] { $percent } % davon (nach Größe) gibt es auch anderswo. { $count } Dateien gibt es nur hier.
    }
overlap-identical-to = identisch mit { $folder }
overlap-files-in =
    { $count ->
        [one] { $count } Datei in { $folder }
       *[other] { $count } Dateien in { $folder }
    }
removal-unsafe = Nicht gefahrlos zu entfernen: { $folder } { $reason }.
removal-unsafe-and-unique =
    { $count ->
        [one] Nicht gefahrlos zu entfernen: { $folder } { $reason }. { $count } Datei gibt es nur dort.
       *[other] Nicht gefahrlos zu entfernen: { $folder } { $reason }. { $count } Dateien gibt es nur dort.
    }
removal-unsure =
    { $count ->
        [one] Unklar: { $count } Element in { $folder } konnte nicht geprüft werden.
       *[other] Unklar: { $count } Elemente in { $folder } konnten nicht geprüft werden.
    }
removal-not-yet =
    { $count ->
        [one] Noch nicht: { $count } Datei gibt es nur in { $folder }.
       *[other] Noch nicht: { $count } Dateien gibt es nur in { $folder }.
    }
removal-not-yet-whole = Noch nicht: { $folder } enthält ein Programm, ein Projekt oder zusammengehörige Dateien, die es nur dort vollständig gibt.
removal-safe = Gefahrlos zu entfernen: Alles in { $folder } gibt es auch anderswo.
removal-safe-litter = Gefahrlos zu entfernen: { $folder } enthält nur Vorschaubilder und Ansichtseinstellungen.
removal-safe-empty = Gefahrlos zu entfernen: { $folder } enthält keine Dateien.
removal-breaks-links =
    { $count ->
        [one] { $count } symbolischer Link an anderer Stelle führt in diesen Ordner und funktioniert danach nicht mehr.
       *[other] { $count } symbolische Links an anderer Stelle führen in diesen Ordner und funktionieren danach nicht mehr.
    }
removal-breaks-referrer = { $referrer } verweist auf Dateien in diesem Ordner und findet sie danach nicht mehr.
removal-breaks-referrers =
    { $count ->
        [one] { $referrer } und { $count } weitere Datei verweisen auf Dateien in diesem Ordner und finden sie danach nicht mehr.
       *[other] { $referrer } und { $count } weitere Dateien verweisen auf Dateien in diesem Ordner und finden sie danach nicht mehr.
    }
removal-litter =
    { $count ->
        [one] { $count } Datei mit Vorschaubildern und Ansichtseinstellungen kommt in den Papierkorb.
       *[other] { $count } Dateien mit Vorschaubildern und Ansichtseinstellungen kommen in den Papierkorb.
    }
protection-renamed = geschützt als { $folder }
protection-away = Laufwerk nicht angeschlossen
protection-lost = nicht auffindbar, daher wird auf seinem Laufwerk nichts geändert

catalog-facts =
    { $count ->
        [one] { $count } Datei, { $size }, erfasst am { $date }
       *[other] { $count } Dateien, { $size }, erfasst am { $date }
    }
filter-facts =
    { $count ->
        [one] ein Filter mit { $count } Inhalt, erfasst am { $date }
       *[other] ein Filter mit { $count } Inhalten, erfasst am { $date }
    }
source-disk = auf diesem Computer
source-vault = in einem Tresor
source-catalog = auf { $name }, Stand { $date }
lookup-by-filter = Wahrscheinlich, laut einem Filter.
lookup-unknown = In keinem Katalog und keinem gescannten Ordner ist eine Kopie bekannt.
lookup-known =
    { $count ->
        [one] Ja, die Datei ist an { $count } Ort bekannt.
       *[other] Ja, die Datei ist an { $count } Orten bekannt.
    }
vault-drop-question =
    { $count ->
        [one] { $count } Inhalt ({ $size }) endgültig verwerfen?
       *[other] { $count } Inhalte ({ $size }) endgültig verwerfen?
    }
vault-dropped =
    { $count ->
        [one] { $count } Inhalt ({ $size }) verworfen.
       *[other] { $count } Inhalte ({ $size }) verworfen.
    }
vault-check-sound =
    { $count ->
        [one] { $count } Inhalt geprüft: Nichts ist beschädigt.
       *[other] { $count } Inhalte geprüft: Nichts ist beschädigt.
    }
vault-check-damaged =
    { $count ->
        [one] { $count } Inhalt geprüft: { $damaged } beschädigt oder nicht vorhanden.
       *[other] { $count } Inhalte geprüft: { $damaged } beschädigt oder nicht vorhanden.
    }
pruning-run-loses =
    { $count ->
        [one] Vorgang { $run } ({ $title }, { $date }) verliert für { $count } Datei den Schutz des Tresors.
       *[other] Vorgang { $run } ({ $title }, { $date }) verliert für { $count } Dateien den Schutz des Tresors.
    }
pruning-last-copies =
    { $count ->
        [one] Bei { $count } Inhalt fehlt die verbleibende Kopie, oder sie wurde geändert. Im Tresor liegt also vielleicht die letzte.
       *[other] Bei { $count } Inhalten fehlt die verbleibende Kopie, oder sie wurde geändert. Im Tresor liegt also vielleicht die letzte.
    }

similar-unsupported = Nicht verglichen, da diese Formate nicht gelesen werden können: { $formats }.
similar-best = beste: { $reason }
merit-resolution = höchste Auflösung
merit-compression = am wenigsten komprimiert
merit-undamaged = nicht beschädigt
merit-camera = Originaldatei der Kamera
merit-source = Vorlage der anderen
merit-metadata = die meisten Metadaten
merit-oldest = die älteste
merit-place = am passenderen Ort
archive-unpacked-in = { $archive } ist bereits in { $folder } entpackt

left-alone-heading =
    { $count ->
        [one] Unangetastet: { $count } Kopie ({ $size })
       *[other] Unangetastet: { $count } Kopien ({ $size })
    }
left-alone-reason =
    { $count ->
        [one] { $count } Kopie ({ $size }): { $why }
       *[other] { $count } Kopien ({ $size }): { $why }
    }
left-alone-more = und weitere, die --format json auflistet

why-copy-name = als Kopie benannt, neben dem Original
why-passing = in { $folder } liegen geblieben
why-backup = im Backup { $folder }
why-dump = unsortiert in { $folder }
why-folder-copy = { $folder } ist eine Kopie des Ordners { $original }
why-moved = von einem früheren Vorgang als überzählige Kopie hierher verschoben
why-said-leftovers = laut Ihrer Vorgabe enthält { $folder } Überbleibsel
why-filed-twice = an zwei Orten abgelegt
why-second-drive = die verbleibende Kopie liegt auf einem anderen Laufwerk
why-conflict = eine Konfliktkopie in einem synchronisierten Ordner
why-said-filed = laut Ihrer Vorgabe enthält { $folder } bewusst abgelegte Kopien

needed-protected = geschützt
needed-chosen = Sie wollten sie behalten
needed-part-of = Teil von { $folder } ({ $thing })
needed-named-by = { $referrer } verweist darauf
needed-names-others = verweist auf die Dateien daneben
needed-in-place = funktioniert nur an diesem Ort
needed-link-target = ein Link zeigt darauf
needed-companions = hat Begleitdateien
needed-cover = Cover eines Albums, das bleibt
needed-no-lasting-copy = die anderen Kopien sind vielleicht nicht von Dauer
needed-said-needed = laut Ihrer Vorgabe wird { $folder } benötigt

thing-program = ein Programm
thing-site = eine Website oder gespeicherte Seite
thing-project = ein Projekt
thing-repository = ein Repository
thing-mailbox = ein Postfach
thing-backup-store = der Speicher eines Backup-Programms
thing-disc = eine Disc
thing-package = ein Dokumentpaket
thing-bundle = ein Paket oder eine Mediathek
thing-system = ein Systemordner
thing-program-data = der Datenordner eines Programms
thing-cache = ein Cache
thing-trash = der Papierkorb eines Programms
thing-snapshot = ein Snapshot
thing-synced = ein synchronisierter Ordner

kept-chosen = Ihre Wahl
kept-lasting = an einem dauerhaften Ort
kept-protected = geschützt
kept-not-backup = nicht in einem Backup
kept-not-passing = bewusst abgelegt
kept-not-desktop = nicht auf dem Desktop
kept-not-synced = nicht synchronisiert
kept-link-target = ein Link zeigt darauf
kept-companions = hat Begleitdateien
kept-original-name = Originalname
kept-not-old = nicht in einem alten Ordner
kept-frees-nothing = brächte weniger Platz
kept-library = am passenden Ort abgelegt
kept-among-its-kind = bei Gleichartigem abgelegt
kept-whole-folder = Ordner bleibt vollständig
kept-named-by-hand = von Hand benannt
kept-oldest = älteste
kept-shortest-name = kürzester Name
kept-first = erste nach Namen
