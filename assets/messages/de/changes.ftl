skip-gone = nicht mehr vorhanden
skip-changed = wurde inzwischen geändert
skip-keeper-gone = die verbleibende Kopie ist nicht mehr vorhanden
skip-keeper-changed = die verbleibende Kopie wurde geändert
skip-differs = stimmt nicht mehr mit der verbleibenden Kopie überein
skip-same-file = ist die verbleibende Datei selbst, unter einem anderen Pfad
skip-other-volume = die verbleibende Kopie liegt auf einem anderen Datenträger
skip-link-limit = auf die verbleibende Kopie sind keine weiteren Links möglich
skip-own-fork = hat einen Ressourcenzweig oder alternativen Datenstrom, der der verbleibenden Kopie fehlt
skip-large-fork = hat einen Ressourcenzweig oder alternativen Datenstrom von mehr als 16 MiB
skip-in-use = ein anderes Programm hat die Datei zum Schreiben geöffnet
skip-keeper-in-use = ein anderes Programm hat die verbleibende Kopie zum Schreiben geöffnet
skip-locked = die Datei oder ihre verbleibende Kopie ist gesperrt
skip-part-of-database = gehört zu einer Datenbank samt Protokoll, die nur gemeinsam entfernt werden
skip-foreign-trash = der Papierkorb dieses Laufwerks gehört jemand anderem
skip-does-not-fit = dort reicht der Platz nicht
skip-unfit-name = der Name ist dort nicht erlaubt
skip-read-only-folder = der Ordner kann nicht geändert werden
skip-occupied = an dieser Stelle liegt eine andere Datei
skip-no-source = keine Kopie mit genau diesem Inhalt ist erreichbar
skip-damaged-record = der Eintrag im Verlauf ist beschädigt
skip-bad-copy = die Kopie ließ sich nicht so lesen, wie sie geschrieben wurde
skip-not-removed = das Dateisystem hat Erfolg gemeldet, aber die Datei ist noch da
skip-not-empty = ist nicht leer
skip-saving-failed = eine Datei, die es nur hier gibt, konnte nicht gesichert werden
skip-stopped = der Vorgang wurde vorher gestoppt
skip-interrupted = der Vorgang wurde unterbrochen
skip-absent = { $path } ist nicht vorhanden
skip-drive-away = das Laufwerk von { $path } ist nicht angeschlossen
skip-out-of-reach = liegt unter { $path }, worauf Twinfold nicht zugreifen darf
skip-edited-at = wurde seitdem bearbeitet und bleibt unter { $path }
skip-moved-later = liegt nach einem späteren Vorgang unter { $path }; machen Sie zuerst diesen rückgängig
skip-no-trash = kann nicht in den Papierkorb verschoben werden: { $cause }
skip-no-vault = konnte nicht in den Tresor gelegt werden: { $cause }
skip-would-change-owner = ein Link würde den Eigentümer ändern
skip-would-change-permissions = ein Link würde die Zugriffsrechte ändern
skip-would-change-extended-attributes = ein Link würde die erweiterten Attribute ändern
skip-would-change-hard-links = ein Link würde die Hardlinks der Datei ändern
skip-would-change-date = ein Link würde das Datum ändern
skip-drive-lacks-hard-links = dieses Laufwerk unterstützt keine Hardlinks
skip-drive-lacks-symlinks = dieses Laufwerk unterstützt keine symbolischen Links
skip-drive-lacks-clones = dieses Laufwerk unterstützt keine Klone
skip-drive-lacks-trash = dieses Laufwerk hat keinen Papierkorb
skip-drive-lacks-special-files = dieses Laufwerk unterstützt keine Pipes oder Sockets
skip-drive-lacks-encryption = dieses Laufwerk unterstützt keine Verschlüsselung

remark-back-without = wiederhergestellt (nicht wie zuvor: { $aspects })
remark-back-edited = wiederhergestellt, mit den im Papierkorb vorgenommenen Änderungen
remark-in-hidden-trash = in { $folder }
aspect-list = { $earlier } und { $last }
aspect-owner = Eigentümer
aspect-permissions = Zugriffsrechte
aspect-extended-attributes = erweiterte Attribute
aspect-hard-links = Hardlinks
aspect-date = Datum

question-trash =
    { $count ->
        [one] { $count } Kopie in den Papierkorb verschieben?
       *[other] { $count } Kopien in den Papierkorb verschieben?
    }
