age-hours = std stdn stunde stunden
age-days = t tg tag tage tagen
age-weeks = wo woche wochen
age-months = mon mt mte monat monate monaten
age-years = j jahr jahre jahren

typed-bytes = byte bytes
typed-binary-units = KiB MiB GiB TiB PiB EiB
