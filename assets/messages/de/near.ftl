relation-best = Beste Version
relation-resized = Kleinere Kopie
relation-recompressed = Neu komprimiert
relation-converted = Umgewandelt
relation-enlarged = Vergrößerte Kopie
relation-metadata-only = Gleich bis auf Metadaten
relation-cropped = Zugeschnitten
relation-toned = Licht oder Farbe geändert
relation-black-and-white = Schwarzweißfassung
relation-retouched = Retuschiert
relation-mirrored = Gespiegelt
relation-turned = Gedreht
relation-other-version = Andere Version
relation-other-shot = Andere Aufnahme
relation-raw = RAW und sein Bild
relation-damaged = Beschädigt
relation-repacked = Gleich bis auf Dateityp
relation-excerpt = Ausschnitt der längeren
relation-one-shot = Eine Aufnahme
relation-song-reduced = Geringere Qualität
relation-song-enlarged = Größer, nicht besser
relation-encoded-again = Neu kodiert
relation-tags-only = Gleich bis auf Tags

merit-lossless = verlustfrei
merit-bit-rate = höchste Bitrate
merit-longest = die längste

held-date = Aufnahmedatum
held-camera = Kamera
held-place = Ort
held-caption = Beschriftung
held-rating = Bewertung
held-keywords = Stichwörter
held-credit = Urheber
held-edits = Bearbeitungseinstellungen
held-motion = Live-Photo-Film
held-more-pictures = Tiefen- oder HDR-Daten
held-transparency = Transparenz
held-companion = Begleitdatei
held-tags = Tags
held-cover = Cover
held-lyrics = Liedtext
held-sound = weitere Tonspuren oder Kanäle
held-subtitles = Untertitel
held-chapters = Kapitel
held-album = ein Platz im Album
held-filing = der von Ihnen gewählte Ablageort
near-only-here = Nur hier: { $details }
near-sharpest = Am schärfsten
near-spare = entbehrlich
near-spare-once-saved = entbehrlich mit --save-notes

cli-near-spare =
    { $count ->
        [one] { $count } Version ist entbehrlich ({ $size }). `--action trash` entfernt sie.
       *[other] { $count } Versionen sind entbehrlich ({ $size }). `--action trash` entfernt sie.
    }
cli-near-offer =
    { $count ->
        [one] { $count } schlechtere Version bleibt, da nur sie eine Beschriftung, ein Datum oder Ähnliches enthält. `--action trash --save-notes` speichert das neben der besseren Version und entfernt auch die schlechtere.
       *[other] { $count } schlechtere Versionen bleiben, da nur sie eine Beschriftung, ein Datum oder Ähnliches enthalten. `--action trash --save-notes` speichert das neben den besseren Versionen und entfernt auch die schlechteren.
    }
help-similar-kind = Was verglichen wird
help-similar-action = Die Aktion auf die entbehrlichen Versionen anwenden, statt alle aufzulisten
help-similar-trash = In den Papierkorb verschieben
help-similar-save-notes = Auch schlechtere Versionen entfernen, die als einzige Beschriftung, Datum, Ort oder Bewertung enthalten, und diese Angaben als .xmp-Datei neben der besseren Version speichern

near-photos = Fotos
near-photos-explanation = Dasselbe Bild in anderer Größe, neu komprimiert oder bearbeitet, und andere Aufnahmen desselben Moments. Die Suche ändert nichts.
near-photos-compared =
    { $count ->
        [one] Twinfold hat { $count } Foto verglichen. Exakte Kopien stehen unter „Alle Dateien“.
       *[other] Twinfold hat { $count } verschiedene Fotos verglichen. Exakte Kopien stehen unter „Alle Dateien“.
    }
near-photos-remove =
    { $count ->
        [one] { $count } Foto entfernen …
       *[other] { $count } Fotos entfernen …
    }
near-tab = { $name } ({ $count })
near-looking = Ähnliche Dateien werden gesucht …
near-not-looked = Noch nicht gesucht
near-look = Ähnliche Dateien suchen
near-none = Keine ähnlichen Dateien
near-no-match = Keine Treffer
near-no-match-detail = Keine Gruppe hat eine solche Version.
near-clear-filter = Filter zurücksetzen
near-search = Suchen
near-order = Sortierung
near-order-space = Nach Platzgewinn
near-order-newest = Neueste zuerst
near-order-oldest = Älteste zuerst
near-order-folder = Nach Ordner
near-only = Anzeigen
near-only-any = Alle Gruppen
near-only-lesser = Mit schlechteren Versionen
near-only-holding = Mit eigenen Angaben
near-only-edits = Mit Bearbeitungen
near-only-shots = Aufnahmeserien
near-only-damaged = Mit beschädigten Dateien
near-strictness = Ähnlichkeit
near-strict = Nur unbearbeitet
near-normal = Leicht bearbeitet
near-loose = Grob ähnlich
near-spare-headline =
    { $count ->
        [one] { $size } in { $count } schlechteren Version
       *[other] { $size } in { $count } schlechteren Versionen
    }
