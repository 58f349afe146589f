age-hours = g godz godzina godziny godzin godzinę godzine
age-days = dzień dzien dni dnia doba doby dób dob dobę dobe
age-weeks = t tyg tydz tydzień tydzien tygodnie tygodni tygodnia
age-months = mies msc mc miesiąc miesiac miesiące miesiace miesięcy miesiecy miesiąca miesiaca
age-years = r l rok roku lata lat

typed-bytes = bajt bajty bajtów bajtow bajta bajtu
typed-binary-units = KiB MiB GiB TiB PiB EiB
