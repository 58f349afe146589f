usage-no-folder = geben Sie mindestens einen Ordner an, etwa ~ oder .
usage-no-display = es gibt keine Anzeige, auf der sich das Fenster öffnen ließe. Um Duplikate hier aufzulisten, führen Sie `twinfold scan FOLDER` aus
usage-output-is-folder = { $path } ist ein Ordner; --output erwartet eine Datei
usage-output-in-run = --output { $path } ist eine Datei oder ein Ordner, den dieser Vorgang betrifft
usage-flag-needs-action = { $flag } ist nur mit --action { $action } möglich
usage-bad-overrule = --overrule erwartet leftover:DIR, filed:DIR, needed:DIR oder auto:DIR, nicht { $typed }
usage-several-sums = --format sum enthält eine Prüfsumme je Datei; wählen Sie eine mit --hash
usage-catalog-name-taken = „{ $name }“ erfasst einen anderen Ordner; wählen Sie einen anderen Namen oder verwenden Sie `catalog refresh`, wenn es dasselbe Laufwerk an neuem Ort ist

cli-standard-input = Standardeingabe
cli-standard-output = Standardausgabe
cli-if-it-moved = Falls er verschoben wurde:    twinfold protect moved OLD NEW
cli-if-it-is-gone = Falls es ihn nicht mehr gibt: twinfold protect remove OLD
cli-list-not-written = die Liste der Änderungen wurde nicht geschrieben: { $cause }
cli-needs-yes = Es wurde nichts geändert. Fügen Sie --yes hinzu, um fortzufahren.
cli-yes-or-no = { $question } [j/N]
cli-yes-words = j ja
cli-nothing-to-do = Es gibt nichts zu tun.
cli-to-put-back = Zum Wiederherstellen: twinfold undo { $run }
cli-scanned =
    { $groups ->
        [one] { $files } gescannt, { $groups } Gruppe von Kopien gefunden. Sie können { $space } zurückgewinnen.
       *[other] { $files } gescannt, { $groups } Gruppen von Kopien gefunden. Sie können { $space } zurückgewinnen.
    }
cli-scan-stopped = { $summary } Der Scan wurde gestoppt, es kann also weitere geben.
cli-intentional =
    { $count ->
        [one] Unangetastet: { $count } Gruppe, im Fenster als beabsichtigt gekennzeichnet.
       *[other] Unangetastet: { $count } Gruppen, im Fenster als beabsichtigt gekennzeichnet.
    }
cli-protected-away = Der geschützte Ordner { $folder } ist nicht da; sein Laufwerk scheint nicht angeschlossen zu sein.
cli-overruled-leftover = Kopien in { $folder } gelten ab jetzt als Überbleibsel.
cli-overruled-filed = Kopien in { $folder } gelten ab jetzt als bewusst abgelegt.
cli-overruled-needed = Kopien in { $folder } gelten ab jetzt als benötigt.
cli-overruled-auto = Kopien in { $folder } werden ab jetzt automatisch beurteilt.
cli-overlaps = { $count } Ordner mit Kopien an anderer Stelle. Von zwei Ordnern, die jeweils die Kopien des anderen enthalten, kann nur einer entfernt werden.
cli-missing-checks-too = { $skipped } `twinfold missing` prüft auch diese.
cli-retire = { $folder } entfernen?
cli-save-and-retire =
    { $count ->
        [one] { $count } Datei sichern und { $folder } entfernen?
       *[other] { $count } Dateien sichern und { $folder } entfernen?
    }
cli-no-runs = Twinfold hat noch keine Dateien geändert.
cli-undo-question =
    { $count ->
        [one] { $count } Datei aus Vorgang { $run } wiederherstellen?
       *[other] { $count } Dateien aus Vorgang { $run } wiederherstellen?
    }
cli-undo-stays-next = Vorgang { $run } wird weiterhin als nächster rückgängig gemacht. Geben Sie für einen früheren Vorgang dessen Nummer an.
cli-none-protected = Kein Ordner ist geschützt. So schützen Sie einen: twinfold protect add DIR
cli-protected = { $folder } ist geschützt.
cli-protected-instead = Stattdessen ist { $folder } geschützt.
cli-released = { $folder } ist nicht mehr geschützt.
cli-recorded = { $name }: { $facts }. { $size } gelesen.
cli-imported = { $name }: { $facts }.
cli-nothing-that-old = Nichts im Tresor ist so alt.
cli-archives =
    { $count ->
        [one] { $count } Archiv ist bereits entpackt.
       *[other] { $count } Archive sind bereits entpackt.
    }
