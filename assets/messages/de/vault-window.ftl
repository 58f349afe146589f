vault-offer = Endgültig löschen und trotzdem wiederherstellen können
vault-offer-detail = Ein Tresor bewahrt eine Kopie von allem auf, was Sie entfernen. Hier kein Platz? Er kann auf einem anderen Computer liegen.
vault-set-up = Tresor einrichten …
vault-in-use = Tresor: { $place }
vault-in-use-folder = Von allem, was Sie entfernen, kommt zuerst eine Kopie dorthin.
vault-in-use-remote = Von allem, was Sie entfernen, verlässt eine Kopie diesen Computer und geht an { $host }.
vault-test = Testen
vault-verify = Auf Schäden prüfen
vault-prune = Alte Inhalte verwerfen
vault-prune-field = Verwerfen ab diesem Alter
vault-prune-hint = Älter als, z. B. 90 Tage
vault-prune-look = Vorher ansehen …
vault-change = Ändern …
vault-give-up = Nicht mehr nutzen
vault-given-up = Es kommen keine Kopien mehr in den Tresor. Was er enthält, bleibt dort und lässt sich weiterhin wiederherstellen.

vault-title = Wo soll der Tresor liegen?
vault-explanation = Bevor eine Datei entfernt wird, kommt eine Kopie davon dorthin, damit Sie sie wiederherstellen können.
vault-address = Ordner oder Adresse des Tresors
vault-choose-folder = Ordner für den Tresor wählen
vault-example-folder = Ein Ordner, am besten auf einem anderen Laufwerk
vault-example-server = Ein anderer Computer, auf dem „twinfold vault serve“ läuft: http://host:port oder https://host
vault-example-bucket = Ein Bucket bei einem S3-kompatiblen Speicherdienst: s3://bucket/prefix
vault-no-scheme = Diesen Ordner gibt es nicht. Wenn Sie einen Server meinen, setzen Sie http:// oder https:// vor den Namen.
vault-token = Token
vault-token-hint = Der Server zeigt beim Start an, wo es steht
vault-token-saved = Leer lassen, um das gespeicherte Token zu behalten
vault-token-from-environment = Leer lassen für das Token aus TWINFOLD_VAULT_TOKEN
vault-token-wanted = Geben Sie das Token des Servers ein.
vault-token-overridden = Dieses Token würde nicht verwendet: TWINFOLD_VAULT_TOKEN enthält ein anderes, das Vorrang hat. Leeren Sie das Feld oder starten Sie Twinfold ohne diese Variable.
vault-endpoint = Endpunkt
vault-endpoint-hint = Leer lassen für Amazon S3
vault-region = Region
vault-region-hint = Leer lassen für us-east-1
vault-key-id = Schlüssel-ID
vault-secret-key = Geheimer Schlüssel
vault-key-hint = Wie vom Anbieter erhalten
vault-key-saved = Leer lassen für den gespeicherten Wert
vault-from-environment = Leer lassen für die Variable AWS_*
vault-keys-wanted = Geben Sie die Schlüssel-ID und den geheimen Schlüssel ein.
vault-keys-overridden = Diese Schlüssel würden nicht verwendet: AWS_ACCESS_KEY_ID und AWS_SECRET_ACCESS_KEY enthalten andere, die Vorrang haben. Leeren Sie die Felder oder starten Sie Twinfold ohne diese Variablen.
vault-use = Verwenden
vault-testing = Der Tresor wird getestet
vault-works = Der Tresor funktioniert.
vault-fails = Der Tresor kann nicht verwendet werden: { $cause }.
vault-adopted = Der Tresor funktioniert. Ab jetzt kommt von allem, was Sie entfernen, eine Kopie nach { $place }.

vault-will-leave = Kopien der Dateien, die Sie entfernen, verlassen samt ihren Namen diesen Computer und gehen an { $host }.
vault-run-leaves = Eine Kopie jeder Datei verlässt samt ihrem Namen diesen Computer und geht an den Tresor auf { $host }.
vault-stored-plain = Die Kopien werden dort unverschlüsselt gespeichert: Wer den anderen Computer betreibt, kann sie lesen.
vault-travels-plain = Die Kopien werden dort unverschlüsselt gespeichert. Über http:// werden sie auch unverschlüsselt übertragen, sodass andere im Netzwerk sie lesen können.
vault-run-sending = Jede Datei wird zuerst in den Tresor auf { $host } kopiert.

vault-release-question =
    { $count ->
        [one] { $count } alten Inhalt nicht mehr für diesen Computer aufbewahren?
       *[other] { $count } alte Inhalte nicht mehr für diesen Computer aufbewahren?
    }
vault-release = Nicht mehr aufbewahren
vault-released =
    { $count ->
        [one] { $count } alter Inhalt wird jetzt nur noch für andere Computer aufbewahrt.
       *[other] { $count } alte Inhalte werden jetzt nur noch für andere Computer aufbewahrt.
    }
