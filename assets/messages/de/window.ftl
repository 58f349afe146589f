window-cannot-open = das Fenster konnte nicht geöffnet werden: { $cause }. `twinfold scan FOLDER` braucht keines
window-menu = Menü
window-name = Twinfold
window-progress = Fortschritt
window-choice = { $name }: { $choice }
tab-start = Start
tab-overview = Übersicht
tab-files = Alle Dateien
tab-near = Ähnliche
tab-drives = Laufwerke
tab-history = Verlauf
theme-system = Design: wie System
theme-light = Design: hell
theme-dark = Design: dunkel
banner-dismiss = Schließen
banner-undo = Rückgängig
banner-details = Fehlerdetails
button-show-which = Welche?
button-stop = Stoppen
button-cancel = Abbrechen
button-close = Schließen
button-untick-all = Nichts markieren
button-remove-copies =
    { $count ->
        [one] { $count } Kopie entfernen …
       *[other] { $count } Kopien entfernen …
    }
button-open = Öffnen
button-show-in-folder = Im Ordner anzeigen
button-copy-path = Pfad kopieren
list-other-folders =
    { $count ->
        [one] { $count } weiterer Ordner
       *[other] { $count } weitere Ordner
    }
list-folder-holds =
    { $count ->
        [one] { $count } Datei, { $size }
       *[other] { $count } Dateien, { $size }
    }
picture-dimensions = { $width } × { $height }

hold-lost = Wo ist der geschützte Ordner { $folder }?
hold-lost-detail = Er wurde vielleicht verschoben, ersetzt oder gelöscht. Bis Sie antworten, wird auf seinem Laufwerk nichts geändert.
hold-lost-others =
    { $count ->
        [one] { $count } weiterer Ordner ist ebenfalls nicht auffindbar.
       *[other] { $count } weitere Ordner sind ebenfalls nicht auffindbar.
    }
hold-lost-field = Jetziger Ort
hold-lost-protect = Dort schützen
hold-lost-find = Suchen …
hold-lost-release = Schutz aufheben
hold-settings-set-aside = Bis Sie Ihre alten Einstellungen angesehen haben, werden keine Dateien geändert
hold-settings-unreadable = Bis die Einstellungen lesbar sind, werden keine Dateien geändert
hold-settings-trouble = { $file } { $trouble }.
hold-settings-remedy = { $remedy } Scannen und Ansehen ist weiterhin möglich.
hold-settings-retry = Erneut versuchen
hold-settings-show = Datei anzeigen

start-title = Kopien finden. Platz zurückgewinnen.
start-promise = Ein Scan ändert nichts. Sie entscheiden, was entfernt wird, und können es wiederherstellen.
start-reopening = Ihre letzte Durchsicht wird geöffnet …
start-folder-hint = Ordner eingeben oder herziehen, z. B. ~/Bilder
start-drop-here = Hier ablegen
start-folder-field = Ordnerpfad
start-add = Hinzufügen
start-scan-chosen = { $count } Ordner scannen
start-folder-lost = { $folder } (nicht auffindbar)
start-folder-away = { $folder } (Laufwerk nicht angeschlossen)
start-folder-always = { $folder } (bei jedem Scan)
start-take-off = { $folder } von der Liste nehmen
start-protected = Geschützt
start-protect = { $folder } schützen
start-protect-hint = Darin wird nie etwas entfernt oder geändert
start-recent = Letzte Scans
start-home-folder = Persönlicher Ordner
start-scan-again = Erneut scannen: { $folders }
options-title = Optionen
options-size = Dateigröße
options-skip = Überspringen
options-reach = Umfang
options-digest = Kopien prüfen mit
options-index = Index
options-smallest = Mindestgröße
options-smallest-hint = 1 Byte
options-size-to = bis
options-largest = Höchstgröße
options-largest-hint = beliebig
options-patterns-hint = Ein Muster pro Zeile, z. B. *.iso oder ~/Arbeit
options-patterns = Ausschlussmuster
options-everything = Versteckte Ordner, Abhängigkeiten und Pakete
options-one-drive = Nur ein Laufwerk
options-remember = Dateien für schnellere Scans merken
options-clear-index = Index leeren ({ $size })
options-clear-index-name = Index leeren
options-match-anywhere = Überall vergleichen
options-match-across = Nur zwischen den Ordnern
options-match-within = Nur je Ordner

