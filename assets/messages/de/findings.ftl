problem-may-be-mirrored = { $other } ist vielleicht genau diese Datei, unter einem anderen Pfad
problem-changed-since-scan = wurde seit dem Scan geändert
problem-changed-while-read = wurde während des Lesens geändert
problem-never-entered = ist ein Einhängepunkt, liegt in der Cloud oder im Papierkorb oder gehört zu Twinfold und kann nicht geprüft werden
problem-too-deep =
    { $levels ->
        [one] liegt mehr als { $levels } Ordnerebene tief
       *[other] liegt mehr als { $levels } Ordnerebenen tief
    }
problem-gone = nicht mehr vorhanden
problem-picture-too-large = das Bild ist zu groß: { $width } × { $height } Pixel bräuchten mehr als { $limit }
problem-undecodable = das Bild kann nicht dekodiert werden: { $fault }
problem-decoder-gave-up = der Decoder hat aufgegeben
problem-picture-without-frame = es enthält kein Einzelbild
problem-picture-cut-short = es ist unvollständig
problem-picture-unknown-format = der Inhalt hat kein Format, das Twinfold lesen kann
problem-picture-unknown-variety = Twinfold kann diese Variante des Formats nicht lesen
problem-decoder-not-started = der Decoder konnte nicht gestartet werden: { $cause }
problem-picture-without-preview = die RAW-Datei hat keine Vorschau
problem-picture-further-frames = nur das erste Einzelbild kann gelesen werden
problem-picture-out-of-memory = es braucht mehr als { $limit } Arbeitsspeicher
problem-picture-too-slow =
    { $seconds ->
        [one] es dauert länger als eine Sekunde
       *[other] es dauert länger als { $seconds } Sekunden
    }

scan-note-root-excluded = { $folder } ist ausgeschlossen und wurde daher nicht gescannt.
scan-note-roots-excluded =
    { $others ->
        [one] { $folder } und { $others } weiterer Ordner sind ausgeschlossen und wurden daher nicht gescannt.
       *[other] { $folder } und { $others } weitere Ordner sind ausgeschlossen und wurden daher nicht gescannt.
    }
scan-note-index-unused = Der Index wurde nicht verwendet: { $error }

pattern-quoted = „{ $text }“
pattern-items = { $list } und { $item }
pattern-exclude-unmatched = Das Ausschlussmuster { $pattern } ergab keinen Treffer.
pattern-keep-unmatched = Das Behalten-Muster { $pattern } ergab keinen Treffer.
pattern-exclude-items-unmatched = Im Ausschlussmuster { $pattern } gab es für { $items } keinen Treffer.
pattern-keep-items-unmatched = Im Behalten-Muster { $pattern } gab es für { $items } keinen Treffer.

omission-hidden = versteckte Dateien und Ordner
omission-version-control = Daten der Versionsverwaltung
omission-dependencies = Abhängigkeits- und Cache-Ordner
omission-bundle = App-Pakete und Fotomediatheken
omission-trash = Papierkörbe
omission-own-data = Twinfolds eigene Daten
omission-empty = leere Dateien
omission-too-small = Dateien unter der Mindestgröße
omission-too-large = Dateien über der Höchstgröße
omission-excluded = durch ein Muster ausgeschlossen
omission-symlink = symbolische Links
omission-special = Pipes, Gerätedateien und Systemordner
omission-cloud-placeholder = Dateien, die nur in der Cloud liegen
omission-other-file-system = Ordner auf anderen Dateisystemen
omission-seen-already = weitere Pfade zu bereits Gescanntem
omission-litter = Vorschaubilder und Ordnereinstellungen

file-kind-photo = Fotos
file-kind-video = Videos
file-kind-audio = Audio
file-kind-document = Dokumente
file-kind-archive = Archive
file-kind-code = Code
file-kind-other = Sonstiges

rule-reason-in-folder = in { $folder }
rule-reason-matches = passt auf { $pattern }
rule-reason-original = Originalname
rule-reason-oldest = älteste
rule-reason-newest = neueste
rule-reason-shortest = kürzester Pfad

objection-holds-home = { $folder } kann nicht entfernt werden: Der Ordner enthält Ihren persönlichen Ordner
objection-whole-drive = { $folder } kann nicht entfernt werden: Es ist ein ganzes Laufwerk
objection-protected = { $folder } kann nicht entfernt werden: Der Ordner ist geschützt oder enthält einen geschützten Ordner
objection-relied-on = { $folder } kann nicht entfernt werden: Der Ordner { $reliance }
objection-kept = { $folder } kann nicht entfernt werden: Sie wollten { $file } behalten
reliance-way-out = Wenn nichts von ihm abhängt, entfernen Sie ihn mit { $option }

reliance-in-bundle = ist Teil eines Pakets oder Repositorys
reliance-said-needed = enthält Dateien aus dem Ordner { $name }, den Sie als benötigt eingestuft haben
reliance-synced = wird synchronisiert, seine Dateien würden also von allen beteiligten Geräten verschwinden
reliance-in-synced = liegt im synchronisierten Ordner { $name }, seine Dateien würden also von allen beteiligten Geräten verschwinden
reliance-holds-synced = enthält den synchronisierten Ordner { $name }, dessen Dateien von allen beteiligten Geräten verschwinden würden
reliance-in-whole = ist Teil von { $name }, das nur als Ganzes funktioniert
reliance-needed-beside = gehört zu benachbarten Dateien in { $name }, die ihn benötigen
reliance-system = ist ein Systemordner
reliance-snapshot = ist ein Snapshot
reliance-program-data = enthält die Daten eines Programms
reliance-in-system = ist Teil des Systemordners { $name }
reliance-in-snapshot = ist Teil des Snapshots { $name }
reliance-in-program-data = gehört zu den Daten eines Programms in { $name }

