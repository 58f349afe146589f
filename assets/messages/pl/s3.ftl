remote-forbidden = magazyn odmawia dostępu; klucze muszą pozwalać na listowanie zasobnika oraz pobieranie, zapisywanie i usuwanie obiektów pod prefiksem
remote-redirected = magazyn odsyła pod inny adres, a przekierowania nigdy nie są wykonywane; sprawdź punkt końcowy i region
remote-other-region = zasobnik jest w regionie { $region }; podaj go w AWS_REGION lub w oknie
remote-unlisted = magazyn nie podaje, co tam przechowuje; spróbuj prefiksu ze zwykłych liter i cyfr