question-delete =
    { $count ->
        [one] { $count } Kopie endgültig löschen?
       *[other] { $count } Kopien endgültig löschen?
    }
question-hardlink =
    { $count ->
        [one] { $count } Kopie durch einen Hardlink ersetzen?
       *[other] { $count } Kopien durch Hardlinks ersetzen?
    }
question-reflink =
    { $count ->
        [one] { $count } Kopie durch einen Klon ersetzen?
       *[other] { $count } Kopien durch Klone ersetzen?
    }
question-symlink =
    { $count ->
        [one] { $count } Kopie durch einen symbolischen Link ersetzen?
       *[other] { $count } Kopien durch symbolische Links ersetzen?
    }
question-move =
    { $count ->
        [one] { $count } Kopie in einen anderen Ordner verschieben?
       *[other] { $count } Kopien in einen anderen Ordner verschieben?
    }

deed-trash =
    { $count ->
        [one] { $count } Datei in den Papierkorb verschoben
       *[other] { $count } Dateien in den Papierkorb verschoben
    }
deed-delete =
    { $count ->
        [one] { $count } Datei endgültig gelöscht
       *[other] { $count } Dateien endgültig gelöscht
    }
deed-hardlink =
    { $count ->
        [one] { $count } Datei durch einen Hardlink ersetzt
       *[other] { $count } Dateien durch Hardlinks ersetzt
    }
deed-reflink =
    { $count ->
        [one] { $count } Datei durch einen Klon ersetzt
       *[other] { $count } Dateien durch Klone ersetzt
    }
deed-symlink =
    { $count ->
        [one] { $count } Datei durch einen symbolischen Link ersetzt
       *[other] { $count } Dateien durch symbolische Links ersetzt
    }
deed-move =
    { $count ->
        [one] { $count } Datei in einen anderen Ordner verschoben
       *[other] { $count } Dateien in einen anderen Ordner verschoben
    }
deed-import =
    { $count ->
        [one] { $count } Datei importiert
       *[other] { $count } Dateien importiert
    }
deed-save =
    { $count ->
        [one] { $count } Datei gesichert
       *[other] { $count } Dateien gesichert
    }
deed-remove-folder = { $count } Ordner entfernt
deed-make-folder = { $count } Ordner angelegt
file-action-trash = Papierkorb
file-action-delete = endgültig löschen
file-action-hardlink = Hardlink
file-action-reflink = Klon
file-action-symlink = Symlink
file-action-move = verschieben
file-action-import = importieren
file-action-save = sichern
file-action-save-notes = Angaben sichern
file-action-remove-folder = Ordner entfernen
file-action-make-folder = Ordner anlegen

stage-listing = Dateien werden aufgelistet
stage-comparing = Inhalte werden verglichen
stage-hashing = Dateien werden gelesen
stage-looking = Ähnliche Dateien werden gesucht
stage-waiting = Warten, bis ein anderes Twinfold fertig ist
stage-changing = Dateien werden geprüft und geändert
stage-undoing = Dateien werden wiederhergestellt

run-recovered =
    { $steps ->
        [one] Vorgang { $run } wurde unterbrochen. Twinfold hat { $steps } offenen Schritt geprüft und aufgeräumt; der Vorgang lässt sich rückgängig machen.
       *[other] Vorgang { $run } wurde unterbrochen. Twinfold hat { $steps } offene Schritte geprüft und aufgeräumt; der Vorgang lässt sich rückgängig machen.
    }
run-not-recorded = Die Ergebnisse konnten nicht festgehalten werden; das wird beim nächsten Start nachgeholt: { $cause }
run-kept-by-litter =
    { $folders ->
        [one] Nicht entfernt: { $folders } Ordner, der nur Vorschaubilder und Ansichtseinstellungen enthält, nämlich { $example }: { $cause }.
       *[other] Nicht entfernt: { $folders } Ordner, die nur Vorschaubilder und Ansichtseinstellungen enthalten, etwa { $example }: { $cause }.
    }
