group-heading =
    { $count ->
        [one] { $count } копия по { $size }, можно освободить { $space }
        [few] { $count } копии по { $size }, можно освободить { $space }
       *[many] { $count } копий по { $size }, можно освободить { $space }
    }
group-hard-link = жёсткая ссылка на файл выше
scan-skipped-kinds = Пропущено: { $kinds }.
details-amount =
    { $count ->
        [one] { $count } файл, { $size }
        [few] { $count } файла, { $size }
       *[many] { $count } файлов, { $size }
    }
details-listed = Найдено
details-by-size = Отсеяно по размеру
details-by-sample = Отсеяно по фрагменту
details-by-content = Отсеяно по всему содержимому
details-proven = Совпадение подтверждено
details-read = Прочитано с диска
details-read-in = { $size } за { $seconds } с
details-chance = Вероятность ложного совпадения
details-chance-below = ниже { $bound } ({ $algorithm }, 256 бит)
details-chance-none = нулевая
progress-so-far =
    { $count ->
        [one] { $count } файл, { $size }
        [few] { $count } файла, { $size }
       *[many] { $count } файлов, { $size }
    }
progress-of-total =
    { $count ->
        [one] { $done } из { $count } файла, { $size }, { $speed }/с
        [few] { $done } из { $count } файлов, { $size }, { $speed }/с
       *[many] { $done } из { $count } файлов, { $size }, { $speed }/с
    }
progress-time-left = { $progress }, осталось: { $time }

space-after-trash = После очистки корзины освободится { $size }.
space-after-move = Здесь освободится { $size }, если та папка на другом диске.
space-you-get = Освободится { $size }.
result-deed = { $deed }.
result-saved =
    { $count ->
        [one] Сохранён { $count } файл.
        [few] Сохранено { $count } файла.
       *[many] Сохранено { $count } файлов.
    }
result-got-back = Освобождено { $size }.
result-removed-folders =
    { $count ->
        [one] Удалена { $count } пустая папка.
        [few] Удалены { $count } пустые папки.
       *[many] Удалено { $count } пустых папок.
    }
result-litter-trashed =
    { $count ->
        [one] В корзину перемещён { $count } файл миниатюр и настроек вида.
        [few] В корзину перемещено { $count } файла миниатюр и настроек вида.
       *[many] В корзину перемещено { $count } файлов миниатюр и настроек вида.
    }
result-unsaved-trashed =
    { $count ->
        [one] В корзину перемещён { $count } несохранённый файл.
        [few] В корзину перемещено { $count } несохранённых файла.
       *[many] В корзину перемещено { $count } несохранённых файлов.
    }
result-folder-gone = Папка { $folder } удалена.
result-folder-stays = Папка { $folder } осталась на месте.
result-nothing = Ничего не изменено.
result-skipped = Пропущено ({ $count }): { $reason }.
result-put-back =
    { $count ->
        [one] Возвращён { $count } файл.
        [few] Возвращено { $count } файла.
       *[many] Возвращено { $count } файлов.
    }
result-not-put-back = Не удалось вернуть ({ $count }): { $reason }.
result-and-other-reasons = { $reason }; есть и другие причины
run-removed-folder = Удалена папка { $folder }
run-merged-folder = Папка { $folder } объединена с { $into }
run-with-skipped = { $title }, пропущено: { $count }
file-kept = оставлено: { $keeper }
file-goes-to = в { $destination }

file-status-planned = запланировано
file-status-pending = ожидает
file-status-done = выполнено
file-status-skipped = пропущено
file-status-undone = отменено
run-status-done = выполнена
run-status-partly-undone = частично отменена
run-status-undone = отменена
run-status-nothing = без изменений
filter-probably = вероятно, есть
filter-certainly-not = точно нет

overlap-all = всё это есть в других местах.
overlap-all-scanned = всё просканированное есть в других местах.
overlap-part =
    { $count ->
        [one] { $percent }% объёма есть в других местах. { $count } файл есть только здесь.
        [few] { $percent }% объёма есть в других местах. { $count } файла есть только здесь.
       *[many] { $percent }% объёма есть в других местах. { $count } файлов есть только здесь.
    }
overlap-identical-to = совпадает с { $folder }
overlap-files-in =
    { $count ->
        [one] { $count } файл в { $folder }
        [few] { $count } файла в { $folder }
       *[many] { $count } файлов в { $folder }
    }
