### Words that people may TYPE after a number, as in "8 weeks" or "30d". They are never shown.
###
### Each message is a list on one line, parted by spaces. Give every form that can follow a number (all cases and
### plurals, and the form after a fraction such as 1,5), the usual abbreviations without their full stop, and spellings
### without accents. Letter case does not matter. No word may be in two lists. The English words always work too,
### so leave them out. If people would shorten "weeks" to "s", list it, or it is read as English seconds.
### Russian weeks, for example: н нед неделя недели недель неделю. Japanese months: か月 ヶ月 カ月 ヵ月 ケ月 箇月 月 か月間 ヶ月間.

age-hours = h hr hrs hour hours
age-days = d day days
age-weeks = w wk wks week weeks
# Not a bare Latin "m", which could be minutes.
age-months = mo mos month months
age-years = y yr yrs year years

## Sizes. The units of the message "size" can be typed as well.

# Words for single bytes, as in "500 bytes".
typed-bytes = byte bytes
# Exactly six, in this order: the powers of 1024. French has Kio Mio Gio Tio Pio Eio.
typed-binary-units = KiB MiB GiB TiB PiB EiB