scanning-paused = Pausiert. Es wird nichts geändert.
scanning-stage = { $stage }. Es wird nichts geändert.
scanning-stop = Stoppen, Ergebnis zeigen
scanning-resume = Fortsetzen
scanning-pause = Pause
changing-starting = Wird gestartet
changing-promise = Was bisher geschehen ist, lässt sich rückgängig machen.

overview-looked-at =
    { $count ->
        [one] Twinfold hat { $count } Datei geprüft.
       *[other] Twinfold hat { $count } Dateien geprüft.
    }
overview-adding-up-detail = Die bisher gefundenen Kopien stehen unter „Alle Dateien“.
overview-adding-up = Ordner werden ausgewertet
overview-no-leftovers = Es gibt keine Überbleibsel.
overview-headline = Sie können { $size } zurückgewinnen.
overview-remove-leftovers = Alle Überbleibsel entfernen …
overview-see-files = Alle Dateien zeigen
overview-leftovers-among =
    { $count ->
        [one] { $count } Überbleibsel unter { $files } Dateien belegt { $size }.
       *[other] { $count } Überbleibsel unter { $files } Dateien belegen { $size }.
    }
overview-kind = { $kind } { $size }
overview-unchecked-archives =
    { $count ->
        [one] { $count } Archiv konnte nicht geprüft werden
       *[other] { $count } Archive konnten nicht geprüft werden
    }
overview-unchecked-title = Archive, die unangetastet blieben
empty-looking = Kopien werden gesucht
empty-looking-detail = Sie erscheinen hier, sobald sie bestätigt sind, die größten zuerst.
empty-unreadable =
    { $count ->
        [one] { $count } konnte nicht gelesen werden.
       *[other] { $count } konnten nicht gelesen werden.
    }
empty-none-left = Keine überzähligen Kopien mehr
empty-none-found = Keine Kopien gefunden
section-leftovers = Überbleibsel
section-leftovers-meaning = Kopien, die niemand bewusst abgelegt hat.
section-your-call = Ihre Entscheidung
section-your-call-meaning = Alte Backups und Kopien, die vielleicht einen Grund haben.
section-near = Ähnliche Dateien
section-near-meaning = Nicht identisch, aber vielleicht brauchen Sie nicht beide.
section-left-alone = Unangetastet
section-left-alone-meaning = Diese Kopien werden an ihrem Ort benötigt.
section-overrules = Ihre Vorgaben
section-overrules-meaning = Sie gelten für jeden Scan, auch auf der Befehlszeile.
section-show-fewer = Weniger anzeigen
card-button-name = { $label } ({ $about })
card-treat-as = Einstufen als …
card-two-names = { $first } und { $second }
card-many-names = { $first }, { $second } und { $count } weitere
card-review-folder = Ordner prüfen
card-numbered =
    { $count ->
        [one] { $folder }: { $count } nummerierte Kopie.
       *[other] { $folder }: { $count } nummerierte Kopien.
    }
card-copy-names =
    { $count ->
        [one] { $folder }: { $count } als Kopie benannte Datei.
       *[other] { $folder }: { $count } als Kopie benannte Dateien.
    }
card-left-lying =
    { $count ->
        [one] { $folder }: { $count } liegen gebliebene Kopie.
       *[other] { $folder }: { $count } liegen gebliebene Kopien.
    }
card-in-backup =
    { $count ->
        [one] { $folder }: { $count } Kopie in einem Backup.
       *[other] { $folder }: { $count } Kopien in einem Backup.
    }
card-unsorted =
    { $count ->
        [one] { $folder }: { $count } unsortierte Kopie.
       *[other] { $folder }: { $count } unsortierte Kopien.
    }
card-folder-copy = { $folder }: eine Kopie des Ordners { $original }.
card-said-leftovers = { $folder }: { $count } Überbleibsel, laut Ihrer Vorgabe.
card-set-aside =
    { $count ->
        [one] { $count } Kopie, die ein früherer Vorgang beiseitegelegt hat.
       *[other] { $count } Kopien, die ein früherer Vorgang beiseitegelegt hat.
    }
