help-import = Neues von einer Speicherkarte oder einem Laufwerk kopieren; die Quelle wird nur gelesen
help-import-to = Der Ordner, in den neue Dateien kopiert werden
help-import-within = Ein weiterer Ort, dessen Dateien als schon vorhanden gelten (mehrfach möglich)
help-import-by-date = Fotos und Videos nach Aufnahmedatum ablegen, als 2024/2024-05-17
file-comes-from = von { $source }
skip-unplugged = die Karte oder das Laufwerk ist nicht mehr angeschlossen
skip-only-copy = ist vielleicht die einzige Kopie, da die ursprüngliche Karte oder das Laufwerk nicht angeschlossen ist oder die Datei nicht mehr enthält
import-inside = mit { $folder } kämen Dateien in genau den Ordner, aus dem sie kopiert werden; wählen Sie einen anderen
import-question =
    { $count ->
        [one] { $count } neue Datei ({ $size }) nach { $folder } kopieren?
       *[other] { $count } neue Dateien ({ $size }) nach { $folder } kopieren?
    }
import-here =
    { $count ->
        [one] { $count } Datei ({ $size }) ist hier schon vorhanden.
       *[other] { $count } Dateien ({ $size }) sind hier schon vorhanden.
    }
import-repeated =
    { $count ->
        [one] { $count } Datei gleicht einer anderen und wird nicht doppelt kopiert.
       *[other] { $count } Dateien gleichen anderen und werden nicht doppelt kopiert.
    }
import-left-out = Der dortige Papierkorb und Systemreste werden ausgelassen.
import-complete-card = Alles von dieser Karte ist jetzt auf diesem Computer.
import-complete = Alles aus { $source } ist jetzt auf diesem Computer.
import-complete-on-drive = Alles aus { $source } ist jetzt auf { $drive }.
import-incomplete =
    { $count ->
        [one] { $count } Datei oder Ordner von { $source } wurde nicht kopiert. Löschen Sie dort noch nichts.
       *[other] { $count } Dateien oder Ordner von { $source } wurden nicht kopiert. Löschen Sie dort noch nichts.
    }
import-taken-back =
    { $count ->
        [one] { $count } importierte Datei entfernt.
       *[other] { $count } importierte Dateien entfernt.
    }
import-not-taken-back =
    { $count ->
        [one] { $count } bleibt: { $reason }.
       *[other] { $count } bleiben: { $reason }.
    }
import-undo-question =
    { $count ->
        [one] Die Datei entfernen, die Vorgang { $run } importiert hat?
       *[other] Die { $count } Dateien entfernen, die Vorgang { $run } importiert hat?
    }

import-title = Von Karte oder Laufwerk importieren
import-explanation = Kopiert wird nur, was noch nicht auf diesem Computer ist. Auf der Karte oder dem Laufwerk wird nichts geändert.
import-no-drives = Es ist keine Speicherkarte und kein Laufwerk angeschlossen.
import-look-again = Erneut suchen
import-drop = Oder ziehen Sie einen Ordner hierher, etwa vom Handy
import-source-field = Zu importierender Ordner
import-source-hint = Ordner eingeben
import-look = Neues suchen
import-looking = Auf { $source } wird nach Neuem gesucht …
import-only-read = Die Originale bleiben unverändert.
import-folder-name = Von { $source }
import-target-field = Kopieren nach
import-choose-target = Zielordner wählen
import-by-date = Nach Aufnahmedatum ablegen
import-back = Andere Quelle
import-open = { $name } öffnen
import-headline =
    { $count ->
        [one] { $count } neue Datei auf { $source } ({ $size })
       *[other] { $count } neue Dateien auf { $source } ({ $size })
    }
import-unreadable =
    { $count ->
        [one] { $count } Datei oder Ordner kann nicht geprüft werden und wird nicht kopiert.
       *[other] { $count } Dateien oder Ordner können nicht geprüft werden und werden nicht kopiert.
    }
import-run =
    { $count ->
        [one] { $count } Datei importieren
       *[other] { $count } Dateien importieren
    }
import-copied-to = Die kopierten Dateien liegen in { $folder }.
import-show = Ordner anzeigen
import-try-again = Rest erneut versuchen
import-done = Fertig
import-another = Anderes importieren

drive-this-computer = Dieser Computer
drive-free = { $size } frei
drive-capacity = von { $size }
drive-bring-in = Von { $drive } importieren
start-free = Platz freigeben
start-free-detail = Entbehrliche Kopien in Ihrem persönlichen Ordner finden.
start-check-detail = Vor dem Entfernen sehen, was es nur dort gibt.
start-import-detail = Nur Fotos und Dateien kopieren, die Sie noch nicht haben.
start-merge-detail = Aus zwei ähnlichen Ordnern einen machen, ohne Verlust.
start-last-scan = Letzter Scan: { $date }
start-see-new = Neues anzeigen
start-go-on = Durchsicht fortsetzen
start-other-folders = Andere Ordner scannen

drives-drop = Datei oder Ordner hierher ziehen
drives-drop-file = Eine Datei: Habe ich sie schon, egal unter welchem Namen?
drives-drop-folder = Ein Ordner: Was davon fehlt in meinem Backup?
drives-ask-field = Datei oder Ordner für die Abfrage
drives-ask-hint = Oder Datei, Ordner oder Hashwert eingeben
drives-ask = Abfragen
drives-choose-file = Datei wählen …
drives-choose-folder = Ordner wählen …
drives-plugged-in = Angeschlossen
drives-away = Nicht angeschlossen
drives-unrecorded = Noch nicht erfasst
drives-record-named = { $name } erfassen
drives-bring-in = Neues importieren
drives-tools = Ordner erfassen, Katalog importieren, Prüfsummen schreiben
drives-record-title = Ordner erfassen
drives-record-explanation = Eine Netzwerkfreigabe oder ein Laufwerk, das oben fehlt.
drives-import-title = Katalog importieren
drives-import-explanation = Einen, der auf einem anderen Computer exportiert wurde.
answer-show = Anzeigen
answer-show-named = { $path } anzeigen
answer-copy-to = Fehlendes auf { $drive } kopieren …
answer-plug-in = Schließen Sie { $drive } an, um sie dorthin zu kopieren.
