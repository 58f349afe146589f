remote-no-token = das Token fehlt; setzen Sie TWINFOLD_VAULT_TOKEN oder geben Sie das Token im Fenster ein
remote-no-keys = die Schlüssel fehlen; setzen Sie AWS_ACCESS_KEY_ID und AWS_SECRET_ACCESS_KEY, bei anderen Diensten als Amazon auch AWS_ENDPOINT_URL, oder geben Sie sie im Fenster ein
remote-away = der Server ist nicht erreichbar
remote-too-slow = der Server ist zu langsam oder antwortet nicht mehr
remote-busy = der Server blieb überlastet oder meldete immer wieder Fehler
remote-refused = der Server akzeptiert das Token oder die Schlüssel nicht
remote-full = auf dem Server ist kein Platz mehr
remote-not-a-vault = was unter dieser Adresse antwortet, ist kein Twinfold-Tresor
remote-no-bucket = diesen Bucket gibt es beim Speicherdienst nicht
remote-being-pruned = ein anderer Computer verwirft diesen Inhalt gerade im Tresor; versuchen Sie es später erneut
remote-not-kept = im Tresor fehlt, was er gerade erhalten hat
remote-untrusted = die Verbindung ist nicht sicher: { $cause }
remote-answered = der Server antwortete mit { $answer }
skip-not-fetched = konnte nicht aus dem Tresor geholt werden: { $cause }

address-malformed = die Adresse des Tresors ist keine gültige URL: { $cause }
address-unknown-kind = ein Tresor ist nicht über { $kind }:// erreichbar; geben Sie einen Ordner an oder eine Adresse, die mit http://, https:// oder s3:// beginnt
address-may-hold-secret = die Adresse eines Tresors darf weder Benutzernamen noch Passwort noch Abfrageparameter enthalten, bei s3:// auch keinen Port; Token, Schlüssel und Endpunkt werden getrennt angegeben
address-bad-bucket = eine S3-Adresse hat die Form s3://bucket/prefix
address-bad-region = { $region } ist nicht der Name einer Region
malformed-vault-keys = { $path }: kann nicht gelesen werden, daher sind Tresore auf anderen Computern nicht nutzbar: { $flaw }

pruning-others-need =
    { $count ->
        [one] { $count } alter Inhalt bleibt, da ein anderer Computer ihn noch benötigt. Er wird entfernt, sobald auch dieser ihn verwirft.
       *[other] { $count } alte Inhalte bleiben, da andere Computer sie noch benötigen. Sie werden entfernt, sobald auch diese sie verwerfen.
    }
pruning-release-question = Die Inhalte nicht mehr für diesen Computer aufbewahren?
pruning-all-computers = Auch andere Computer verlieren für diese Inhalte den Schutz des Tresors.
help-vault-all-computers = Auch alte Inhalte verwerfen, die andere Computer dort abgelegt haben, etwa einer, den es nicht mehr gibt
