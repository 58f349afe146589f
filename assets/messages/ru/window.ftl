window-cannot-open = не удалось открыть окно: { $cause }. Команде `twinfold scan FOLDER` окно не нужно
window-menu = Меню
window-name = Twinfold
window-progress = Ход выполнения
window-choice = { $name }: { $choice }
tab-start = Начало
tab-overview = Обзор
tab-files = Все файлы
tab-near = Похожие
tab-drives = Диски
tab-history = История
theme-system = Тема: как в системе
theme-light = Тема: светлая
theme-dark = Тема: тёмная
banner-dismiss = Скрыть
banner-undo = Отменить
banner-details = Что пошло не так
button-show-which = Показать какие
button-stop = Остановить
button-cancel = Отмена
button-close = Закрыть
button-untick-all = Снять отметки
button-remove-copies =
    { $count ->
        [one] Удалить { $count } копию…
        [few] Удалить { $count } копии…
       *[many] Удалить { $count } копий…
    }
button-open = Открыть
button-show-in-folder = Показать в папке
button-copy-path = Копировать путь
list-other-folders =
    { $count ->
        [one] ещё { $count } папка
        [few] ещё { $count } папки
       *[many] ещё { $count } папок
    }
list-folder-holds =
    { $count ->
        [one] { $count } файл, { $size }
        [few] { $count } файла, { $size }
       *[many] { $count } файлов, { $size }
    }
picture-dimensions = { $width } × { $height }

hold-lost = Где защищённая папка { $folder }?
hold-lost-detail = Возможно, её переместили, заменили или удалили. Пока вы не ответите, на её диске ничего не изменяется.
hold-lost-others =
    { $count ->
        [one] Не найдена ещё { $count } папка.
        [few] Не найдены ещё { $count } папки.
       *[many] Не найдено ещё { $count } папок.
    }
hold-lost-field = Где она теперь
hold-lost-protect = Защитить там
hold-lost-find = Найти…
hold-lost-release = Снять защиту
hold-settings-set-aside = Файлы не изменяются, пока вы не просмотрите прежние настройки
hold-settings-unreadable = Файлы не изменяются, пока не удастся прочитать настройки
hold-settings-trouble = Файл { $file } { $trouble }.
hold-settings-remedy = { $remedy } Сканировать и просматривать по-прежнему можно.
hold-settings-retry = Повторить
hold-settings-show = Показать файл

start-title = Найдите копии. Освободите место.
start-promise = Сканирование ничего не меняет. Вы сами решаете, что удалить, и можете это вернуть.
start-reopening = Открывается прошлый разбор…
start-folder-hint = Введите путь или перетащите папку, например ~/Изображения
start-drop-here = Отпустите здесь
start-folder-field = Путь к папке
start-add = Добавить
start-scan-chosen =
    { $count ->
        [one] Сканировать { $count } папку
        [few] Сканировать { $count } папки
       *[many] Сканировать { $count } папок
    }
start-folder-lost = { $folder } (не найдена)
start-folder-away = { $folder } (диск не подключён)
start-folder-always = { $folder } (при каждом сканировании)
start-take-off = Убрать { $folder } из списка
start-protected = Защищена
start-protect = Защитить { $folder }
start-protect-hint = В ней никогда ничего не удаляется и не изменяется
start-recent = Недавние сканирования
start-home-folder = Домашняя папка
start-scan-again = Сканировать снова: { $folders }
options-title = Параметры
options-size = Размер файла
options-skip = Пропускать
options-reach = Охват
options-digest = Хеш для сверки
options-index = Индекс
options-smallest = Минимальный размер
options-smallest-hint = 1 байт
options-size-to = до
options-largest = Максимальный размер
options-largest-hint = любой
options-patterns-hint = По шаблону в строке, например *.iso или ~/Работа
options-patterns = Шаблоны для пропуска
options-everything = Скрытые папки, зависимости и пакеты
options-one-drive = Только один диск
options-remember = Запоминать файлы, чтобы сканировать быстрее
options-clear-index = Очистить индекс ({ $size })
options-clear-index-name = Очистить индекс
options-match-anywhere = Сравнивать везде
options-match-across = Только между папками
options-match-within = Только внутри каждой