near-spare-detail = Die verbleibende Version enthält alles, was diese enthalten.
near-nothing-spare = Hier ist nichts entbehrlich
near-nothing-spare-detail = Jede Version hat etwas Eigenes oder wird an ihrem Ort benötigt.
near-tick-lesser = Schlechtere markieren
near-tick-lesser-hint = Nie ein Original, eine Bearbeitung, eine andere Aufnahme oder die einzige Version mit Beschriftung.
near-tick-saving-too = Und { $count } mehr, Angaben sichern
near-tick-saving = { $count } markieren, Angaben sichern
near-tick-saving-hint = Nur diese schlechteren Versionen enthalten eine Beschriftung, ein Datum, einen Ort oder eine Bewertung. Bevor sie entfernt werden, wird das als .xmp-Datei neben der besseren Version gespeichert. Kein Foto wird verändert.
near-remove = Entfernen …
near-remove-lesser =
    { $count ->
        [one] { $count } schlechtere Version entfernen …
       *[other] { $count } schlechtere Versionen entfernen …
    }
near-ticked = { $count } markiert, { $size }
near-unread = { $count } nicht verglichen
near-unread-title = Dateien, die nicht verglichen werden konnten
near-versions =
    { $count ->
        [one] { $count } Version
       *[other] { $count } Versionen
    }
near-series =
    { $count ->
        [one] Serie aus { $count } Aufnahme
       *[other] Serie aus { $count } Aufnahmen
    }
near-keep-all = Alle behalten
near-take-back = Neu entscheiden
near-show-kept = Behaltene ({ $count })
near-back-from-kept = Zurück zu den anderen
near-kept-headline = Diese behalten Sie alle
near-kept-detail = Sie werden nie automatisch markiert. Eine Gruppe erscheint wieder, wenn eine weitere Version hinzukommt.
near-best = Beste: { $reason }
near-stays-instead = Bleibt statt der besten
near-goes-spare = Markiert: nichts geht verloren
near-goes-saved = Markiert: Angaben werden gesichert
near-goes-part = Markiert: die vollständige bleibt
near-goes-unique = Markiert: keine andere ist gleich
near-tick-hint = Zum Entfernen markieren
near-compare = { $path } vergleichen
near-compare-hint = Nebeneinander vergleichen
near-place = { $latitude }°; { $longitude }°
near-no-date = Kein Aufnahmedatum
near-no-camera = Keine Kamera
near-no-place = Kein Ort
near-no-caption = Keine Beschriftung

near-keep-this = Diese behalten
near-keep-this-hint = Ändert nur die Markierungen. Noch wird nichts entfernt.
near-keep-both = Beide behalten
near-is-ticked = Markiert
near-previous = Vorherige
near-next = Nächste
near-position = Gruppe { $group } von { $groups }
near-differs = Unterschied: { $fact }
near-mark-differences = Unterschiede zeigen
near-differ-nowhere = Auf den ersten Blick sehen sie gleich aus.
near-differ-all-over = Sie unterscheiden sich überall.
near-differ-in-frame = Der Bildausschnitt ist verschieden.

near-archives = Archive
near-archives-explanation = Ein Archiv steht hier, wenn jede Datei daraus auch entpackt in einem Ordner liegt.
near-archives-none = Keine entpackten Archive
near-archives-headline =
    { $count ->
        [one] { $size } in { $count } bereits entpackten Archiv
       *[other] { $size } in { $count } bereits entpackten Archiven
    }
near-archives-detail = Jede Datei darin wurde mit der verbleibenden verglichen.
near-archives-mostly = Größtenteils in { $folder }
near-archives-each-stays = Von jeder Datei bleibt eine Kopie
near-archives-tick = Archive markieren
near-archives-remove =
    { $count ->
        [one] { $count } Archiv entfernen …
       *[other] { $count } Archive entfernen …
    }
near-archives-stays =
    { $count ->
        [one] Bleibt, mit { $count } Datei
       *[other] Bleibt, mit allen { $count } Dateien
    }
near-archives-show = { $folder } öffnen

