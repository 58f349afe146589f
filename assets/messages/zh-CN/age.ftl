age-hours = 小时 个小时 时 钟头 个钟头
age-days = 天 日
age-weeks = 周 星期 个星期 礼拜 个礼拜
age-months = 个月 月
age-years = 年

typed-bytes = 字节 个字节
typed-binary-units = KiB MiB GiB TiB PiB EiB