scanning-paused = Приостановлено. Ничего не изменяется.
scanning-stage = { $stage }. Ничего не изменяется.
scanning-stop = Остановить и показать
scanning-resume = Продолжить
scanning-pause = Пауза
changing-starting = Подготовка
changing-promise = Уже сделанное можно отменить.

overview-looked-at =
    { $count ->
        [one] Twinfold просмотрел { $count } файл.
        [few] Twinfold просмотрел { $count } файла.
       *[many] Twinfold просмотрел { $count } файлов.
    }
overview-adding-up-detail = Уже найденные копии — на вкладке «Все файлы».
overview-adding-up = Подсчёт по папкам
overview-no-leftovers = Лишних копий нет.
overview-headline = Можно освободить { $size }.
overview-remove-leftovers = Удалить все лишние копии…
overview-see-files = Все файлы
overview-leftovers-among =
    { $count ->
        [one] { $count } лишняя копия занимает { $size } (всего файлов: { $files }).
        [few] { $count } лишние копии занимают { $size } (всего файлов: { $files }).
       *[many] { $count } лишних копий занимают { $size } (всего файлов: { $files }).
    }
overview-kind = { $kind } { $size }
overview-unchecked-archives =
    { $count ->
        [one] Не удалось проверить { $count } архив
        [few] Не удалось проверить { $count } архива
       *[many] Не удалось проверить { $count } архивов
    }
overview-unchecked-title = Архивы, которые не затрагиваются
empty-looking = Поиск копий
empty-looking-detail = Они появляются здесь сразу после подтверждения, начиная с самых больших.
empty-unreadable = Не удалось прочитать: { $count }.
empty-none-left = Копий не осталось
empty-none-found = Копии не найдены
section-leftovers = Лишние копии
section-leftovers-meaning = Копии, которые никто не сохранял намеренно.
section-your-call = Решать вам
section-your-call-meaning = Старые резервные копии и копии, которые могут лежать здесь не случайно.
section-near = Похожие файлы
section-near-meaning = Совпадают не полностью, но, возможно, хватит одного.
section-left-alone = Не затрагиваются
section-left-alone-meaning = Эти копии нужны на своих местах.
section-overrules = Ваши указания
section-overrules-meaning = Действуют при каждом сканировании и в командной строке.
section-show-fewer = Свернуть
card-button-name = { $label } ({ $about })
card-treat-as = Считать…
card-two-names = { $first } и { $second }
card-many-names = { $first }, { $second } и ещё { $count }
card-review-folder = Разобрать папку
card-numbered =
    { $count ->
        [one] { $folder }: { $count } копия с номером.
        [few] { $folder }: { $count } копии с номерами.
       *[many] { $folder }: { $count } копий с номерами.
    }
card-copy-names =
    { $count ->
        [one] { $folder }: { $count } файл, названный как копия.
        [few] { $folder }: { $count } файла, названных как копии.
       *[many] { $folder }: { $count } файлов, названных как копии.
    }
card-left-lying =
    { $count ->
        [one] { $folder }: { $count } забытая копия.
        [few] { $folder }: { $count } забытые копии.
       *[many] { $folder }: { $count } забытых копий.
    }
card-in-backup =
    { $count ->
        [one] { $folder }: { $count } копия в резервной папке.
        [few] { $folder }: { $count } копии в резервной папке.
       *[many] { $folder }: { $count } копий в резервной папке.
    }
card-unsorted =
    { $count ->
        [one] { $folder }: { $count } неразобранная копия.
        [few] { $folder }: { $count } неразобранные копии.
       *[many] { $folder }: { $count } неразобранных копий.
    }
card-folder-copy = { $folder }: копия папки { $original }.
card-said-leftovers =
    { $count ->
        [one] { $folder }: { $count } лишняя копия, как вы указали.
        [few] { $folder }: { $count } лишние копии, как вы указали.
       *[many] { $folder }: { $count } лишних копий, как вы указали.
    }