card-elsewhere =
    { $count ->
        [one] { $count } Kopie in anderen Ordnern.
       *[other] { $count } Kopien in anderen Ordnern.
    }
card-backup-verdict = { $folder }: { $verdict }
card-backup-share = { $folder }: { $percent } % davon (nach Größe) gibt es auch anderswo.
card-backup-advice = Sichern, was es nur dort gibt, und den Rest entfernen
card-whole-copy = { $copy } enthält dieselben Dateien wie { $original }.
card-whole-copy-advice = Das ist { $thing } und wird daher ganz oder gar nicht entfernt
card-second-names =
    { $count ->
        [one] { $folder } enthält { $count } Datei unter einem zweiten Namen.
       *[other] { $folder } enthält { $count } Dateien unter einem zweiten Namen.
    }
card-pair =
    { $count ->
        [one] { $first } und { $second } haben { $count } Datei gemeinsam.
       *[other] { $first } und { $second } haben { $count } Dateien gemeinsam.
    }
card-remove-from = Aus { $folder } entfernen …
card-unpacked-at-home = { $archive } ist bereits in Ihrem persönlichen Ordner entpackt.
card-unpacked = { $archive } ist bereits in { $folder } entpackt.
card-unpacked-scattered = { $archive } ist bereits entpackt.
card-unpacked-detail =
    { $count ->
        [one] { $archive } enthält { $count } Datei, und sie ist dort vorhanden
       *[other] { $archive } enthält { $count } Dateien, und jede ist dort vorhanden
    }
card-trash-archive = Archiv in Papierkorb …
card-needed-amount =
    { $count ->
        [one] { $count } Kopie, { $size }
       *[other] { $count } Kopien, { $size }
    }
card-share-space = Platz gemeinsam nutzen …
card-synced = { $folder } wird synchronisiert: Was hier entfernt wird, verschwindet für alle.
card-thing = { $folder } ist { $thing }.
card-protected = { $folder } ist geschützt.
card-said-needed = { $folder } wird benötigt, laut Ihrer Vorgabe.
card-file-stays = { $folder }: { $file } bleibt ({ $reason }).
card-treated-as-leftovers = { $folder }: Kopien darin gelten als Überbleibsel.
card-treated-as-filed = { $folder }: Kopien darin gelten als bewusst abgelegt.
card-treated-as-needed = { $folder }: Kopien darin gelten als benötigt.
card-back-to-automatic = Wieder automatisch

table-mark-leftovers = Überbleibsel markieren
table-redo = Markieren wiederholen
table-mark-filed = Auch doppelt Abgelegtes
table-mark-filed-hint = Markiert die Überbleibsel und die Kopien, die an zwei Orten abgelegt sind. Benötigte Kopien bleiben.
table-undo = Markieren rückgängig
table-more = Mehr
table-keep-rules = Behalten-Regeln …
table-export = Angezeigtes exportieren …
table-collapse-all = Alle Gruppen einklappen
table-expand-all = Alle Gruppen ausklappen
table-summary =
    { $count ->
        [one] { $count } Gruppe, { $spare } Platzgewinn
       *[other] { $count } Gruppen, { $spare } Platzgewinn
    }
table-summary-ticked =
    { $count ->
        [one] { $count } Kopie markiert, { $size } von { $spare }
       *[other] { $count } Kopien markiert, { $size } von { $spare }
    }
table-left-out = { $skipped } übersprungen, { $unreadable } unlesbar
table-remove = Kopien entfernen …
table-nothing-passes = Keine Gruppe passt zum Filter
table-name = Kopien
column-size = Größe
column-modified = Geändert
column-name = Name
column-sort-by-name = Nach Name sortieren
column-folder = Ordner
column-sort-by-folder = Nach Ordner sortieren
column-sort-by-size = Nach Größe sortieren
column-sort-by-modified = Nach Änderungsdatum sortieren
row-skipped = Übersprungen: { $reason }
row-tick = { $path } markieren
row-leftover = Überbleibsel: { $evidence }
row-filed-twice = Doppelt abgelegt
row-filed-twice-because = Doppelt abgelegt: { $evidence }
row-protected = Geschützt
row-chosen = Bleibt: Ihre Wahl
row-needed = Benötigt: { $evidence }
row-expand = { $name } ausklappen
row-collapse = { $name } einklappen
row-nothing-spare = kein Platzgewinn
row-spare = { $size } Platzgewinn
row-ticked = { $count } markiert
row-kept = Bleibt: { $reason }
row-hard-link = Hardlink
row-locked = Kann nicht markiert werden: { $reason }
row-last-copy = Die letzte Kopie bleibt immer
filter-title = Filter
filter-search = Namen und Ordner suchen
filter-showing =
    { $count ->
        [one] { $shown } von { $count } Gruppe angezeigt.
       *[other] { $shown } von { $count } Gruppen angezeigt.
    }
