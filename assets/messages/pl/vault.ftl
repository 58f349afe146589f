remote-no-token = potrzebny jest token; ustaw TWINFOLD_VAULT_TOKEN lub wpisz token w oknie
remote-no-keys = potrzebne są klucze; ustaw AWS_ACCESS_KEY_ID i AWS_SECRET_ACCESS_KEY, a dla magazynu innego niż Amazon także AWS_ENDPOINT_URL, albo wpisz je w oknie
remote-away = nie można połączyć się z serwerem
remote-too-slow = serwer jest zbyt wolny lub przestał odpowiadać
remote-busy = serwer był stale zajęty lub ciągle zgłaszał błędy
remote-refused = serwer nie przyjmuje tokenu lub kluczy
remote-full = na serwerze nie ma już miejsca
remote-not-a-vault = pod tym adresem odpowiada coś, co nie jest sejfem Twinfold
remote-no-bucket = w magazynie nie ma takiego zasobnika
remote-being-pruned = inny komputer właśnie usuwa tę zawartość z sejfu; spróbuj później
remote-not-kept = w sejfie nie ma tego, co właśnie do niego wysłano
remote-untrusted = połączenie nie jest bezpieczne: { $cause }
remote-answered = serwer odpowiedział: { $answer }
skip-not-fetched = nie udało się pobrać z sejfu: { $cause }

address-malformed = adres sejfu nie jest prawidłowym adresem URL: { $cause }
address-unknown-kind = z sejfem nie można połączyć się przez { $kind }://; podaj folder albo adres zaczynający się od http://, https:// lub s3://
address-may-hold-secret = adres sejfu nie może zawierać nazwy użytkownika, hasła ani zapytania, a s3:// także portu; token, klucze i punkt końcowy podaje się osobno
address-bad-bucket = adres S3 ma postać s3://bucket/prefix
address-bad-region = { $region } nie jest nazwą regionu

malformed-vault-keys = { $path }: nie można odczytać, więc nie można używać sejfów na innych komputerach: { $flaw }

pruning-others-need =
    { $count ->
        [one] { $count } stary obiekt zostaje, bo inny komputer nadal go potrzebuje. Zniknie, gdy tamten komputer usunie swoje stare obiekty.
        [few] { $count } stare obiekty zostają, bo inne komputery nadal ich potrzebują. Znikną, gdy tamte komputery usuną swoje stare obiekty.
       *[many] { $count } starych obiektów zostaje, bo inne komputery nadal ich potrzebują. Znikną, gdy tamte komputery usuną swoje stare obiekty.
    }
pruning-release-question = Przestać przechowywać je dla tego komputera?
pruning-all-computers = Inne komputery także stracą dla nich zabezpieczenie w sejfie.
help-vault-all-computers = Usuń też stare obiekty umieszczone przez inne komputery, np. taki, którego już nie ma
