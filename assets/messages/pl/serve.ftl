help-vault-serve = Udostępnij innym komputerom przez HTTP sejf w folderze tego komputera
help-serve-dir = Folder sejfu. Jeśli nie ma w nim sejfu, powstanie nowy
help-serve-listen = Port, host lub oba. Bez hosta połączyć się może tylko ten komputer; 0.0.0.0 dopuszcza wszystkie inne. Port 0 oznacza dowolny wolny
help-serve-token-file = Plik z tokenem, który muszą podać klienty; jeśli go nie ma, zostanie utworzony. Bez tej opcji używany jest TWINFOLD_VAULT_TOKEN, a w jego braku token utworzony raz i zapamiętany

serve-vault = Udostępnianie sejfu w { $folder }. Aby zatrzymać, naciśnij Ctrl+C.
serve-new-vault = Udostępnianie nowego, pustego sejfu w { $folder }. Aby zatrzymać, naciśnij Ctrl+C.
serve-token-in-file = Jego token jest w pliku { $file }.
serve-token-in-variable = Jego token to ten z TWINFOLD_VAULT_TOKEN.
serve-how-to-use = Aby go użyć, umieść token w TWINFOLD_VAULT_TOKEN i podaj adres w --vault albo wpisz jedno i drugie w oknie.
serve-loopback = Połączyć się może tylko ten komputer. Aby dopuścić inne, postaw przed serwerem odwrotne proxy z HTTPS lub użyj --listen 0.0.0.0.
serve-every-address = Na innych komputerach zamiast { $host } podaj nazwę lub adres tego komputera.
serve-plain-http = To zwykły HTTP: każdy w sieci może odczytać przesyłany token i pliki. Jeśli nie ufasz tej sieci, postaw przed serwerem odwrotne proxy z HTTPS.

serve-not-a-folder = udostępnić można tylko folder z tego komputera; adres udostępniania podaje się po --listen
serve-drive-away = sejf był udostępniany z dysku w { $point }, a tego dysku nie ma; zamontuj go lub usuń { $record }, aby założyć nowy sejf bez niego
serve-bad-address = --listen przyjmuje port, host lub oba, np. 8080, 0.0.0.0 lub 192.168.1.5:8080; aby mieć HTTPS, postaw przed serwerem odwrotne proxy
serve-cannot-listen = nie można nasłuchiwać na porcie { $port } hosta { $host }: { $cause }
serve-bad-token-file = { $file }: token musi być jednym wierszem zawierającym od 1 do { $longest } liter, cyfr lub znaków ASCII; usuń ten plik, aby token został utworzony
serve-bad-token-variable = token w TWINFOLD_VAULT_TOKEN musi być jednym wierszem zawierającym od 1 do { $longest } liter, cyfr lub znaków ASCII; usuń tę zmienną, aby token został utworzony