filter-clear = Filter zurücksetzen
filter-kind = Art
filter-size = Größe
filter-date = Datum
filter-folder = Ordner
filter-ticks = Markierung
filter-any-kind = Jede Art
filter-any-size = Jede Größe
filter-least-size = Ab { $size }
filter-any-date = Jedes Datum
filter-last-month = Letzte 30 Tage
filter-last-year = Letzte 12 Monate
filter-over-a-year = Älter als ein Jahr
filter-over-five-years = Älter als fünf Jahre
filter-any-folder = Alle Ordner
filter-any-ticks = Markiert oder nicht
filter-with-ticks = Mit Markierung
filter-without-ticks = Ohne Markierung
preview-close = Vorschau schließen
preview-verdict = Diese Kopie
preview-path = Pfad
preview-picture = Bild
preview-failed = Keine Vorschau: { $reason }
preview-none = Keine Vorschau

menu-show-intentional =
    { $count ->
        [one] { $count } beabsichtigte Gruppe wieder anzeigen
       *[other] { $count } beabsichtigte Gruppen wieder anzeigen
    }
menu-mark-elsewhere = Hier alles behalten, Kopien anderswo markieren
menu-mark-here = Hier alles markieren, was eine Kopie hat
menu-only-folder = Nur diesen Ordner anzeigen
menu-remove-elsewhere = Hier alles behalten, Kopien anderswo entfernen …
menu-check-folder = Kann ich diesen Ordner löschen?
menu-release = Schutz dieses Ordners aufheben
menu-protect = Diesen Ordner schützen
menu-judge-automatically = Kopien darin automatisch beurteilen
menu-treat-as-leftovers = Kopien darin als Überbleibsel einstufen
menu-treat-as-filed = Kopien darin als bewusst abgelegt einstufen
menu-treat-as-needed = Kopien darin als benötigt einstufen
menu-intentional = Diese Kopien sind beabsichtigt
menu-keep-only = Diese behalten, ihre Kopien markieren
menu-tick-selected = Ausgewählte Zeilen markieren
menu-untick-selected = Markierung ausgewählter Zeilen aufheben
menu-folder = Ordner { $name }

confirm-near-warning = Von dem, was entfernt wird, gibt es keine exakte Kopie. Sobald es aus dem Papierkorb oder dem Zielordner gelöscht ist, kann auch „Rückgängig“ es nicht wiederherstellen.
confirm-near-check = Eine Datei wird nur verschoben, wenn sie selbst und das, was an ihrer Stelle bleibt, unverändert sind.
confirm-share =
    { $count ->
        [one] Den Platz von { $count } Kopie ({ $size }) gemeinsam nutzen?
       *[other] Den Platz von { $count } Kopien ({ $size }) gemeinsam nutzen?
    }
confirm-share-detail = Jede Datei bleibt, wo sie ist, und funktioniert wie zuvor.
confirm-copies-check = Jede wird vorher nochmals mit ihrer verbleibenden Kopie verglichen.
confirm-copies-delete =
    { $count ->
        [one] { $count } Kopie ({ $size }) endgültig löschen?
       *[other] { $count } Kopien ({ $size }) endgültig löschen?
    }
confirm-copies-clone =
    { $count ->
        [one] { $count } Kopie ({ $size }) durch einen Klon ersetzen?
       *[other] { $count } Kopien ({ $size }) durch Klone ersetzen?
    }
confirm-copies-hard-link =
    { $count ->
        [one] { $count } Kopie ({ $size }) durch einen Hardlink ersetzen?
       *[other] { $count } Kopien ({ $size }) durch Hardlinks ersetzen?
    }