card-set-aside =
    { $count ->
        [one] { $count } копия, отложенная прошлой операцией.
        [few] { $count } копии, отложенные прошлой операцией.
       *[many] { $count } копий, отложенных прошлой операцией.
    }
card-elsewhere =
    { $count ->
        [one] { $count } копия в других папках.
        [few] { $count } копии в других папках.
       *[many] { $count } копий в других папках.
    }
card-backup-verdict = { $folder }: { $verdict }
card-backup-share = { $folder }: { $percent }% объёма есть в других местах.
card-backup-advice = Сохраните то, что есть только там, а остальное удалите
card-whole-copy = В { $copy } те же файлы, что и в { $original }.
card-whole-copy-advice = Это { $thing }, поэтому удалить или оставить можно только целиком
card-second-names =
    { $count ->
        [one] В папке { $folder } есть { $count } файл под вторым именем.
        [few] В папке { $folder } есть { $count } файла под вторым именем.
       *[many] В папке { $folder } есть { $count } файлов под вторым именем.
    }
card-pair =
    { $count ->
        [one] В папках { $first } и { $second } есть { $count } общий файл.
        [few] В папках { $first } и { $second } есть { $count } общих файла.
       *[many] В папках { $first } и { $second } есть { $count } общих файлов.
    }
card-remove-from = Удалить из { $folder }…
card-unpacked-at-home = Архив { $archive } уже распакован в домашнюю папку.
card-unpacked = Архив { $archive } уже распакован в { $folder }.
card-unpacked-scattered = Архив { $archive } уже распакован.
card-unpacked-detail =
    { $count ->
        [1] В архиве { $archive } { $count } файл, и он там есть
        [one] В архиве { $archive } { $count } файл, и все они там есть
        [few] В архиве { $archive } { $count } файла, и все они там есть
       *[many] В архиве { $archive } { $count } файлов, и все они там есть
    }
card-trash-archive = Архив в корзину…
card-needed-amount =
    { $count ->
        [one] { $count } копия, { $size }
        [few] { $count } копии, { $size }
       *[many] { $count } копий, { $size }
    }
card-share-space = Заменить клонами…
card-synced = { $folder } — синхронизируемая папка: удалённое здесь удаляется у всех.
card-thing = { $folder } — это { $thing }.
card-protected = Папка { $folder } защищена.
card-said-needed = Папка { $folder } нужна, как вы указали.
card-file-stays = { $folder }: { $file } остаётся ({ $reason }).
card-treated-as-leftovers = { $folder }: копии в ней считаются лишними.
card-treated-as-filed = { $folder }: копии в ней считаются сохранёнными намеренно.
card-treated-as-needed = { $folder }: копии в ней считаются нужными.
card-back-to-automatic = Снова автоматически

table-mark-leftovers = Отметить лишние
table-redo = Вернуть изменение отметок
table-mark-filed = И хранимые дважды
table-mark-filed-hint = Отмечает лишние копии и те, что хранятся в двух местах. Нужные копии остаются.
table-undo = Отменить изменение отметок
table-more = Ещё
table-keep-rules = Какую копию оставлять…
table-export = Экспортировать показанное…
table-collapse-all = Свернуть все группы
table-expand-all = Развернуть все группы
table-summary =
    { $count ->
        [one] { $count } группа, можно освободить { $spare }
        [few] { $count } группы, можно освободить { $spare }
       *[many] { $count } групп, можно освободить { $spare }
    }
table-summary-ticked =
    { $count ->
        [one] Отмечена { $count } копия, { $size } из { $spare }
        [few] Отмечены { $count } копии, { $size } из { $spare }
       *[many] Отмечено { $count } копий, { $size } из { $spare }
    }
