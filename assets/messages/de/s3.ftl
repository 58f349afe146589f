remote-forbidden = der Speicherdienst verweigert den Zugriff; die Schlüssel müssen den Bucket auflisten und Objekte unter dem Präfix lesen, schreiben und löschen dürfen
remote-redirected = der Speicherdienst verweist auf eine andere Adresse, der Twinfold nie folgt; prüfen Sie Endpunkt und Region
remote-other-region = der Bucket liegt in der Region { $region }; geben Sie diese in AWS_REGION oder im Fenster an
remote-unlisted = der Speicherdienst listet nicht auf, was dort liegt; versuchen Sie ein Präfix aus einfachen Buchstaben und Ziffern