confirm-copies-symlink =
    { $count ->
        [one] { $count } Kopie ({ $size }) durch einen symbolischen Link ersetzen?
       *[other] { $count } Kopien ({ $size }) durch symbolische Links ersetzen?
    }
confirm-copies-move =
    { $count ->
        [one] { $count } Kopie ({ $size }) in einen anderen Ordner verschieben?
       *[other] { $count } Kopien ({ $size }) in einen anderen Ordner verschieben?
    }
confirm-copies-trash =
    { $count ->
        [one] { $count } Kopie ({ $size }) in den Papierkorb verschieben?
       *[other] { $count } Kopien ({ $size }) in den Papierkorb verschieben?
    }
confirm-photos-move =
    { $count ->
        [one] { $count } Foto ({ $size }) in einen anderen Ordner verschieben?
       *[other] { $count } Fotos ({ $size }) in einen anderen Ordner verschieben?
    }
confirm-photos-trash =
    { $count ->
        [one] { $count } Foto ({ $size }) in den Papierkorb verschieben?
       *[other] { $count } Fotos ({ $size }) in den Papierkorb verschieben?
    }
confirm-archives-move =
    { $count ->
        [one] { $count } Archiv ({ $size }) in einen anderen Ordner verschieben?
       *[other] { $count } Archive ({ $size }) in einen anderen Ordner verschieben?
    }
confirm-archives-trash =
    { $count ->
        [one] { $count } Archiv ({ $size }) in den Papierkorb verschieben?
       *[other] { $count } Archive ({ $size }) in den Papierkorb verschieben?
    }
confirm-retire = { $folder } entfernen?
confirm-save-and-retire =
    { $count ->
        [one] { $count } Datei sichern und { $folder } entfernen?
       *[other] { $count } Dateien sichern und { $folder } entfernen?
    }
confirm-save-detail = Was es nur dort gibt, wird samt Ordnerstruktur in diesen Ordner verschoben:
confirm-save-field = Ordner, in den gesichert wird
confirm-retire-check =
    { $count ->
        [one] Die übrige Kopie ({ $size }) wird vorher nochmals mit ihrer verbleibenden Kopie verglichen.
       *[other] Jede der übrigen { $count } Kopien ({ $size }) wird vorher nochmals mit ihrer verbleibenden Kopie verglichen.
    }
confirm-choose-trash = In den Papierkorb verschieben
confirm-trash-meaning = Dort bleiben die Dateien, bis Sie ihn leeren.
confirm-choose-delete = Endgültig löschen
confirm-delete-meaning = Gibt den Platz sofort frei. „Rückgängig“ braucht die verbleibende Kopie.
confirm-choose-clone = Durch Klone ersetzen
confirm-clone-meaning = Besser als Links: Änderungen bleiben getrennt.
confirm-choose-hard-link = Durch Hardlinks ersetzen
confirm-hard-link-meaning = Jeder Name bleibt. Wer eine Datei bearbeitet, ändert alle.
confirm-choose-symlink = Durch symbolische Links ersetzen
confirm-symlink-meaning = Die Links führen ins Leere, wenn die verbleibende Kopie verschoben wird.
confirm-choose-move = In einen Ordner verschieben
confirm-move-meaning = Jede Datei behält in diesem Ordner ihren Pfad.
confirm-move-field = Ordner, in den verschoben wird
confirm-absolute-links = Absolute Pfade in den Links verwenden
confirm-remove-emptied = Auch Ordner entfernen, die dadurch leer werden
confirm-use-vault = Zuerst je eine Kopie in den Tresor legen
confirm-choose-target = Wählen …
confirm-needed =
    { $count ->
        [one] { $count } markierte Kopie wird benötigt, nämlich { $name } ({ $reason }). Was darauf angewiesen ist, funktioniert danach vielleicht nicht mehr.
       *[other] { $count } markierte Kopien werden benötigt, etwa { $name } ({ $reason }). Was darauf angewiesen ist, funktioniert danach vielleicht nicht mehr.
    }
confirm-needed-title = Diese werden an ihrem Ort benötigt
confirm-hidden =
    { $count ->
        [one] Darunter ist { $count } markierte Kopie, die der Filter ausblendet.
       *[other] Darunter sind { $count } markierte Kopien, die der Filter ausblendet.
    }