keys-in-near = Bei ähnlichen Dateien
keys-near-move = Von Bild zu Bild wechseln
keys-near-tick = Version markieren
keys-near-compare = Nebeneinander vergleichen
keys-near-turn = Nebeneinander: vorherige und nächste
keys-near-keep = Nebeneinander: linke oder rechte behalten
keys-near-media = Fotos, Musik, Videos, Archive: vor und zurück

near-music = Musik
near-music-explanation = Dieselbe Aufnahme mit anderen Tags, in einem anderen Format oder mit niedrigerer Bitrate. Die Suche ändert nichts.
near-videos = Videos
near-videos-explanation = Dasselbe Video umgewandelt, verkleinert oder gekürzt. Die Suche ändert nichts.
near-music-compared =
    { $count ->
        [one] Twinfold hat { $count } Musikstück verglichen. Exakte Kopien stehen unter „Alle Dateien“.
       *[other] Twinfold hat { $count } verschiedene Musikstücke verglichen. Exakte Kopien stehen unter „Alle Dateien“.
    }
near-music-remove =
    { $count ->
        [one] { $count } Musikstück entfernen …
       *[other] { $count } Musikstücke entfernen …
    }
card-music =
    { $count ->
        [one] { $count } Musikstück ist eine schlechtere Version eines anderen.
       *[other] { $count } Musikstücke sind schlechtere Versionen anderer Stücke.
    }
cli-songs-compared =
    { $count ->
        [one] { $count } Musikstück verglichen. Gruppen von Versionen: { $groups }. Dafür gelesene Dateien: { $decoded }.
       *[other] { $count } verschiedene Musikstücke verglichen. Gruppen von Versionen: { $groups }. Dafür gelesene Dateien: { $decoded }.
    }
near-videos-compared =
    { $count ->
        [one] Twinfold hat { $count } Video verglichen. Exakte Kopien stehen unter „Alle Dateien“.
       *[other] Twinfold hat { $count } verschiedene Videos verglichen. Exakte Kopien stehen unter „Alle Dateien“.
    }
near-videos-remove =
    { $count ->
        [one] { $count } Video entfernen …
       *[other] { $count } Videos entfernen …
    }
card-videos =
    { $count ->
        [one] { $count } Video ist eine schlechtere Version eines anderen.
       *[other] { $count } Videos sind schlechtere Versionen anderer Videos.
    }
cli-videos-compared =
    { $count ->
        [one] { $count } Video verglichen. Gruppen von Versionen: { $groups }. Dafür gelesene Dateien: { $decoded }.
       *[other] { $count } verschiedene Videos verglichen. Gruppen von Versionen: { $groups }. Dafür gelesene Dateien: { $decoded }.
    }
result-photos-move =
    { $count ->
        [one] { $count } Foto in einen anderen Ordner verschoben.
       *[other] { $count } Fotos in einen anderen Ordner verschoben.
    }
result-photos-trash =
    { $count ->
        [one] { $count } Foto in den Papierkorb verschoben.
       *[other] { $count } Fotos in den Papierkorb verschoben.
    }
confirm-songs-move =
    { $count ->
        [one] { $count } Musikstück ({ $size }) in einen anderen Ordner verschieben?
       *[other] { $count } Musikstücke ({ $size }) in einen anderen Ordner verschieben?
    }
result-songs-move =
    { $count ->
        [one] { $count } Musikstück in einen anderen Ordner verschoben.
       *[other] { $count } Musikstücke in einen anderen Ordner verschoben.
    }
confirm-songs-trash =
    { $count ->
        [one] { $count } Musikstück ({ $size }) in den Papierkorb verschieben?
       *[other] { $count } Musikstücke ({ $size }) in den Papierkorb verschieben?
    }
result-songs-trash =
    { $count ->
        [one] { $count } Musikstück in den Papierkorb verschoben.
       *[other] { $count } Musikstücke in den Papierkorb verschoben.
    }
confirm-videos-move =
    { $count ->
        [one] { $count } Video ({ $size }) in einen anderen Ordner verschieben?
       *[other] { $count } Videos ({ $size }) in einen anderen Ordner verschieben?
    }
result-videos-move =
    { $count ->
        [one] { $count } Video in einen anderen Ordner verschoben.
       *[other] { $count } Videos in einen anderen Ordner verschoben.
    }
confirm-videos-trash =
    { $count ->
        [one] { $count } Video ({ $size }) in den Papierkorb verschieben?
       *[other] { $count } Videos ({ $size }) in den Papierkorb verschieben?
    }
result-videos-trash =
    { $count ->
        [one] { $count } Video in den Papierkorb verschoben.
       *[other] { $count } Videos in den Papierkorb verschoben.
    }