cli-look-alikes =
    { $groups ->
        [one] { $photos } verglichen, { $groups } Gruppe ähnlicher Fotos gefunden; dafür dekodiert: { $decoded }.
       *[other] { $photos } verglichen, { $groups } Gruppen ähnlicher Fotos gefunden; dafür dekodiert: { $decoded }.
    }
cli-different-photos =
    { $count ->
        [one] { $count } Foto
       *[other] { $count } verschiedene Fotos
    }

help-exit-status = Rückgabewert: 0 fertig; 1 fertig, aber einige Dateien waren unlesbar oder wurden übersprungen; 2 Ausführung nicht möglich.
help-about = Doppelte Dateien finden und Platz zurückgewinnen; alles lässt sich rückgängig machen
help-strictness-strict = Nur Versionen, die dasselbe zeigen
help-strictness-normal = Auch leichte Bearbeitungen und andere Aufnahmen
help-strictness-loose = Auch stärkere Bearbeitungen
help-sources-paths = Ordner oder Dateien
help-sources-files0-from = Zusätzlich NUL-getrennte Pfade aus einer Datei lesen, wie von `find -print0`; `-` ist die Standardeingabe
help-filters-exclude = Diesen Pfad überspringen oder alles, was auf ein Muster wie *.iso oder .js,.css passt; mehrfach möglich
help-filters-min-size = Kleinere Dateien überspringen, etwa 10MB, 1,5 GiB oder 4k [Vorgabe: 1]
help-filters-max-size = Größere Dateien überspringen
help-filters-one-file-system = Nicht in andere Dateisysteme wechseln
help-filters-everything = Auch versteckte Ordner, interne Daten von Repositorys, Abhängigkeitsordner und Pakete scannen
help-reading-threads = Wie viele Dateien gleichzeitig gelesen werden, 1 bis 256
help-reading-no-index = Den Index früherer Scans weder verwenden noch aktualisieren
help-reading-disk = Jeden Datenträger als diesen Typ behandeln, unabhängig von der Angabe des Systems
help-proving-hash = Das Hashverfahren, mit dem eine Gruppe bestätigt wird
help-catalog-add = Ein Laufwerk oder einen Ordner erfassen; bei einem vorhandenen Namen nur Geändertes lesen
help-catalog-refresh = Erneut erfassen und dabei nur Geändertes lesen
help-catalog-path = Der jetzige Ort, falls er sich geändert hat
help-catalog-list = Die Kataloge auflisten
help-catalog-remove = Einen Katalog vergessen; sein Laufwerk bleibt unangetastet
help-catalog-export = Einen Katalog in eine einzelne Datei schreiben
help-catalog-filter = Nur einen Bloom-Filter der Hashwerte schreiben, ganz ohne Namen
help-catalog-import = Einen exportierten Katalog oder Filter importieren
help-catalog-name = Wie er hier heißen soll
help-vault-flag-vault = Auch in diesem Tresor suchen; die von Vorgängen verwendeten sind bereits bekannt
help-find-wanted = Eine Datei, ein Hashwert oder dessen Anfang
help-cat-digest = Ein Hashwert oder dessen Anfang
help-format-sum = So, wie `sha256sum -c` und verwandte Programme es lesen
help-hash-hash = Die zu berechnenden Prüfsummen, alle in einem Lesedurchgang
help-action-delete = Endgültig löschen; undo stellt die Datei aus der verbleibenden Kopie wieder her
help-action-hardlink = Durch einen Hardlink ersetzen; wer eine Datei bearbeitet, ändert alle
help-action-reflink = Die Blöcke der verbleibenden Kopie mitnutzen, wo der Datenträger das kann; Änderungen bleiben getrennt
help-action-symlink = Durch einen symbolischen Link ersetzen
help-action-move = In den mit --to angegebenen Ordner verschieben, samt Ordnerstruktur
help-clean-report = Mit dem JSON eines früheren Scans arbeiten; `-` ist die Standardeingabe
help-clean-action = Was mit den überzähligen Kopien geschehen soll
help-clean-to = Wohin `--action move` sie verschiebt
help-clean-absolute = Symbolische Links absolut statt relativ anlegen
help-clean-remove-empty-folders = Auch Ordner entfernen, die dadurch leer werden
help-clean-leftovers = Nur das, was im Fenster der eine Klick entfernt: Doppelt abgelegte Kopien bleiben
help-clean-keep = Welche Kopie bleibt, der Reihe nach: folder:DIR, pattern:GLOB, original, oldest, newest, shortest
help-clean-matching = Welche Dateien bei mehreren Ordnern als Kopien voneinander gelten
help-consent-protect = In diesem Ordner nie etwas ändern; mehrfach möglich
help-consent-overrule = Festlegen, was die Kopien in einem Ordner ab jetzt sind: leftover:DIR, filed:DIR, needed:DIR oder auto:DIR
help-consent-every-copy = Kopien auch aus Programmen, Websites, Postfächern und synchronisierten Ordnern entfernen, was diese unbrauchbar machen kann
help-consent-vault = Zuerst eine Kopie jedes Inhalts in diesen Tresor legen: ein vorhandener Ordner, http(s)://host:port oder s3://bucket/prefix
help-consent-yes = Ohne Rückfrage fortfahren
help-missing-within = Wo nach Kopien gesucht wird; mehrfach möglich
help-missing-catalog = Ein Katalog oder Filter, in dem gesucht wird; mehrfach möglich
help-retire-save-to = Wohin die Dateien kommen, die es nur in diesem Ordner gibt, samt Ordnerstruktur
help-retire-action = Wie die übrigen Dateien entfernt werden
help-history-run = Die Dateien dieses Vorgangs auflisten
help-undo-run = Seine Nummer in `twinfold history`; sonst der letzte, der nicht rückgängig gemacht wurde
help-undo-files = Nur diese Datei oder den Inhalt dieses Ordners wiederherstellen; mehrfach möglich
help-paths = Das Fenster öffnen und diese Ordner scannen
help-verbose = Auf der Standardfehlerausgabe melden, was geschieht, und es protokollieren
help-scan = Die Gruppen identischer Dateien auflisten
help-clean = In jeder Gruppe eine Kopie behalten und die Aktion auf die übrigen anwenden
help-history = Frühere Vorgänge oder die Dateien eines Vorgangs auflisten
help-undo = Einen Vorgang rückgängig machen
help-folders = Ordner auflisten, deren Inhalt es auch anderswo gibt, die größten zuerst
help-missing = Die Dateien eines Ordners auflisten, von denen es anderswo keine Kopie gibt
help-retire = Sichern, was es nur in einem Ordner gibt, und ihn dann entfernen
help-protect = Ordner vor jeder Änderung schützen
help-hash = Die Prüfsummen aller Dateien auflisten
help-catalog = Laufwerke erfassen, um sie abzufragen, wenn sie nicht angeschlossen sind
help-find = Alle bekannten Orte eines Inhalts auflisten
help-cat = Einen Inhalt geprüft aus einer beliebigen erreichbaren Kopie ausgeben
help-vault = Einen Tresor verwalten
help-similar = Versionen desselben Fotos, Musikstücks oder Videos auflisten oder die schlechteren entfernen
help-archives = Bereits entpackte Archive auflisten
help-completions = Die Vervollständigungen für eine Shell ausgeben
help-manual = Die Handbuchseiten in einen Ordner schreiben
help-destination-output = Das Ergebnis in diese Datei schreiben
help-protect-list = Die geschützten Ordner auflisten und angeben, welche nicht angeschlossen oder unauffindbar sind
help-protect-add = In diesen Ordnern nie etwas ändern, weder hier noch im Fenster
help-protect-moved = Angeben, wo ein unauffindbarer geschützter Ordner jetzt liegt
help-protect-remove = Den Schutz eines Ordners aufheben
help-format-fdupes = Nur Pfade, mit einer Leerzeile nach jeder Gruppe
help-scan-details = Auch angeben, was in jeder Stufe ausgeschlossen wurde
help-similar-strictness = Wie ähnlich zwei Versionen sein müssen
help-target-dir = Der Tresor: ein Ordner, http(s)://host:port oder s3://bucket/prefix
help-vault-list = Seine Inhalte auflisten, die ältesten zuerst
help-vault-verify = Alle Inhalte lesen und die beschädigten oder fehlenden auflisten
help-vault-prune = Alte Inhalte verwerfen und vorher angeben, welche Vorgänge ihren Schutz verlieren
help-vault-older-than = Etwa 30d, 8 Wochen oder 1 Jahr; eine bloße Zahl meint Tage