removal-unsafe = Удалять небезопасно: папка { $folder } { $reason }.
removal-unsafe-and-unique =
    { $count ->
        [one] Удалять небезопасно: папка { $folder } { $reason }. { $count } файл есть только в ней.
        [few] Удалять небезопасно: папка { $folder } { $reason }. { $count } файла есть только в ней.
       *[many] Удалять небезопасно: папка { $folder } { $reason }. { $count } файлов есть только в ней.
    }
removal-unsure =
    { $count ->
        [one] Нет уверенности: в папке { $folder } не удалось проверить { $count } элемент.
        [few] Нет уверенности: в папке { $folder } не удалось проверить { $count } элемента.
       *[many] Нет уверенности: в папке { $folder } не удалось проверить { $count } элементов.
    }
removal-not-yet =
    { $count ->
        [one] Пока нельзя: { $count } файл есть только в папке { $folder }.
        [few] Пока нельзя: { $count } файла есть только в папке { $folder }.
       *[many] Пока нельзя: { $count } файлов есть только в папке { $folder }.
    }
removal-not-yet-whole = Пока нельзя: в папке { $folder } лежит программа, проект или набор файлов, которые целиком есть только там.
removal-safe = Можно удалять: всё из папки { $folder } есть в других местах.
removal-safe-litter = Можно удалять: в папке { $folder } только миниатюры и настройки вида.
removal-safe-empty = Можно удалять: в папке { $folder } нет файлов.
removal-breaks-links =
    { $count ->
        [1] В эту папку ведёт { $count } символическая ссылка извне; она перестанет работать.
        [one] В эту папку ведёт { $count } символическая ссылка извне; они перестанут работать.
        [few] В эту папку ведут { $count } символические ссылки извне; они перестанут работать.
       *[many] В эту папку ведут { $count } символических ссылок извне; они перестанут работать.
    }
removal-breaks-referrer = { $referrer } ссылается на файлы в этой папке и больше не сможет их найти.
removal-breaks-referrers =
    { $count ->
        [one] { $referrer } и ещё { $count } файл ссылаются на файлы в этой папке и больше не смогут их найти.
        [few] { $referrer } и ещё { $count } файла ссылаются на файлы в этой папке и больше не смогут их найти.
       *[many] { $referrer } и ещё { $count } файлов ссылаются на файлы в этой папке и больше не смогут их найти.
    }
removal-litter =
    { $count ->
        [one] { $count } файл миниатюр и настроек вида попадёт в корзину.
        [few] { $count } файла миниатюр и настроек вида попадут в корзину.
       *[many] { $count } файлов миниатюр и настроек вида попадут в корзину.
    }
protection-renamed = защищена как { $folder }
protection-away = её диск не подключён
protection-lost = не найдена, поэтому на её диске ничего не изменяется

catalog-facts =
    { $count ->
        [one] { $count } файл, { $size }, опись от { $date }
        [few] { $count } файла, { $size }, опись от { $date }
       *[many] { $count } файлов, { $size }, опись от { $date }
    }
filter-facts =
    { $count ->
        [one] фильтр на { $count } объект, составлен { $date }
        [few] фильтр на { $count } объекта, составлен { $date }
       *[many] фильтр на { $count } объектов, составлен { $date }
    }
source-disk = на этом компьютере
source-vault = в хранилище
source-catalog = на { $name }, по данным на { $date }
lookup-by-filter = Вероятно, да — судя по фильтру.
lookup-unknown = Копий не найдено ни в описях, ни в просканированных папках.
lookup-known =
    { $count ->
        [one] Да, встречается в { $count } месте.
        [few] Да, встречается в { $count } местах.
       *[many] Да, встречается в { $count } местах.
    }
vault-drop-question =
    { $count ->
        [one] Удалить из хранилища навсегда { $count } объект ({ $size })?
        [few] Удалить из хранилища навсегда { $count } объекта ({ $size })?
       *[many] Удалить из хранилища навсегда { $count } объектов ({ $size })?
    }
vault-dropped =
    { $count ->
        [one] Из хранилища удалён { $count } объект ({ $size }).
        [few] Из хранилища удалено { $count } объекта ({ $size }).
       *[many] Из хранилища удалено { $count } объектов ({ $size }).
    }
vault-check-sound =
    { $count ->
        [one] Проверен { $count } объект: повреждений нет.
        [few] Проверено { $count } объекта: повреждений нет.
       *[many] Проверено { $count } объектов: повреждений нет.
    }
