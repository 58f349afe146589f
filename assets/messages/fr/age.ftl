age-hours = heure heures
age-days = j jr jrs jour jours
age-weeks = s sem semaine semaines
age-months = mois
age-years = a an ans année années annee annees

typed-bytes = octet octets
typed-binary-units = Kio Mio Gio Tio Pio Eio