confirm-skipped =
    { $count ->
        [one] { $count } wird übersprungen: { $reason }.
       *[other] { $count } werden übersprungen: { $reason }.
    }
confirm-skipped-variously =
    { $count ->
        [one] { $count } wird übersprungen: { $reason }; es gibt noch weitere Gründe.
       *[other] { $count } werden übersprungen: { $reason }; es gibt noch weitere Gründe.
    }
confirm-skipped-title = Diese werden übersprungen
confirm-run-delete = Löschen
confirm-run-retire = Ordner entfernen
confirm-run-trash = In den Papierkorb
confirm-run-move = Verschieben
confirm-run-replace = Ersetzen

check-title = Kann ich einen Ordner löschen?
check-explanation = Twinfold prüft, ob es jede Datei darin, auch versteckte, noch anderswo gibt, egal unter welchem Namen.
check-field = Zu prüfender Ordner
check-hint = Ordner eingeben oder herziehen, z. B. ~/Alter Laptop
check-start = Prüfen
check-choose = Ordner wählen …
check-running = Alles in { $folder } wird geprüft
check-progress = Es wird nichts geändert. { $stage }: { $progress }
check-remove = Ordner entfernen …
check-save-and-remove =
    { $count ->
        [one] { $count } Datei sichern, Ordner entfernen …
       *[other] { $count } Dateien sichern, Ordner entfernen …
    }
check-leave = So lassen
check-home-folder = Ihr persönlicher Ordner
check-scope =
    { $count ->
        [one] { $folder } enthält { $count } Datei ({ $size }), versteckte und leere mitgezählt. Zum Vergleich herangezogen: { $others }.
       *[other] { $folder } enthält { $count } Dateien ({ $size }), versteckte und leere mitgezählt. Zum Vergleich herangezogen: { $others }.
    }
check-places = Wo die Dateien sonst liegen
check-places-of-rest = Wo die übrigen liegen
check-as-plain-files = Nichts hängt davon ab: als gewöhnliche Dateien prüfen
check-saved-with-others = hat eine Kopie, gehört aber zu anderen ohne Kopie
check-open-file = { $name } öffnen

compare-title = Nebeneinander
compare-zoom-out = Verkleinern
compare-zoom-in = Vergrößern
compare-fit = Einpassen
compare-zoom = Zoom { $percent } %
compare-help = Zum Zoomen scrollen; zum Bewegen ziehen oder die Pfeiltasten drücken.
compare-loading = Wird geladen …

drives-choose = Wählen: { $field }
drives-explanation = Erfassen Sie ein Laufwerk einmal und fragen Sie es ab, auch wenn es nicht angeschlossen ist.
drives-all-catalogues = Mit allen Katalogen
drives-backup = Backup
drives-checksums-title = Prüfsummen
drives-checksums-explanation = Schreibt eine Liste für sha256sum -c und verwandte Programme in Ihren persönlichen Ordner.
drives-checksums-field = Aufzulistender Ordner
drives-checksums-hint = Ordner oder Datei
drives-checksums-write = Schreiben
drives-checksum = Prüfsumme
drives-record-field = Zu erfassendes Laufwerk
drives-record-hint = Laufwerk oder Ordner
drives-record = Erfassen
drives-import-field = Zu importierender Katalog
drives-import-hint = Exportierter Katalog oder Filter
drives-import = Importieren
drives-more = Mehr zu { $name }
drives-refresh = Aktualisieren
drives-refresh-named = { $name } aktualisieren
drives-export = In den persönlichen Ordner exportieren
drives-export-filter = Als Filter exportieren, ohne Namen
drives-forget = Diesen Katalog vergessen …
drives-forget-yes = Vergessen
drives-forget-no = Behalten
answer-prune = Verwerfen
answer-filter = { $filter }: { $answer }
answer-not-checked = Nicht geprüft: { $reason }
answer-nothing-to-prune = Nichts im Tresor ist so alt.
answer-prune-question =
    { $count ->
        [one] { $count } Inhalt ({ $size }) endgültig verwerfen?
       *[other] { $count } Inhalte ({ $size }) endgültig verwerfen?
    }