vault-check-damaged =
    { $count ->
        [one] Проверен { $count } объект, из них повреждено или отсутствует: { $damaged }.
        [few] Проверено { $count } объекта, из них повреждено или отсутствует: { $damaged }.
       *[many] Проверено { $count } объектов, из них повреждено или отсутствует: { $damaged }.
    }
pruning-run-loses =
    { $count ->
        [one] Операция { $run } ({ $title }, { $date }) лишится защиты хранилища для { $count } файла.
        [few] Операция { $run } ({ $title }, { $date }) лишится защиты хранилища для { $count } файлов.
       *[many] Операция { $run } ({ $title }, { $date }) лишится защиты хранилища для { $count } файлов.
    }
pruning-last-copies =
    { $count ->
        [one] У { $count } объекта оставленная копия исчезла или изменилась, поэтому в хранилище может быть последняя.
        [few] У { $count } объектов оставленная копия исчезла или изменилась, поэтому в хранилище может быть последняя.
       *[many] У { $count } объектов оставленная копия исчезла или изменилась, поэтому в хранилище может быть последняя.
    }

similar-unsupported = Не сравнивались, так как эти форматы не читаются: { $formats }.
similar-best = лучшая: { $reason }
merit-resolution = наибольшее разрешение
merit-compression = наименьшее сжатие
merit-undamaged = не повреждена
merit-camera = исходный файл камеры
merit-source = остальные сделаны из неё
merit-metadata = больше всего метаданных
merit-oldest = самая старая
merit-place = в более подходящем месте
archive-unpacked-in = Архив { $archive } уже распакован в { $folder }

left-alone-heading =
    { $count ->
        [one] Не затрагивается: { $count } копия ({ $size })
        [few] Не затрагиваются: { $count } копии ({ $size })
       *[many] Не затрагиваются: { $count } копий ({ $size })
    }
left-alone-reason =
    { $count ->
        [one] { $count } копия ({ $size }): { $why }
        [few] { $count } копии ({ $size }): { $why }
       *[many] { $count } копий ({ $size }): { $why }
    }
left-alone-more = и другие, их покажет --format json

why-copy-name = названа как копия и лежит рядом с оригиналом
why-passing = забыта в { $folder }
why-backup = в резервной копии { $folder }
why-dump = среди неразобранного в { $folder }
why-folder-copy = { $folder } — копия папки { $original }
why-moved = перемещена сюда прошлой операцией как лишняя
why-said-leftovers = вы указали, что в { $folder } лишние копии
why-filed-twice = хранится в двух местах
why-second-drive = оставляемая копия на другом диске
why-conflict = конфликтная копия в синхронизируемой папке
why-said-filed = вы указали, что копии в { $folder } сохранены намеренно

needed-protected = защищена
needed-chosen = вы решили её оставить
needed-part-of = часть целого ({ $thing }): { $folder }
needed-named-by = на неё ссылается { $referrer }
needed-names-others = ссылается на соседние файлы
needed-in-place = работает только на своём месте
needed-link-target = на неё ведёт ссылка
needed-companions = есть сопутствующие файлы
needed-cover = обложка альбома, который остаётся
needed-no-lasting-copy = другие копии могут не сохраниться
needed-said-needed = вы указали, что папка { $folder } нужна

thing-program = программа
thing-site = сайт или сохранённая страница
thing-project = проект
thing-repository = репозиторий
thing-mailbox = почтовый ящик
thing-backup-store = данные программы резервного копирования
thing-disc = оптический диск
thing-package = пакет документа
thing-bundle = пакет или библиотека
thing-system = системная папка
thing-program-data = данные программы
thing-cache = кэш
thing-trash = корзина программы
thing-snapshot = снимок состояния
thing-synced = синхронизируемая папка

kept-chosen = ваш выбор
kept-lasting = в надёжном месте
kept-protected = защищена
kept-not-backup = не в резервной копии
kept-not-passing = не во временном месте
kept-not-desktop = не на рабочем столе
kept-not-synced = не в синхронизируемой папке
kept-link-target = на неё ведёт ссылка
kept-companions = есть сопутствующие файлы
kept-original-name = исходное имя
kept-not-old = не в старой папке
kept-frees-nothing = освободила бы меньше
kept-library = лежит на своём месте
kept-among-its-kind = среди однотипных файлов
kept-whole-folder = папка останется целой
kept-named-by-hand = имя дано вручную
kept-oldest = самая старая
kept-shortest-name = самое короткое имя
kept-first = первая по имени
