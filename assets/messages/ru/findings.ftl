problem-may-be-mirrored = возможно, { $other } — этот же самый файл, доступный по другому пути
problem-changed-since-scan = файл изменился после сканирования
problem-changed-while-read = файл изменился во время чтения
problem-never-entered = это точка монтирования, облако, корзина или данные самого Twinfold; проверить нельзя
problem-too-deep =
    { $levels ->
        [one] глубина вложенности больше { $levels } папки
        [few] глубина вложенности больше { $levels } папок
       *[many] глубина вложенности больше { $levels } папок
    }
problem-gone = файла больше нет на месте
problem-picture-too-large = изображение слишком большое: при размере { $width } × { $height } оно заняло бы больше { $limit }
problem-undecodable = изображение не удаётся декодировать: { $fault }
problem-decoder-gave-up = декодер не справился
problem-picture-without-frame = в нём нет ни одного кадра
problem-picture-cut-short = файл обрезан
problem-picture-unknown-format = Twinfold не читает этот формат
problem-picture-unknown-variety = Twinfold не читает эту разновидность формата
problem-decoder-not-started = не удалось запустить декодер: { $cause }
problem-picture-without-preview = в RAW-файле нет изображения для предпросмотра
problem-picture-further-frames = читается только первый кадр
problem-picture-out-of-memory = требуется больше { $limit } памяти
problem-picture-too-slow =
    { $seconds ->
        [one] требуется больше { $seconds } секунды
        [few] требуется больше { $seconds } секунд
       *[many] требуется больше { $seconds } секунд
    }

scan-note-root-excluded = Папка { $folder } не сканировалась, так как она исключена.
scan-note-roots-excluded =
    { $others ->
        [one] { $folder } и ещё { $others } папка не сканировались, так как они исключены.
        [few] { $folder } и ещё { $others } папки не сканировались, так как они исключены.
       *[many] { $folder } и ещё { $others } папок не сканировались, так как они исключены.
    }
scan-note-index-unused = Индекс не использовался: { $error }

pattern-quoted = «{ $text }»
pattern-items = { $list } и { $item }
pattern-exclude-unmatched = Под шаблон исключения { $pattern } ничего не подошло.
pattern-keep-unmatched = Под шаблон оставляемых копий { $pattern } ничего не подошло.
pattern-exclude-items-unmatched = В шаблоне исключения { $pattern } ничего не подошло под { $items }.
pattern-keep-items-unmatched = В шаблоне оставляемых копий { $pattern } ничего не подошло под { $items }.

omission-hidden = скрытые файлы и папки
omission-version-control = данные систем управления версиями
omission-dependencies = папки зависимостей и кэша
omission-bundle = пакеты приложений и фототеки
omission-trash = папки корзины
omission-own-data = данные самого Twinfold
omission-empty = пустые файлы
omission-too-small = файлы меньше минимального размера
omission-too-large = файлы больше максимального размера
omission-excluded = исключённое по шаблону
omission-symlink = символические ссылки
omission-special = каналы, устройства и системные папки
omission-cloud-placeholder = файлы, которые есть только в облаке
omission-other-file-system = папки в других файловых системах
omission-seen-already = другие пути к уже просканированному
omission-litter = кэши миниатюр и настройки папок

file-kind-photo = Фото
file-kind-video = Видео
file-kind-audio = Аудио
file-kind-document = Документы
file-kind-archive = Архивы
file-kind-code = Код
file-kind-other = Прочее

rule-reason-in-folder = в папке { $folder }
rule-reason-matches = подходит под { $pattern }
rule-reason-original = исходное имя
rule-reason-oldest = самая старая
rule-reason-newest = самая новая
rule-reason-shortest = самый короткий путь

objection-holds-home = папку { $folder } нельзя удалить: в ней находится ваша домашняя папка
objection-whole-drive = папку { $folder } нельзя удалить: это целый диск
objection-protected = папку { $folder } нельзя удалить: она защищена или содержит защищённую папку
objection-relied-on = папку { $folder } нельзя удалить: она { $reliance }
objection-kept = папку { $folder } нельзя удалить: вы решили оставить { $file }
reliance-way-out = Если от неё ничего не зависит, удалите её с параметром { $option }

