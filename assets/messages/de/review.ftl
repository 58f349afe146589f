review-fault = Ein Fehler in Twinfold hat die laufende Arbeit unterbrochen.
review-fault-ticks-saved = Ein Fehler in Twinfold hat die laufende Arbeit unterbrochen. Ihre Markierungen sind gespeichert.
review-job-panicked = ein Fehler in Twinfold hat diese Aufgabe beendet

review-settings-mended = Die Einstellungen sind wieder in Ordnung.
review-settings-still-unusable = Die Einstellungen sind weiterhin nicht verwendbar.
review-now-protected = Jetzt ist { $folder } geschützt.
review-overrule-noted = Für { $folder } vermerkt. Sie können das am Ende der Übersicht zurücknehmen.
review-overrule-taken-back = Kopien in { $folder } werden wieder automatisch beurteilt.
review-index-cleared = Der Index ist leer. Der nächste Scan liest jede Datei neu.

review-scan-stopped = Der Scan wurde gestoppt. Diese Kopien sind bestätigt, es kann aber weitere geben.
review-no-leftovers-to-tick = Es gibt keine weiteren Überbleibsel zu markieren. Die übrigen Kopien sind doppelt abgelegt oder werden benötigt.
review-nothing-to-tick = Es gibt nichts mehr zu markieren. Die übrigen Kopien werden benötigt, oder Sie wollten sie behalten.
review-reopened = Dies ist Ihre letzte Durchsicht. Ein neuer Scan findet neuere Kopien.
review-reopened-with-changes =
    Dies ist Ihre letzte Durchsicht. { $files ->
        [one] { $files } Datei wurde seitdem geändert oder fehlt
       *[other] { $files } Dateien wurden seitdem geändert oder fehlen
    }. Daher { $ticks ->
        [one] wurde { $ticks } Markierung
       *[other] wurden { $ticks } Markierungen
    } aufgehoben.

review-nothing-can-go = Dort kann nichts entfernt werden: Die Kopien werden benötigt, bleiben auf Ihren Wunsch oder sind schon weg.
review-archive-kept = Sie haben unter „Alle Dateien“ gewählt, dieses Archiv zu behalten.
review-no-target = Geben Sie den Ordner ein oder wählen Sie ihn aus.
review-target-not-text = der Name dieses Ordners ist kein gültiger Text; wählen Sie einen anderen
review-nothing-changed = Es wurde nichts geändert.

review-dropped-there-already = liegt bereits im Zielordner
review-dropped-copies-there = die anderen Kopien liegen im Zielordner, der geleert werden könnte
review-dropped-database-goes-whole = gehört zu einer Datenbank, die nur als Ganzes entfernt wird und nur, wenn eine gleiche bleibt
review-dropped-database-needs-own = gehört zu einer Datenbank, die eigene Dateien braucht

review-holds-home = das umfasst Ihren gesamten persönlichen Ordner. Wählen Sie einen Ordner darin oder auf einem anderen Laufwerk.
review-saved-from = Gesichert aus { $folder }

review-catalog-recorded = { $name }: { $facts }. { $size } gelesen.
review-catalog-imported = { $name }: { $facts }.
review-catalog-exported = { $file } wurde geschrieben.
review-catalog-forgotten = Der Katalog { $name } ist vergessen.
review-checksums-written =
    { $files ->
        [one] Die Prüfsummen von { $files } Datei wurden in { $file } geschrieben.
       *[other] Die Prüfsummen von { $files } Dateien wurden in { $file } geschrieben.
    }

review-exported =
    { $groups ->
        [one] { $groups } Gruppe in { $file } geschrieben.
       *[other] { $groups } Gruppen in { $file } geschrieben.
    }
review-file-exists = { $file } ist bereits vorhanden. Wählen Sie einen anderen Namen.
review-not-opened = { $file } konnte nicht geöffnet werden: { $cause }
review-no-picker = Diese Arbeitsumgebung bietet keine Dateiauswahl. Geben Sie den Pfad ein oder fügen Sie ihn ein.
