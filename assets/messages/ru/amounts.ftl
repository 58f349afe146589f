### copy: копия; kept copy: оставляемая (after a run, оставленная) копия; tick: отметить, отметка; get back, free: освободить;
### leftover: лишняя копия; filed twice: хранится в двух местах; needed: нужная; your call: решать вам; left alone: не затрагиваются;
### run: операция; undo: отменить; put back: вернуть; scan: сканирование; review: разбор; vault: хранилище;
### content: содержимое (counted, объект); catalogue: опись; near copy: похожий файл; lesser version: худшая версия;
### bring in: импортировать; merge: объединить; retire: удалить папку; protect: защитить; digest: хеш; sidecar: файл-спутник;
### hard link: жёсткая ссылка; symbolic link: символическая ссылка; clone: клон;
### move to the Trash: переместить в корзину; delete for good: удалить навсегда; remove (either): удалить.

size =
    { $amount } { $unit ->
       *[B] Б
        [kB] кБ
        [MB] МБ
        [GB] ГБ
        [TB] ТБ
        [PB] ПБ
        [EB] ЭБ
    }
seconds =
    { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[many] { $count } секунд
    }
minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
date-out-of-range = вне диапазона

files =
    { $count ->
        [one] { $count } файл
        [few] { $count } файла
       *[many] { $count } файлов
    }
copies =
    { $count ->
        [one] { $count } копия
        [few] { $count } копии
       *[many] { $count } копий
    }
