age-hours = hora horas hs
age-days = dia dias
age-weeks = s sem semana semanas
age-months = mês mes meses
age-years = a ano anos

typed-bytes = octeto octetos
typed-binary-units = KiB MiB GiB TiB PiB EiB
