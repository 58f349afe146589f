age-hours = hora horas hs
age-days = día días dia dias
age-weeks = s sem sems semana semanas
age-months = mes meses
age-years = a año años ano anos

typed-bytes = octeto octetos
typed-binary-units = KiB MiB GiB TiB PiB EiB