input-size-ambiguous = „{ $typed }“ ist mehrdeutig: Das Trennzeichen kann Tausender oder Nachkommastellen abtrennen. Lassen Sie es weg oder wählen Sie eine kleinere Einheit
input-not-a-size = „{ $typed }“ ist keine Größe. Versuchen Sie 10MB, 1,5 GiB oder 4k
input-size-too-large = „{ $typed }“ ist zu groß: Eine Größe muss unter 16 EiB liegen
input-age-unclear = „{ $typed }“ ist keine eindeutige Altersangabe. Versuchen Sie 30d, 8 Wochen, 6 Monate oder 1 Jahr
input-path-empty = der Pfad ist leer
input-not-a-folder = { $path } ist kein Ordner
input-up-from-missing = { $path } führt von einem Ordner aufwärts, den es nicht gibt
input-bad-exclude-pattern = dieses Ausschlussmuster ist nicht verwendbar: { $detail }
input-bad-keep-pattern = dieses Behalten-Muster ist nicht verwendbar: { $detail }
input-unknown-rule = „{ $typed }“ ist keine Behalten-Regel; es gibt folder:DIR, pattern:GLOB, original, oldest, newest und shortest
input-sizes-crossed = die Mindestgröße ({ $least }) liegt über der Höchstgröße ({ $most })
input-no-threads =
    { $count ->
        [one] { $count } Thread kann nicht gestartet werden: { $detail }
       *[other] { $count } Threads können nicht gestartet werden: { $detail }
    }

inventory-not-outside = { $inner } liegt nicht außerhalb von { $folder } und kommt daher für dessen Kopien nicht infrage
inventory-unreadable = { $folder } kann nicht geprüft werden: { $cause }
inventory-passed-over = { $folder } kann nicht geprüft werden: Der Ordner ist ein Papierkorb, gehört zu Twinfold oder ist einer der Ordner, mit denen verglichen wird
inventory-must-stay = { $objection }; es wurde nichts geändert
inventory-unchecked = { $path } konnte nicht geprüft werden: { $cause }; es wurde nichts geändert
inventory-saving-inside = beim Sichern nach { $target } kämen Dateien in den Ordner, der entfernt werden soll; es wurde nichts geändert

recording-unreadable = { $root } kann nicht gelesen werden oder ist ein Papierkorb oder ein Tresor
recording-other-drive = { $root } sieht nicht so aus wie in „{ $catalog }“ erfasst; ist das Laufwerk angeschlossen? Um neu anzufangen, entfernen Sie zuerst den Katalog
recording-drive-away = { $root } ist nicht vorhanden; ist das Laufwerk von „{ $catalog }“ angeschlossen?
recording-of-filter = „{ $catalog }“ ist ein Filter und hat keinen Ordner, der sich erneut lesen ließe

sought-neither-file-nor-digest = „{ $typed }“ ist weder eine Datei noch ein Hashwert aus 1 bis 64 Hexadezimalziffern
sought-not-regular = { $path } ist ein Ordner oder eine Gerätedatei; gesucht werden kann nur nach einer gewöhnlichen Datei
sought-unknown = kein bekannter Inhalt hat einen Hashwert, der mit { $typed } beginnt
sought-ambiguous = { $typed } ist mehrdeutig; diese Hashwerte beginnen so:
sought-ambiguous-more = und weitere
sought-out-of-reach = keine Kopie von { $digest } mit den richtigen Bytes ist erreichbar; `twinfold find` zeigt, wo der Inhalt gesehen wurde

absent-catalogs = { $list } oder { $name }
absent-none = Alles in { $folder } lag zum Zeitpunkt der Erfassung auf { $catalogs }.
absent-some =
    { $absent ->
        [one] Aus { $folder } ist { $absent } Datei nicht auf { $catalogs }.
       *[other] Aus { $folder } sind { $absent } Dateien nicht auf { $catalogs }.
    }
absent-by-filter =
    { $folder } im Vergleich mit { $catalogs }: { $absent ->
        [one] { $absent } Datei ist dort sicher nicht vorhanden
       *[other] { $absent } Dateien sind dort sicher nicht vorhanden
    }; { $likely ->
        [one] { $likely } Datei ist wahrscheinlich dort.
       *[other] { $likely } Dateien sind wahrscheinlich dort.
    }
absent-with-unchecked =
    { $count ->
        [one] { $verdict } { $count } Element konnte nicht geprüft werden.
       *[other] { $verdict } { $count } Elemente konnten nicht geprüft werden.
    }
absent-not-safe = Der Ordner kann nicht gefahrlos entfernt werden: Er { $reliance }.

matching-help-across = Nur Dateien in verschiedenen gewählten Ordnern
matching-help-within = Nur Dateien im selben gewählten Ordner