result-sidecars-went =
    { $count ->
        [one] { $count } Begleitdatei wurde ebenfalls verschoben.
       *[other] { $count } Begleitdateien wurden ebenfalls verschoben.
    }
count-with-sidecars =
    { $count ->
        [one] { $counted }, dazu { $count } Begleitdatei
       *[other] { $counted }, dazu { $count } Begleitdateien
    }
sidecars-likewise =
    { $count ->
        [one] Dasselbe gilt für { $count } Begleitdatei.
       *[other] Dasselbe gilt für { $count } Begleitdateien.
    }
near-tick-lesser-recordings-hint = Nie die beste Version, ein Ausschnitt oder die einzige Version mit diesen Tags, Covern oder Untertiteln.
near-only-holding-more = Mit eigenen Extras
near-only-excerpts = Mit Ausschnitten
near-recordings-strict = Sehr ähnlich
near-recordings-normal = Ähnlich
near-on-other-card = Exakte Kopie, siehe „Übersicht“
near-nothing-of-its-own = Hat nichts Eigenes
near-play = Abspielen
near-play-file = { $path } abspielen
near-part-of = { $length } von { $whole }
near-frame = Einzelbild { $number } von { $path }
near-no-title = Kein Titel
near-no-artist = Kein Interpret
near-no-album = Kein Album
near-no-tags = Keine Tags
near-cover = Cover
near-no-cover = Kein Cover
near-no-sound = Kein Ton
near-no-subtitles = Keine Untertitel
near-no-chapters = Keine Kapitel
near-not-known = Unbekannt
near-mono = Mono
near-stereo = Stereo
near-channels =
    { $count ->
        [one] { $count } Kanal
       *[other] { $count } Kanäle
    }
near-sound-tracks =
    { $count ->
        [one] { $count } Tonspur
       *[other] { $count } Tonspuren
    }
near-subtitles =
    { $count ->
        [one] { $count } Untertitelspur
       *[other] { $count } Untertitelspuren
    }
near-chapters = { $count } Kapitel
rate-kilobits = { $amount } kbit/s
rate-megabits = { $amount } Mbit/s
rate-kilohertz = { $amount } kHz
rate-frames = { $amount } fps

help-similar-ffmpeg = Das ffmpeg, das Videos und Opus dekodiert, statt des in den Optionen oder in PATH angegebenen
ffmpeg-wanted-for-songs =
    { $count ->
        [one] Mit ffmpeg ließe sich { $count } weiteres Musikstück auf umgewandelte Kopien prüfen.
       *[other] Mit ffmpeg ließen sich { $count } weitere Musikstücke auf umgewandelte Kopien prüfen.
    }
ffmpeg-wanted-for-videos =
    { $count ->
        [one] Mit ffmpeg ließe sich { $count } Video auf umgewandelte oder kleinere Kopien prüfen.
       *[other] Mit ffmpeg ließen sich { $count } Videos auf umgewandelte oder kleinere Kopien prüfen.
    }
ffmpeg-get-on-linux = Es ist kostenlos. Installieren Sie das Paket „ffmpeg“, zum Beispiel mit: sudo apt install ffmpeg
ffmpeg-get-on-macos = Es ist kostenlos. Installieren Sie es mit: brew install ffmpeg. Danach liegt es in /opt/homebrew/bin oder /usr/local/bin.
ffmpeg-get-on-windows = Es ist kostenlos. Installieren Sie es mit: winget install ffmpeg. Starten Sie Twinfold danach neu.
ffmpeg-name-it = Wenn Sie es schon haben, geben Sie den Ort mit `--ffmpeg PATH` an.
ffmpeg-not-there = unter { $path } gibt es kein ffmpeg
ffmpeg-does-not-run = { $path } lässt sich nicht als ffmpeg ausführen
ffmpeg-other-program = { $path } ist nicht ffmpeg
ffmpeg-option = Videos
ffmpeg-title = Videos mit ffmpeg vergleichen
ffmpeg-set-up = ffmpeg einrichten …
ffmpeg-checking = ffmpeg wird gesucht …
ffmpeg-runs = ffmpeg wurde gefunden und funktioniert: { $path }
ffmpeg-missing = ffmpeg wurde nicht gefunden. Ohne ffmpeg werden umgewandelte Videos nicht erkannt, und Videos haben keine Vorschaubilder.
ffmpeg-path = Pfad zu ffmpeg
ffmpeg-use = Verwenden
ffmpeg-look-again = Erneut suchen
ffmpeg-forget = Das des Systems nutzen
