age-hours = ч час часа часов
age-days = д дн день дня дней сут сутки суток
age-weeks = н нед неделя недели недель неделю
age-months = мес месяц месяца месяцев
age-years = г л год года лет

typed-bytes = байт байта байтов
typed-binary-units = КиБ МиБ ГиБ ТиБ ПиБ ЭиБ