run-hidden-trash = Einiges wurde nach { $folder } verschoben. Der Papierkorb Ihres Systems zeigt und leert diesen Ordner möglicherweise nicht.
run-folder-not-as-before = { $folder } ist wiederhergestellt, aber ohne das alte Datum oder die alten Zugriffsrechte: { $cause }.
run-edited-copy = { $path } wurde nach dem Vorgang bearbeitet und bleibt dort. Der Datei am alten Ort fehlt diese Änderung.
run-edited-links =
    { $files ->
        [one] { $files } verlinkte Datei wurde seitdem bearbeitet. Jede Änderung bleibt in der verbleibenden Kopie erhalten, etwa in { $example }.
       *[other] { $files } verlinkte Dateien wurden seitdem bearbeitet. Jede Änderung bleibt in der verbleibenden Kopie erhalten, etwa in { $example }.
    }
run-files-not-as-before =
    { $files ->
        [one] { $files } Datei ist nicht ganz wie zuvor; { $example } ist { $remark }. Der Verlauf nennt die Einzelheiten.
       *[other] { $files } Dateien sind nicht ganz wie zuvor; { $example } ist { $remark }. Der Verlauf nennt jede einzelne.
    }

misfit-fixed-source = { $folder } kann nicht geleert werden: { $cause }. Erlauben Sie das Schreiben darin oder bitten Sie den Eigentümer darum; es wurde nichts geändert
misfit-fixed-target = in { $folder } kann nichts abgelegt werden: { $cause }. Wählen Sie einen anderen Ordner; es wurde nichts geändert
misfit-no-room = die Dateien brauchen { $needed } in { $folder }, dort sind aber nur { $free } frei. Schaffen Sie Platz oder wählen Sie ein anderes Laufwerk; es wurde nichts geändert
misfit-too-many = { $needed } Dateien und Ordner sollen nach { $folder }, aber das Laufwerk nimmt nur noch { $free } auf. Schaffen Sie Platz oder wählen Sie ein anderes Laufwerk; es wurde nichts geändert
misfit-too-large = { $file } ist mit { $size } zu groß für eine einzelne Datei auf diesem Laufwerk. Wählen Sie ein anderes Laufwerk; es wurde nichts geändert
misfit-symlink = { $path } ist ein symbolischer Link, den dieses Laufwerk nicht speichern kann. Wählen Sie ein anderes Laufwerk oder entfernen Sie den Link; es wurde nichts geändert
misfit-device = { $path } ist eine Gerätedatei, die sich weder sichern noch neu anlegen lässt. Verschieben Sie sie zuerst aus dem Ordner; es wurde nichts geändert
misfit-name = der Name von { $path } ist auf diesem Laufwerk nicht erlaubt. Wählen Sie einen anderen Namen oder ein anderes Laufwerk; es wurde nichts geändert
misfit-fixed-name = { $path } kann dort nicht so heißen, und ein anderer Name würde das Repository, das Paket oder die Datenbank unbrauchbar machen. Wählen Sie ein anderes Laufwerk oder einen leeren Ordner; es wurde nichts geändert
misfit-taken = { $path } ist nicht leer, daher lassen sich Repositorys, Pakete oder Datenbanken nicht dorthin sichern. Wählen Sie einen neuen Ordner; es wurde nichts geändert
misfit-would-not-last = { $path } liegt in einem Papierkorb, einem Tresor oder Twinfolds eigenen Daten, wo Dateien nicht dauerhaft bleiben; es wurde nichts geändert
misfit-vault-would-go = { $path } liegt in dem Ordner, der entfernt werden soll; es wurde nichts geändert
obstacle-trash-is-full = { $cause }; es wurde nichts geändert. Leeren Sie den Papierkorb oder entfernen Sie weniger Dateien auf einmal
obstacle-fixed-folder = { $folder } kann nicht geändert werden
undo-no-room = das Wiederherstellen braucht { $needed } auf dem Datenträger von { $folder }, dort sind aber nur { $free } frei; es wurde nichts geändert. Schaffen Sie Platz oder stellen Sie einzelne Dateien wieder her
undo-nothing-for-path = für diesen Pfad gibt es nichts rückgängig zu machen
undo-nothing = es gibt nichts rückgängig zu machen
undo-nothing-for-path-in-run = für diesen Pfad gibt es in Vorgang { $run } nichts rückgängig zu machen
undo-nothing-in-run = in Vorgang { $run } gibt es nichts rückgängig zu machen

blob-damaged = ist beschädigt
blob-damaged-from = ist beschädigt; stammte aus { $origin }
blob-missing = fehlt
blob-missing-from = fehlt; stammte aus { $origin }