table-left-out = Пропущено: { $skipped }, не прочитано: { $unreadable }
table-remove = Удалить копии…
table-nothing-passes = Под фильтр не подходит ни одна группа
table-name = Копии
column-size = Размер
column-modified = Изменён
column-name = Имя
column-sort-by-name = Сортировать по имени
column-folder = Папка
column-sort-by-folder = Сортировать по папке
column-sort-by-size = Сортировать по размеру
column-sort-by-modified = Сортировать по дате изменения
row-skipped = Пропущена: { $reason }
row-tick = Отметить { $path }
row-leftover = Лишняя: { $evidence }
row-filed-twice = В двух местах
row-filed-twice-because = В двух местах: { $evidence }
row-protected = Защищена
row-chosen = Остаётся: ваш выбор
row-needed = Нужная: { $evidence }
row-expand = Развернуть { $name }
row-collapse = Свернуть { $name }
row-nothing-spare = освобождать нечего
row-spare = можно освободить { $size }
row-ticked = отмечено: { $count }
row-kept = Остаётся: { $reason }
row-hard-link = Жёсткая ссылка
row-locked = Нельзя отметить: { $reason }
row-last-copy = Последняя копия остаётся всегда
filter-title = Фильтры
filter-search = Поиск по именам и папкам
filter-showing = Показано групп: { $shown } из { $count }.
filter-clear = Сбросить фильтр
filter-kind = Тип
filter-size = Размер
filter-date = Дата
filter-folder = Папка
filter-ticks = Отметки
filter-any-kind = Любой тип
filter-any-size = Любой размер
filter-least-size = От { $size }
filter-any-date = Любая дата
filter-last-month = За последние 30 дней
filter-last-year = За последний год
filter-over-a-year = Старше года
filter-over-five-years = Старше пяти лет
filter-any-folder = Любая папка
filter-any-ticks = С отметками и без
filter-with-ticks = С отметками
filter-without-ticks = Без отметок
preview-close = Закрыть предпросмотр
preview-verdict = Эта копия
preview-path = Путь
preview-picture = Изображение
preview-failed = Нет предпросмотра: { $reason }
preview-none = Нет предпросмотра

menu-show-intentional =
    { $count ->
        [one] Снова показать { $count } группу намеренных копий
        [few] Снова показать { $count } группы намеренных копий
       *[many] Снова показать { $count } групп намеренных копий
    }
menu-mark-elsewhere = Оставить всё здесь, отметить копии в других местах
menu-mark-here = Отметить здесь всё, у чего есть копия
menu-only-folder = Показать только эту папку
menu-remove-elsewhere = Оставить всё здесь, удалить копии в других местах…
menu-check-folder = Можно ли удалить эту папку?
menu-release = Снять защиту с этой папки
menu-protect = Защитить эту папку
menu-judge-automatically = Оценивать копии в ней автоматически
menu-treat-as-leftovers = Считать копии в ней лишними
menu-treat-as-filed = Считать копии в ней сохранёнными намеренно
menu-treat-as-needed = Считать копии в ней нужными
menu-intentional = Эти копии сделаны намеренно
menu-keep-only = Оставить эту, отметить остальные копии
menu-tick-selected = Отметить выделенные строки
menu-untick-selected = Снять отметки с выделенных строк
menu-folder = Папка { $name }

confirm-near-warning = У перемещаемых файлов нет точных копий. Если потом удалить их из корзины или той папки, вернуть их будет невозможно.
confirm-near-check = Файл перемещается, только если ни он, ни то, что остаётся вместо него, не изменились.
confirm-share =
    { $count ->
        [1] Заменить { $count } копию ({ $size }) клоном с общим местом на диске?
        [one] Заменить { $count } копию ({ $size }) клонами с общим местом на диске?
        [few] Заменить { $count } копии ({ $size }) клонами с общим местом на диске?
       *[many] Заменить { $count } копий ({ $size }) клонами с общим местом на диске?
    }
confirm-share-detail = Все файлы остаются на своих местах и работают как прежде.
confirm-copies-check = Сначала каждая копия ещё раз сравнивается с той, которая остаётся.
confirm-copies-delete =
    { $count ->
        [one] Удалить навсегда { $count } копию ({ $size })?
        [few] Удалить навсегда { $count } копии ({ $size })?
       *[many] Удалить навсегда { $count } копий ({ $size })?
    }
confirm-copies-clone =
    { $count ->
        [1] Заменить { $count } копию ({ $size }) клоном?
        [one] Заменить { $count } копию ({ $size }) клонами?
        [few] Заменить { $count } копии ({ $size }) клонами?
       *[many] Заменить { $count } копий ({ $size }) клонами?
    }
