skip-changed-in-trash = wurde geändert, seit Twinfold die Datei in den Papierkorb verschoben hat
skip-keeper-would-not-last = die verbleibende Kopie liegt selbst in einem Papierkorb oder Tresor
skip-no-copy = hat keine exakte Kopie und lässt sich nach dem Löschen daher nicht wiederherstellen
skip-gone-for-good = wurde aus dem Papierkorb gelöscht und ist unwiederbringlich weg
stage-freeing = Dateien werden nochmals verglichen und gelöscht
file-status-kept = behalten
file-status-freed = Platz freigegeben
file-status-gone = unwiederbringlich gelöscht
file-in-run = Vorgang { $run }
run-status-gone = unwiederbringlich gelöscht
run-with-freed = { $title }, Platz von { $count } freigegeben
run-with-gone = { $title }, { $count } unwiederbringlich gelöscht

free-space-to-come = Freier Platz: jetzt { $now }, nach dem Löschen { $then }.
free-space-to-come-on = Freier Platz auf { $drive }: jetzt { $now }, nach dem Löschen { $then }.
free-space-gained = Freier Platz: vorher { $before }, jetzt { $now }.
free-space-gained-on = Freier Platz auf { $drive }: vorher { $before }, jetzt { $now }.
free-deleted-copies =
    { $count ->
        [one] { $size } freigegeben: { $count } Kopie wurde aus dem Papierkorb gelöscht und lässt sich weiterhin wiederherstellen.
       *[other] { $size } freigegeben: { $count } Kopien wurden aus dem Papierkorb gelöscht und lassen sich weiterhin wiederherstellen.
    }
free-deleted-for-good =
    { $count ->
        [one] { $count } Datei ohne Kopie ({ $size }) ist unwiederbringlich gelöscht.
       *[other] { $count } Dateien ohne Kopie ({ $size }) sind unwiederbringlich gelöscht.
    }
free-deleted-nothing = Es wurde nichts gelöscht.
free-skipped =
    { $count ->
        [one] { $count } bleibt im Papierkorb: { $reason }.
       *[other] { $count } bleiben im Papierkorb: { $reason }.
    }
free-cannot-come-back =
    { $count ->
        [one] Von { $count } Datei gibt es keine exakte Kopie. Einmal gelöscht, lässt sie sich auf keine Weise wiederherstellen.
       *[other] Von { $count } Dateien gibt es keine exakte Kopie. Einmal gelöscht, lassen sie sich auf keine Weise wiederherstellen.
    }

help-free = Endgültig löschen, was Twinfold in den Papierkorb verschoben hat, um den Platz zurückzugewinnen
help-free-run = Seine Nummer in `twinfold history`; sonst alle Vorgänge
help-free-without-copy = Auch ähnliche Dateien, Archive, Caches und Systemreste löschen, die sich danach nicht wiederherstellen lassen. --yes schließt das nicht ein
help-history-search = Aus allen Vorgängen die Dateien auflisten, deren Name diese Wörter enthält
cli-to-free = Platz jetzt freigeben: twinfold free { $run }
cli-free-question =
    { $count ->
        [one] { $count } Datei ({ $size }) aus dem Papierkorb löschen?
       *[other] { $count } Dateien ({ $size }) aus dem Papierkorb löschen?
    }
cli-free-awaits-consent =
    { $count ->
        [one] { $count } Datei hat keine exakte Kopie und bleibt im Papierkorb. Um sie unwiederbringlich zu löschen, fügen Sie --also-without-copy hinzu.
       *[other] { $count } Dateien haben keine exakte Kopie und bleiben im Papierkorb. Um sie unwiederbringlich zu löschen, fügen Sie --also-without-copy hinzu.
    }
search-finds-nothing = Keine Datei im Verlauf hat „{ $name }“ im Namen.

ending-free-now = { $size } jetzt freigeben
ending-free-hint = Jede Kopie wird nochmals mit der verbleibenden verglichen und dann aus dem Papierkorb gelöscht. Sie lässt sich weiterhin wiederherstellen.
ending-for-good = Endgültig löschen …
ending-without-copy =
    { $count ->
        [one] { $count } Datei ({ $size }) bleibt im Papierkorb, da es keine exakte Kopie davon gibt.
       *[other] { $count } Dateien ({ $size }) bleiben im Papierkorb, da es keine exakte Kopie davon gibt.
    }
ending-copied-to = Kopiert nach { $folder }
ending-saved-in = Gesichert in { $folder }
ending-moved-to = Verschoben nach { $folder }
ending-show = Anzeigen
ending-show-folder = { $folder } anzeigen
for-good-title =
    { $count ->
        [one] { $count } Datei ({ $size }) endgültig löschen?
       *[other] { $count } Dateien ({ $size }) endgültig löschen?
    }
for-good-delete =
    { $count ->
        [one] { $count } Datei endgültig löschen
       *[other] { $count } Dateien endgültig löschen
    }
for-good-keep = Im Papierkorb lassen
for-good-copies-too =
    { $count ->
        [one] Auch der Platz von { $count } exakten Kopie wird freigegeben.
       *[other] Auch der Platz von { $count } exakten Kopien wird freigegeben.
    }

history-search = Datei nach Namen suchen
history-search-advice = Versuchen Sie es mit einem Teil des Namens. Für einen Ordner hängen Sie einen Schrägstrich an: Downloads/
history-search-has-more = Das sind die neuesten { $count }. Geben Sie mehr vom Namen ein, um andere zu sehen.
history-earlier-runs = Frühere Vorgänge anzeigen
history-whole-trash =
    { $count ->
        [one] { $count } Datei ({ $size }) liegt noch im Papierkorb
       *[other] { $count } Dateien ({ $size }) liegen noch im Papierkorb
    }
history-in-trash =
    { $count ->
        [one] Noch im Papierkorb: { $count } Datei ({ $size })
       *[other] Noch im Papierkorb: { $count } Dateien ({ $size })
    }
history-count-without-copy = { $count } ohne Kopie
history-count-staying = { $count } geändert oder nicht erreichbar
history-count-freed = Platz von { $count } freigegeben
history-count-gone = { $count } unwiederbringlich gelöscht
history-gone-for-good = Unwiederbringlich gelöscht
history-free-run = { $size } aus Vorgang { $run } freigeben
history-for-good-run = Aus Vorgang { $run } endgültig löschen …
history-take-out = Wieder entfernen
history-take-out-run = Wieder entfernen, was Vorgang { $run } importiert hat
history-take-out-file = { $path } wieder entfernen
history-taken-out = Wieder entfernt
history-count-taken-out = { $count } wieder entfernt
history-not-taken-out = Bleibt: { $reason }