history-empty-detail = Jeder Vorgang wird hier aufgeführt und lässt sich rückgängig machen.
history-empty = Bisher wurde nichts geändert
history-promise = Beim Wiederherstellen wird nie eine Datei überschrieben.
history-put-back = Wiederherstellen
history-put-back-run = Dateien aus Vorgang { $run } wiederherstellen
history-files = Dateien
history-files-of-run = Dateien aus Vorgang { $run }
history-count-skipped = { $count } übersprungen
history-count-put-back = { $count } wiederhergestellt
history-put-back-file = { $path } wiederherstellen
history-back-in-place = Wiederhergestellt
history-not-put-back = Nicht wiederhergestellt: { $reason }

details-title = Details zum Scan
details-skipped = Übersprungen (ein Ordner zählt einmal)
details-unreadable = Konnte nicht gelesen werden
rules-title = Welche Kopie bleibt
rules-folder = Im Ordner { $folder }
rules-pattern = Passend zu { $pattern }
rules-original = Name ohne „Kopie“ oder „(1)“
rules-oldest = Älteste
rules-newest = Neueste
rules-shortest = Kürzester Pfad
rules-explanation = Die erste Regel, die die Kopien unterscheidet, entscheidet. Die Regeln gelten, wenn Sie das nächste Mal Kopien markieren.
rules-built-in-alone = Ohne eigene Regeln bleiben bevorzugt Dateien, die nicht in Backups, Downloads oder temporären Ordnern liegen und nicht als Kopie benannt sind. Ordner bleiben vollständig.
rules-built-in-after = Danach bleiben bevorzugt Dateien, die nicht in Backups, Downloads oder temporären Ordnern liegen und nicht als Kopie benannt sind. Ordner bleiben vollständig.
rules-add = Regel hinzufügen
rules-numbered = { $number }. { $rule }
rules-remove = Regel entfernen: { $rule }
rules-move-down = Nach unten: { $rule }
rules-move-up = Nach oben: { $rule }
rules-add-folder = In diesem Ordner
rules-add-pattern = Nach diesem Muster
rules-field = Ordner oder Muster
rules-hint = ~/Bilder oder ein Muster wie *.flac
log-show = Protokoll anzeigen
log-title = Die letzten Zeilen des Protokolls
log-empty = Bisher wurde nichts protokolliert.
log-privacy = Das Protokoll nennt Ihre Dateien und Ordner. Lesen Sie es, bevor Sie es weitergeben.
log-copy = Kopieren
export-title = Angezeigtes exportieren
export-explanation = CSV lässt sich in einer Tabellenkalkulation öffnen und zeigt, welche Kopien markiert sind und welche bleiben. JSON ist für Skripte und die Befehlszeile.
export-csv = Als CSV speichern
export-json = Als JSON speichern
export-field = Zieldatei
keys-title = Tastenkürzel
keys-choose = Ordner wählen
keys-scan = Erneut scannen oder persönlichen Ordner scannen
keys-stop = Scan stoppen
keys-search = Suchen
keys-untick = Alle Markierungen aufheben
keys-remove = Markiertes entfernen …
keys-undo = Markieren rückgängig machen, sonst den Vorgang im Banner
keys-this-sheet = Diese Liste
keys-basic = Tab, Eingabe, Esc
keys-basic-meaning = Nächstes Element, auslösen, Dialog schließen
keys-arrows-meaning = Zum benachbarten Element
keys-scroll = Bild auf, Bild ab, Pos1, Ende
keys-scroll-meaning = Blättern
keys-screens = { $first } bis { $last }
keys-screens-meaning = Ansicht wechseln
keys-zoom = { $plus } und -
keys-zoom-meaning = Größer und kleiner
keys-anywhere = Überall
keys-move = ↑ ↓, Bild auf, Bild ab, Pos1, Ende
keys-move-meaning = Bewegen; mit Umschalt auswählen
keys-tick = Markieren oder Markierung aufheben
keys-collapse = Gruppe ein- oder ausklappen
keys-open = Datei öffnen
keys-select-all = Alles auswählen
keys-menu = Menü der Zeile
keys-in-table = In der Tabelle

key-space = Leertaste
key-enter = Eingabe
key-tab = Tab
key-delete = Entf
key-period = Punkt
key-plus = Plus
key-ctrl = Strg
key-shift = Umschalt
