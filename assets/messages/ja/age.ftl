age-hours = 時間
age-days = 日 日間
age-weeks = 週 週間
age-months = か月 ヶ月 カ月 ヵ月 ケ月 箇月 月 か月間 ヶ月間 カ月間 ヵ月間 ケ月間 箇月間 かげつ
age-years = 年 年間

typed-bytes = バイト
typed-binary-units = KiB MiB GiB TiB PiB EiB
