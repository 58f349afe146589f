help-merge = In einen Ordner verschieben, was ihm aus einem anderen fehlt, und dann den anderen entfernen
help-merge-folder = Der Ordner, der entfernt wird
help-merge-into = Der Ordner, der bleibt und erhält, was ihm fehlt
help-retire-skip-caches = Caches und temporäre Dateien nicht sichern; sie kommen bei jeder Aktion in den Papierkorb
merge-way-out = Wenn er gewöhnliche Dateien enthält, geben Sie das an mit { $option }

merge-same = { $folder } und { $into } sind derselbe Ordner, es gibt also nichts zusammenzuführen
merge-nested = { $inner } liegt in { $outer }; nur zwei getrennte Ordner lassen sich zusammenführen
merge-unlisted = { $folder } kann nicht verglichen werden: Der Ordner ist unlesbar, ist ein Papierkorb, gehört zu Twinfold oder ist der andere Ordner unter einem anderen Pfad
merge-into-synced = in { $into } wird nichts zusammengeführt: Der Ordner wird synchronisiert, die Dateien kämen also auf alle beteiligten Geräte
merge-into-needed = in { $into } wird nichts zusammengeführt: Ein Programm oder das System verwaltet den Ordner, oder Sie haben ihn als benötigt eingestuft
merge-into-thing = in { $into } wird nichts zusammengeführt: Der Ordner gehört zu einem Programm, einem Projekt oder einer Mediathek, die durch fremde Dateien Schaden nehmen könnten
merge-thing-into-others = { $folder } ist ein Programm, ein Projekt oder eine Mediathek, funktioniert nur als Ganzes und wird daher nicht mit anderen Dateien gemischt

merge-clashes =
    { $count ->
        [one] { $count } Name ist schon für etwas anderes vergeben. Beide bleiben erhalten.
       *[other] { $count } Namen sind schon für etwas anderes vergeben. Jeweils beide bleiben erhalten.
    }
merge-clash = { $path } heißt dann { $to }
merge-question =
    { $count ->
        [0] In { $into } fehlt nichts. { $folder } entfernen?
        [one] { $count } Datei nach { $into } verschieben und { $folder } entfernen?
       *[other] { $count } Dateien nach { $into } verschieben und { $folder } entfernen?
    }

merge-title = Zwei Ordner zusammenführen
merge-explanation = Ein Ordner erhält aus dem anderen alles, was ihm fehlt. Der andere wird dann entfernt. Nichts wird überschrieben.
merge-rule-new = Neues wird verschoben
merge-rule-new-detail = Es behält seinen Platz in der Ordnerstruktur, samt Bearbeitungen und Beschriftungen.
merge-rule-both = Doppeltes wird einmal behalten
merge-rule-both-detail = Die überzählige Kopie kommt in den Papierkorb, egal wie sie heißt.
merge-rule-clash = Ein Name, zwei Dateien
merge-rule-clash-detail = Beide bleiben erhalten, und Sie sehen sie vorher nebeneinander.
merge-side-goes = Ordner, der entfernt wird
merge-side-stays = Ordner, der bleibt
merge-side-hint = Ordner eingeben oder herziehen
merge-side-use = Verwenden
merge-side-choose = Wählen …
merge-choose-goes = Ordner wählen, der entfernt wird
merge-choose-stays = Ordner wählen, der bleibt
merge-change-goes = Anderen Ordner wählen, der entfernt wird
merge-change-stays = Anderen Ordner wählen, der bleibt
merge-goes = Wird entfernt
merge-stays = Bleibt
merge-stays-with =
    { $count ->
        [one] Bleibt, mit { $count } Datei
       *[other] Bleibt, mit { $count } Dateien
    }
merge-turn-round = Tauschen
merge-comparing = Die beiden Ordner werden verglichen
merge-only-here = Nur in { $folder }
merge-in-both = In beiden
merge-will-move = { $amount }: wird verschoben
merge-will-go = { $amount }: wird einmal behalten
merge-will-stay = { $amount }: bleibt
merge-amount =
    { $count ->
        [one] { $count } Datei, { $size }
       *[other] { $count } Dateien, { $size }
    }
merge-repeats =
    { $count ->
        [one] { $count } Datei ist doppelt vorhanden und wird nur einmal verschoben.
       *[other] { $count } Dateien sind doppelt vorhanden und werden nur einmal verschoben.
    }
merge-nothing-here = Nichts
merge-arrives-as = heißt dann { $name }
merge-two-called = Zwei heißen { $name }
merge-first-arrives-as = Die erste heißt dann { $name }
merge-compare-clash = Die beiden namens { $name } vergleichen
merge-clash-list = Bereits vergebene Namen
merge-ask = In { $into } zusammenführen …
merge-run = Zusammenführen
merge-leave = So lassen

sort-personal =
    { $count ->
        [one] { $count } persönliche Datei
       *[other] { $count } persönliche Dateien
    }
sort-program-data =
    { $count ->
        [one] { $count } Datei mit Programmeinstellungen und E-Mails
       *[other] { $count } Dateien mit Programmeinstellungen und E-Mails
    }
sort-program-data-after-files = { $count } mit Programmeinstellungen und E-Mails
sort-cache =
    { $count ->
        [one] { $count } Cache- oder temporäre Datei
       *[other] { $count } Cache- und temporäre Dateien
    }
sort-list = { $list }, { $next }
sort-unsaved =
    { $count ->
        [one] { $count } Datei wird nicht gesichert. Sie kommt in den Papierkorb und ist unwiederbringlich weg, sobald er geleert wird.
       *[other] { $count } Dateien werden nicht gesichert. Sie kommen in den Papierkorb und sind unwiederbringlich weg, sobald er geleert wird.
    }
sort-only-second-copy =
    { $count ->
        [one] Dies ist die einzige Zweitkopie von { $count } Datei.
       *[other] Dies ist die einzige Zweitkopie von { $count } Dateien.
    }
sort-search = Durchsuchen, was es nur hier gibt
sort-no-match = Nichts, was es nur hier gibt, hat das im Namen.
sort-tick = { $name } behalten
sort-unticked =
    { $count ->
        [one] { $count } nicht markierte Datei kommt in den Papierkorb.
       *[other] { $count } nicht markierte Dateien kommen in den Papierkorb.
    }
sort-with-copies =
    { $count ->
        [one] Mitgezählt ist { $count } Datei, die zwar eine Kopie hat, aber zu anderen ohne Kopie gehört.
       *[other] Mitgezählt sind { $count } Dateien, die zwar eine Kopie haben, aber zu anderen ohne Kopie gehören.
    }