confirm-copies-hard-link =
    { $count ->
        [1] Заменить { $count } копию ({ $size }) жёсткой ссылкой?
        [one] Заменить { $count } копию ({ $size }) жёсткими ссылками?
        [few] Заменить { $count } копии ({ $size }) жёсткими ссылками?
       *[many] Заменить { $count } копий ({ $size }) жёсткими ссылками?
    }
confirm-copies-symlink =
    { $count ->
        [1] Заменить { $count } копию ({ $size }) символической ссылкой?
        [one] Заменить { $count } копию ({ $size }) символическими ссылками?
        [few] Заменить { $count } копии ({ $size }) символическими ссылками?
       *[many] Заменить { $count } копий ({ $size }) символическими ссылками?
    }
confirm-copies-move =
    { $count ->
        [one] Переместить { $count } копию ({ $size }) в другую папку?
        [few] Переместить { $count } копии ({ $size }) в другую папку?
       *[many] Переместить { $count } копий ({ $size }) в другую папку?
    }
confirm-copies-trash =
    { $count ->
        [one] Переместить { $count } копию ({ $size }) в корзину?
        [few] Переместить { $count } копии ({ $size }) в корзину?
       *[many] Переместить { $count } копий ({ $size }) в корзину?
    }
confirm-photos-move = Переместить { $count } фото ({ $size }) в другую папку?
confirm-photos-trash = Переместить { $count } фото ({ $size }) в корзину?
confirm-archives-move =
    { $count ->
        [one] Переместить { $count } архив ({ $size }) в другую папку?
        [few] Переместить { $count } архива ({ $size }) в другую папку?
       *[many] Переместить { $count } архивов ({ $size }) в другую папку?
    }
confirm-archives-trash =
    { $count ->
        [one] Переместить { $count } архив ({ $size }) в корзину?
        [few] Переместить { $count } архива ({ $size }) в корзину?
       *[many] Переместить { $count } архивов ({ $size }) в корзину?
    }
confirm-retire = Удалить папку { $folder }?
confirm-save-and-retire =
    { $count ->
        [one] Сохранить { $count } файл и удалить папку { $folder }?
        [few] Сохранить { $count } файла и удалить папку { $folder }?
       *[many] Сохранить { $count } файлов и удалить папку { $folder }?
    }
confirm-save-detail = То, что есть только там, перемещается в эту папку с сохранением структуры:
confirm-save-field = В какую папку сохранить
confirm-retire-check = Каждая из остальных копий ({ $count }, всего { $size }) сначала ещё раз сравнивается с оставляемой.
confirm-choose-trash = Переместить в корзину
confirm-trash-meaning = Файлы лежат в корзине, пока вы её не очистите.
confirm-choose-delete = Удалить навсегда
confirm-delete-meaning = Место освободится сразу. Для отмены нужна оставленная копия.
confirm-choose-clone = Заменить клонами
confirm-clone-meaning = Лучше ссылок: правка одного файла не меняет другие.
confirm-choose-hard-link = Заменить жёсткими ссылками
confirm-hard-link-meaning = Все имена остаются. Правка одного файла изменит все.
confirm-choose-symlink = Заменить символическими ссылками
confirm-symlink-meaning = Они перестанут работать, если переместить оставленную копию.
confirm-choose-move = Переместить в папку
confirm-move-meaning = Внутри той папки у каждого файла сохранится его путь.
confirm-move-field = В какую папку переместить
confirm-absolute-links = Использовать в ссылках абсолютные пути
confirm-remove-emptied = Также удалить папки, которые опустеют
confirm-use-vault = Сначала поместить по одной копии в хранилище
confirm-choose-target = Выбрать…
confirm-needed =
    { $count ->
        [1] Отмечена { $count } нужная копия: { $name } ({ $reason }). То, что от неё зависит, может перестать работать.
        [one] Отмечена { $count } нужная копия, например { $name } ({ $reason }). То, что от них зависит, может перестать работать.
        [few] Отмечены { $count } нужные копии, например { $name } ({ $reason }). То, что от них зависит, может перестать работать.
       *[many] Отмечено { $count } нужных копий, например { $name } ({ $reason }). То, что от них зависит, может перестать работать.
    }
