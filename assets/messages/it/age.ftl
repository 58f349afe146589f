age-hours = ora ore
age-days = g gg giorno giorni
age-weeks = s sett settimana settimane
age-months = mese mesi
age-years = a anno anni

typed-bytes = byte
typed-binary-units = KiB MiB GiB TiB PiB EiB
