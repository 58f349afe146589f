plan-search = Diese Dateien durchsuchen
plan-fold-all = Nur Ordner anzeigen
plan-unfold-all = Alle Dateien anzeigen
plan-found = { $found } von { $count } gefunden
plan-none-found = Keine Datei hier hat das im Namen oder Ordner.
plan-no-files = Keine Dateien
plan-being-made = Dateien werden aufgelistet …
plan-column-goes = Was entfernt wird
plan-column-files = Dateien
plan-column-stays = Verbleibende Kopie
plan-column-lands = Neuer Ort
plan-column-both = Verbleibende Kopie oder neuer Ort
plan-folder-files =
    { $count ->
        [one] { $count } Datei
       *[other] { $count } Dateien
    }
plan-folder-some-files = { $ticked } von { $count } markiert
plan-folder-counterpart = in { $path }
plan-tick = { $path } einbeziehen
plan-swap-file = Tauschen: { $path } behalten und die andere Kopie entfernen
plan-swap-folder = Tauschen: die Dateien in { $path } behalten und ihre anderen Kopien entfernen
plan-stays = Bleibt: { $path }
plan-lands = Kommt nach { $path }
plan-moved-to = kommt nach { $path }
plan-and-more = { $name } und { $count } weitere
plan-why-spared = Bleibt: Sie wollten sie behalten
plan-why-skipped = Wird übersprungen: { $reason }
plan-why-same-contents = Eine exakte Kopie
plan-why-same-file = Ein anderer Name für dasselbe
plan-why-unpacked = Alle Dateien daraus sind entpackt
plan-why-version = Andere Version, keine exakte Kopie
plan-why-only-here = Bleibt erhalten, an neuem Ort
plan-why-unsaved = Wird nicht gesichert, und es gibt keine andere Kopie
plan-why-new = Noch nicht auf diesem Computer
plan-why-hollow = Pipe oder Socket, ohne Inhalt
plan-why-litter = Systemrest in einem geleerten Ordner
plan-last-copy = { $name } bleibt, da die anderen Kopien markiert sind. Die letzte Kopie bleibt immer.
plan-no-stand-in = Es wurde nichts getauscht, da keine andere Kopie { $name } ersetzen kann.
plan-swap-refused = Es wurde nichts getauscht. Die verbleibende Kopie { $name } muss bleiben: { $reason }.
plan-nothing-ticked = Nichts ist markiert.
plan-how-trash = Papierkorb
plan-how-delete = Endgültig löschen
plan-how-clone = Klone
plan-how-hard-link = Hardlinks
plan-how-symlink = Symbolische Links
plan-how-move = Anderer Ordner

new-copies =
    { $count ->
        [0] Seit { $date } ist keine Kopie hinzugekommen.
        [one] Seit { $date } ist { $count } Kopie hinzugekommen.
       *[other] Seit { $date } sind { $count } Kopien hinzugekommen.
    }
new-ticks-kept =
    { $count ->
        [one] Ihre Markierung ist noch da.
       *[other] Ihre { $count } Markierungen sind noch da.
    }
new-ticks-lost =
    { $count ->
        [one] { $count } Markierung wurde aufgehoben, da die Datei oder ihre verbleibende Kopie geändert wurde, jetzt benötigt wird oder nicht gefunden wurde.
       *[other] { $count } Markierungen wurden aufgehoben, da die Dateien oder ihre verbleibenden Kopien geändert wurden, jetzt benötigt werden oder nicht gefunden wurden.
    }
new-show-all = Alle Gruppen anzeigen
new-show-only = Nur Neues anzeigen
new-badge = Neu
new-photo-ticks-lost =
    { $ticks ->
        [one] Einige ähnliche Dateien wurden seit Ihrer letzten Durchsicht geändert oder fehlen. Daher wurde { $ticks } Markierung aufgehoben.
       *[other] Einige ähnliche Dateien wurden seit Ihrer letzten Durchsicht geändert oder fehlen. Daher wurden { $ticks } Markierungen aufgehoben.
    }
