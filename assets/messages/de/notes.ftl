notes-will-be-saved =
    { $count ->
        [one] Zuerst wird { $count } .xmp-Datei neben dem verbleibenden Foto gespeichert, mit den Angaben, die nur dessen andere Versionen enthalten.
       *[other] Zuerst werden { $count } .xmp-Dateien neben den verbleibenden Fotos gespeichert, mit den Angaben, die nur deren andere Versionen enthalten.
    }
notes-sidecars-go =
    { $count ->
        [one] { $count } Begleitdatei wird mit ihrem Foto entfernt.
       *[other] { $count } Begleitdateien werden mit ihren Fotos entfernt.
    }
notes-were-saved =
    { $count ->
        [one] { $count } .xmp-Datei neben dem verbleibenden Foto gespeichert.
       *[other] { $count } .xmp-Dateien neben den verbleibenden Fotos gespeichert.
    }
notes-taken-away =
    { $count ->
        [one] Die .xmp-Datei, die der Vorgang gespeichert hatte, wurde entfernt.
       *[other] Die { $count } .xmp-Dateien, die der Vorgang gespeichert hatte, wurden entfernt.
    }
notes-not-taken-away =
    { $count ->
        [one] { $count } gespeicherte .xmp-Datei bleibt: { $reason }.
       *[other] { $count } gespeicherte .xmp-Dateien bleiben: { $reason }.
    }
plan-why-notes = Neu: bewahrt, was nur die anderen Versionen enthalten
plan-why-sidecar = Eine Begleitdatei, die mit ihrem Foto entfernt wird
skip-sidecar-changed = eine Begleitdatei dieser Datei oder der verbleibenden Kopie wurde geändert
skip-source-changed = eine der zugrunde liegenden Dateien oder das Foto wurde geändert
skip-notes-not-saved = was nur diese Datei enthält, konnte nicht neben der verbleibenden Kopie gespeichert werden
skip-photo-stays = das zugehörige Foto bleibt
skip-still-needed = enthält die Angaben einer Version, die nicht wiederhergestellt ist
