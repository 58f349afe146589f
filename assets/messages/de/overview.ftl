overview-nothing-to-get-back = Es gibt nichts zurückzugewinnen.
overview-all-your-call = Das alles ist Ihre Entscheidung.
overview-rest-your-call = Der Rest ist Ihre Entscheidung.
overview-looking-for-near = Ähnliche Dateien werden gesucht …
section-leftovers-and-backups =
    { $count ->
        [one] Kopien, die niemand bewusst abgelegt hat. { $count } weitere liegt in einem Backup weiter unten.
       *[other] Kopien, die niemand bewusst abgelegt hat. { $count } weitere liegen in den Backups weiter unten.
    }

map-everything = Alles Gescannte
map-back = Zurück
map-see-copies = Kopien darin zeigen
map-can-go = Kann weg
map-stays = Bleibt
map-spare = { $size } können weg
map-rest = { $count } kleinere
map-tile = { $place }: { $spare } von { $size } können weg
map-tile-stays = { $place }: { $size }, alles davon bleibt

card-open = Öffnen: { $headline }
card-amount = { $size } auf dieser Karte
card-more-files = +{ $count }
card-folded =
    { $count ->
        [one] { $count } kleinere Karte
       *[other] { $count } kleinere Karten
    }
card-folded-detail = Klicken Sie, um alle einzeln zu sehen.
card-backup-little = { $folder }: Wenig oder nichts davon gibt es anderswo.
card-backup-leftovers =
    { $count ->
        [one] { $count } Überbleibsel darin wird ebenfalls entfernt, wenn Sie alle Überbleibsel entfernen
       *[other] { $count } Überbleibsel darin werden ebenfalls entfernt, wenn Sie alle Überbleibsel entfernen
    }
card-merge = Zusammenführen …
card-remove-here = Hier entfernen …
card-filed-twice =
    { $count ->
        [one] { $count } weitere Kopie ist doppelt abgelegt.
       *[other] { $count } weitere Kopien sind doppelt abgelegt.
    }
card-filed-twice-detail = Die Tabelle zeigt, welche. Dort markieren Sie, was entfernt werden darf.
card-photos =
    { $count ->
        [one] { $count } Foto ist eine schlechtere Version eines anderen.
       *[other] { $count } Fotos sind schlechtere Versionen anderer Fotos.
    }
card-versions-detail = Die verbleibende Version enthält alles, was diese enthalten. Sie sehen jede, bevor sie entfernt wird.
card-compare-versions = Vergleichen
card-more-archives =
    { $count ->
        [one] { $count } kleineres Archiv ist ebenfalls entpackt.
       *[other] { $count } kleinere Archive sind ebenfalls entpackt.
    }
card-more-archives-detail = Jedes steht unter „Ähnliche“.

column-savings = Platzgewinn
column-sort-by-savings = Nach Platzgewinn sortieren
preview-taken = Aufnahme
preview-camera = Kamera
preview-details = Details
picker-folders = Zu scannende Ordner wählen
picker-folder = Ordner wählen
picker-file = Datei wählen