confirm-needed-title = Эти копии нужны на своих местах
confirm-hidden =
    { $count ->
        [one] В том числе { $count } отмеченная копия, скрытая фильтром.
        [few] В том числе { $count } отмеченные копии, скрытые фильтром.
       *[many] В том числе { $count } отмеченных копий, скрытых фильтром.
    }
confirm-skipped = Будет пропущено ({ $count }): { $reason }.
confirm-skipped-variously = Будет пропущено ({ $count }): { $reason }; есть и другие причины.
confirm-skipped-title = Эти файлы будут пропущены
confirm-run-delete = Удалить навсегда
confirm-run-retire = Удалить папку
confirm-run-trash = В корзину
confirm-run-move = Переместить
confirm-run-replace = Заменить

check-title = Можно ли удалить папку?
check-explanation = Twinfold проверит, что каждый файл в ней, включая скрытые, есть где-то ещё, под любым именем.
check-field = Папка для проверки
check-hint = Введите путь или перетащите папку, например ~/Старый ноутбук
check-start = Проверить
check-choose = Выбрать папку…
check-running = Проверка всего содержимого { $folder }
check-progress = Ничего не изменяется. { $stage }: { $progress }
check-remove = Удалить папку…
check-save-and-remove =
    { $count ->
        [one] Сохранить { $count } файл и удалить папку…
        [few] Сохранить { $count } файла и удалить папку…
       *[many] Сохранить { $count } файлов и удалить папку…
    }
check-leave = Оставить
check-home-folder = ваша домашняя папка
check-scope =
    { $count ->
        [one] Папка { $folder } содержит { $count } файл ({ $size }), включая скрытые и пустые. С чем она сравнивалась: { $others }.
        [few] Папка { $folder } содержит { $count } файла ({ $size }), включая скрытые и пустые. С чем она сравнивалась: { $others }.
       *[many] Папка { $folder } содержит { $count } файлов ({ $size }), включая скрытые и пустые. С чем она сравнивалась: { $others }.
    }
check-places = Где есть её файлы
check-places-of-rest = Где есть остальные
check-as-plain-files = От неё ничего не зависит: проверить как обычные файлы
check-saved-with-others = копия есть, но файл связан с другими, у которых копий нет
check-open-file = Открыть { $name }

compare-title = Сравнение
compare-zoom-out = Уменьшить
compare-zoom-in = Увеличить
compare-fit = Вписать
compare-zoom = Масштаб { $percent }%
compare-help = Прокрутка меняет масштаб; перетаскивание и стрелки сдвигают изображение.
compare-loading = Загрузка…

drives-choose = Выбрать: { $field }
drives-explanation = Один раз составьте опись диска и ищите по ней, когда он отключён.
drives-all-catalogues = По всем описям
drives-backup = Резервная копия
drives-checksums-title = Контрольные суммы
drives-checksums-explanation = Записывает в домашнюю папку список для sha256sum -c и подобных программ.
drives-checksums-field = Папка для списка сумм
drives-checksums-hint = Папка или файл
drives-checksums-write = Записать
drives-checksum = Контрольная сумма
drives-record-field = Диск для описи
drives-record-hint = Диск или папка
drives-record = Создать опись
drives-import-field = Опись для импорта
drives-import-hint = Экспортированная опись или фильтр
drives-import = Импорт
drives-more = Другие действия: { $name }
drives-refresh = Обновить
drives-refresh-named = Обновить { $name }
drives-export = Экспортировать в домашнюю папку
drives-export-filter = Экспортировать как фильтр, без имён
drives-forget = Забыть эту опись…
drives-forget-yes = Забыть
drives-forget-no = Оставить
answer-prune = Удалить навсегда
answer-filter = { $filter }: { $answer }
answer-not-checked = Не проверено: { $reason }
answer-nothing-to-prune = В хранилище нет ничего настолько старого.
answer-prune-question =
    { $count ->
        [one] Удалить из хранилища навсегда { $count } объект ({ $size })?
        [few] Удалить из хранилища навсегда { $count } объекта ({ $size })?
       *[many] Удалить из хранилища навсегда { $count } объектов ({ $size })?
    }