reliance-in-bundle = входит в пакет или репозиторий
reliance-said-needed = содержит файлы папки { $name }, которую вы назвали нужной
reliance-synced = синхронизируется, поэтому её файлы исчезли бы со всех связанных устройств
reliance-in-synced = находится в синхронизируемой папке { $name }, поэтому её файлы исчезли бы со всех связанных устройств
reliance-holds-synced = содержит синхронизируемую папку { $name }, поэтому её файлы исчезли бы со всех связанных устройств
reliance-in-whole = входит в папку { $name }, которая работает только целиком
reliance-needed-beside = нужна соседним файлам в папке { $name }
reliance-system = является системной
reliance-snapshot = является снимком состояния
reliance-program-data = содержит данные программы
reliance-in-system = входит в системную папку { $name }
reliance-in-snapshot = входит в снимок состояния { $name }
reliance-in-program-data = входит в данные программы ({ $name })

input-size-ambiguous = «{ $typed }» можно понять двояко: запятая может отделять тысячи или дробную часть. Уберите её или поставьте точку
input-not-a-size = «{ $typed }» — не размер. Попробуйте 10МБ, 1,5 ГиБ или 4k
input-size-too-large = «{ $typed }» — слишком много: размер должен быть меньше 16 ЭиБ
input-age-unclear = «{ $typed }» — непонятный срок. Попробуйте 30д, 8 недель, 6 месяцев или 1 год
input-path-empty = путь не указан
input-not-a-folder = { $path } — не папка
input-up-from-missing = путь { $path } ведёт вверх из несуществующей папки
input-bad-exclude-pattern = этот шаблон исключения не подходит: { $detail }
input-bad-keep-pattern = этот шаблон оставляемых копий не подходит: { $detail }
input-unknown-rule = «{ $typed }» — не правило выбора копии; есть правила folder:DIR, pattern:GLOB, original, oldest, newest и shortest
input-sizes-crossed = минимальный размер ({ $least }) больше максимального ({ $most })
input-no-threads =
    { $count ->
        [one] не удаётся запустить { $count } поток: { $detail }
        [few] не удаётся запустить { $count } потока: { $detail }
       *[many] не удаётся запустить { $count } потоков: { $detail }
    }

inventory-not-outside = { $inner } не находится за пределами папки { $folder }, поэтому искать там её копии нельзя
inventory-unreadable = папку { $folder } нельзя проверить: { $cause }
inventory-passed-over = папку { $folder } нельзя проверить: это корзина, папка самого Twinfold или одна из тех, с которыми она сравнивается
inventory-must-stay = { $objection }; ничего не изменено
inventory-unchecked = не удалось проверить { $path }: { $cause }; ничего не изменено
inventory-saving-inside = при сохранении в { $target } файлы попали бы внутрь удаляемой папки; ничего не изменено

recording-unreadable = { $root } не читается либо является корзиной или хранилищем
recording-other-drive = содержимое { $root } не похоже на опись «{ $catalog }»; подключён ли нужный диск? Чтобы начать заново, сначала удалите опись
recording-drive-away = { $root } отсутствует; подключён ли диск из описи «{ $catalog }»?
recording-of-filter = «{ $catalog }» — фильтр, у него нет папки, которую можно прочитать заново

sought-neither-file-nor-digest = «{ $typed }» — не файл и не хеш длиной от 1 до 64 шестнадцатеричных цифр
sought-not-regular = { $path } — папка или устройство, а искать можно только файл
sought-unknown = нет известного содержимого, хеш которого начинается с { $typed }
sought-ambiguous = с { $typed } начинается несколько хешей:
sought-ambiguous-more = и другие
sought-out-of-reach = нет доступной копии { $digest } с верным содержимым; `twinfold find` покажет, где она встречалась

absent-catalogs = { $list } или { $name }
absent-none = Всё из папки { $folder } было на { $catalogs } на момент составления описи.
absent-some =
    { $absent ->
        [one] На { $catalogs } нет { $absent } файла из папки { $folder }.
        [few] На { $catalogs } нет { $absent } файлов из папки { $folder }.
       *[many] На { $catalogs } нет { $absent } файлов из папки { $folder }.
    }
absent-by-filter =
    Сравнение { $folder } с { $catalogs }: { $absent ->
        [one] { $absent } файла там точно нет
        [few] { $absent } файлов там точно нет
       *[many] { $absent } файлов там точно нет
    }; { $likely ->
        [one] { $likely } файл там, вероятно, есть.
        [few] { $likely } файла там, вероятно, есть.
       *[many] { $likely } файлов там, вероятно, есть.
    }
absent-with-unchecked =
    { $count ->
        [one] { $verdict } Не удалось проверить { $count } элемент.
        [few] { $verdict } Не удалось проверить { $count } элемента.
       *[many] { $verdict } Не удалось проверить { $count } элементов.
    }
absent-not-safe = Удалять папку небезопасно: она { $reliance }.

matching-help-across = Только файлы из разных выбранных папок
matching-help-within = Только файлы из одной выбранной папки
