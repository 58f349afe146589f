vault-offer = Usuwaj trwale, z możliwością przywrócenia
vault-offer-detail = Sejf przechowuje po jednej kopii wszystkiego, co usuwasz. Brak tu miejsca? Może być na innym komputerze.
vault-set-up = Skonfiguruj sejf…
vault-in-use = Sejf: { $place }
vault-in-use-folder = Najpierw trafia tam po jednej kopii wszystkiego, co usuwasz.
vault-in-use-remote = Jedna kopia wszystkiego, co usuwasz, jest wysyłana z tego komputera do { $host }.
vault-test = Przetestuj
vault-verify = Szukaj uszkodzeń
vault-prune = Usuń stare obiekty
vault-prune-field = Wiek obiektów do usunięcia
vault-prune-hint = Starsze niż np. 90 dni
vault-prune-look = Zobacz, co zniknie…
vault-change = Zmień…
vault-give-up = Przestań używać
vault-given-up = Kopie nie trafiają już do sejfu. To, co w nim jest, zostaje i nadal można to przywrócić.

vault-title = Gdzie ma być sejf?
vault-explanation = Przed usunięciem każdego pliku trafia tam jedna jego kopia, aby można go było przywrócić.
vault-address = Folder lub adres sejfu
vault-choose-folder = Wybierz folder na sejf
vault-example-folder = Folder, najlepiej na innym dysku
vault-example-server = Inny komputer z uruchomionym „twinfold vault serve”: http://host:port lub https://host
vault-example-bucket = Zasobnik w dowolnym magazynie zgodnym z S3: s3://bucket/prefix
vault-no-scheme = Nie ma takiego folderu. Jeśli chodzi o serwer, dodaj przed jego nazwą http:// lub https://.
vault-token = Token
vault-token-hint = Serwer przy starcie podaje, gdzie go znaleźć
vault-token-saved = Zostaw puste, aby zachować zapisany token
vault-token-from-environment = Zostaw puste, aby użyć tokenu z TWINFOLD_VAULT_TOKEN
vault-token-wanted = Wpisz token serwera.
vault-token-overridden = Ten token nie zostałby użyty: TWINFOLD_VAULT_TOKEN zawiera inny, który ma pierwszeństwo. Wyczyść pole lub uruchom Twinfold bez tej zmiennej.
vault-endpoint = Punkt końcowy
vault-endpoint-hint = Zostaw puste dla Amazon S3
vault-region = Region
vault-region-hint = Zostaw puste dla us-east-1
vault-key-id = ID klucza
vault-secret-key = Klucz tajny
vault-key-hint = Taki, jaki podał dostawca
vault-key-saved = Zostaw puste, aby zachować zapisany
vault-from-environment = Zostaw puste, aby użyć zmiennej AWS_*
vault-keys-wanted = Wpisz zarówno ID klucza, jak i klucz tajny.
vault-keys-overridden = Te klucze nie zostałyby użyte: AWS_ACCESS_KEY_ID i AWS_SECRET_ACCESS_KEY zawierają inne, które mają pierwszeństwo. Wyczyść pola lub uruchom Twinfold bez tych zmiennych.
vault-use = Użyj
vault-testing = Testowanie sejfu
vault-works = Sejf działa.
vault-fails = Nie można użyć sejfu: { $cause }.
vault-adopted = Sejf działa. Od teraz do { $place } trafia po jednej kopii wszystkiego, co usuwasz.

vault-will-leave = Kopie usuwanych plików wraz z ich nazwami będą wysyłane z tego komputera do { $host }.
vault-run-leaves = Kopia każdego pliku wraz z nazwą zostanie wysłana z tego komputera do sejfu na { $host }.
vault-stored-plain = Są tam przechowywane bez szyfrowania: może je odczytać każdy, kto zarządza tamtym komputerem.
vault-travels-plain = Są tam przechowywane bez szyfrowania. Przez http:// są też przesyłane bez szyfrowania, więc inni w sieci mogą je odczytać.
vault-run-sending = Każdy plik jest najpierw kopiowany do sejfu na { $host }.

vault-release-question =
    { $count ->
        [one] Przestać przechowywać { $count } stary obiekt dla tego komputera?
        [few] Przestać przechowywać { $count } stare obiekty dla tego komputera?
       *[many] Przestać przechowywać { $count } starych obiektów dla tego komputera?
    }
vault-release = Przestań przechowywać
vault-released =
    { $count ->
        [one] { $count } stary obiekt jest teraz przechowywany tylko dla innych komputerów.
        [few] { $count } stare obiekty są teraz przechowywane tylko dla innych komputerów.
       *[many] { $count } starych obiektów jest teraz przechowywanych tylko dla innych komputerów.
    }