history-empty-detail = Здесь появятся все операции, и каждую можно будет отменить.
history-empty = Пока ничего не изменено
history-promise = При возврате файлы никогда не перезаписываются.
history-put-back = Вернуть
history-put-back-run = Вернуть файлы операции { $run }
history-files = Файлы
history-files-of-run = Файлы операции { $run }
history-count-skipped = пропущено: { $count }
history-count-put-back = возвращено: { $count }
history-put-back-file = Вернуть { $path }
history-back-in-place = Снова на месте
history-not-put-back = Не возвращён: { $reason }

details-title = Подробности сканирования
details-skipped = Пропущено (папка считается за один элемент)
details-unreadable = Не удалось прочитать
rules-title = Какая копия остаётся
rules-folder = В папке { $folder }
rules-pattern = По шаблону { $pattern }
rules-original = Имя без «копия» или «(1)»
rules-oldest = Самая старая
rules-newest = Самая новая
rules-shortest = Самый короткий путь
rules-explanation = Решает первое правило, по которому копии различаются. Правила применятся, когда вы будете отмечать копии в следующий раз.
rules-built-in-alone = Если ваших правил нет, для удаления в первую очередь выбираются файлы из резервных копий, «Загрузок», временных папок и с именами как у копий, а папки сохраняются целыми.
rules-built-in-after = Если правила не помогли, для удаления в первую очередь выбираются файлы из резервных копий, «Загрузок», временных папок и с именами как у копий, а папки сохраняются целыми.
rules-add = Добавить правило
rules-numbered = { $number }. { $rule }
rules-remove = Удалить правило: { $rule }
rules-move-down = Переместить ниже: { $rule }
rules-move-up = Переместить выше: { $rule }
rules-add-folder = В этой папке
rules-add-pattern = По шаблону
rules-field = Папка или шаблон
rules-hint = ~/Изображения или шаблон вроде *.flac
log-show = Показать журнал
log-title = Последние строки журнала
log-empty = В журнале пока нет записей.
log-privacy = В журнале есть имена ваших файлов и папок. Прочитайте его, прежде чем кому-то отправлять.
log-copy = Копировать
export-title = Экспорт показанного
export-explanation = CSV открывается как электронная таблица. В нём указано, какие копии отмечены, а какие остаются. JSON — для скриптов и командной строки.
export-csv = Сохранить как CSV
export-json = Сохранить как JSON
export-field = Файл для записи
keys-title = Комбинации клавиш
keys-choose = Выбрать папки
keys-scan = Сканировать снова или сканировать домашнюю папку
keys-stop = Остановить сканирование
keys-search = Поиск
keys-untick = Снять все отметки
keys-remove = Удалить отмеченное…
keys-undo = Отменить изменение отметок или операцию из уведомления
keys-this-sheet = Эта справка
keys-basic = Tab, Enter, Esc
keys-basic-meaning = Следующий элемент, нажать его, закрыть диалог
keys-arrows-meaning = Перейти к соседнему элементу
keys-scroll = Page Up, Page Down, Home, End
keys-scroll-meaning = Прокрутить
keys-screens = { $first }–{ $last }
keys-screens-meaning = Перейти на вкладку
keys-zoom = { $plus } и -
keys-zoom-meaning = Крупнее и мельче
keys-anywhere = Везде
keys-move = ↑ ↓, Page Up, Page Down, Home, End
keys-move-meaning = Переход; с Shift — выделение
keys-tick = Поставить или снять отметку
keys-collapse = Свернуть или развернуть группу
keys-open = Открыть файл
keys-select-all = Выделить всё
keys-menu = Меню строки
keys-in-table = В таблице

key-space = Пробел
key-enter = Enter
key-tab = Tab
key-delete = Delete
key-period = Точка
key-plus = Плюс
key-ctrl = Ctrl
key-shift = Shift
