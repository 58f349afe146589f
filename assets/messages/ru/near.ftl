relation-best = Лучшая версия
relation-resized = Уменьшенная копия
relation-recompressed = Пережатая копия
relation-converted = Копия в другом формате
relation-enlarged = Увеличенная копия
relation-metadata-only = Отличие лишь в метаданных
relation-cropped = Правка: обрезка
relation-toned = Правка: свет или цвет
relation-black-and-white = Правка: чёрно-белое
relation-retouched = Правка: ретушь
relation-mirrored = Правка: отражение
relation-turned = Правка: поворот
relation-other-version = Другая версия
relation-other-shot = Другой кадр
relation-raw = и его изображение
relation-damaged = Повреждено
relation-repacked = Отличие лишь в типе файла
relation-excerpt = Фрагмент более длинной
relation-one-shot = Один из кадров
relation-song-reduced = Качество ниже
relation-song-enlarged = Больше, но не лучше
relation-encoded-again = Перекодировано
relation-tags-only = Отличие лишь в тегах

merit-lossless = без потерь
merit-bit-rate = наибольший битрейт
merit-longest = самая длинная

held-date = дата съёмки
held-camera = камера
held-place = место
held-caption = подпись
held-rating = оценка
held-keywords = ключевые слова
held-credit = автор
held-edits = настройки редактора
held-motion = видео Live Photo
held-more-pictures = данные глубины или HDR
held-transparency = прозрачность
held-companion = сопутствующий файл
held-tags = теги
held-cover = обложка
held-lyrics = текст песни
held-sound = дополнительные звуковые дорожки или каналы
held-subtitles = субтитры
held-chapters = главы
held-album = место в альбоме
held-filing = выбранное вами расположение

near-only-here = Только здесь: { $details }
near-sharpest = Самый резкий
near-spare = лишняя
near-spare-once-saved = лишняя при --save-notes

cli-near-spare =
    { $count ->
        [1] { $count } лишняя версия ({ $size }). `--action trash` удалит её.
        [one] { $count } лишняя версия ({ $size }). `--action trash` удалит их.
        [few] { $count } лишние версии ({ $size }). `--action trash` удалит их.
       *[many] { $count } лишних версий ({ $size }). `--action trash` удалит их.
    }
cli-near-offer =
    { $count ->
        [1] { $count } худшая версия остаётся, так как только в ней есть подпись, дата или другие сведения. `--action trash --save-notes` сохранит эти сведения рядом с лучшей версией, а худшую тоже удалит.
        [one] { $count } худшая версия остаётся, так как только в них есть подпись, дата или другие сведения. `--action trash --save-notes` сохранит эти сведения рядом с лучшими версиями, а худшие тоже удалит.
        [few] { $count } худшие версии остаются, так как только в них есть подпись, дата или другие сведения. `--action trash --save-notes` сохранит эти сведения рядом с лучшими версиями, а худшие тоже удалит.
       *[many] { $count } худших версий остаются, так как только в них есть подпись, дата или другие сведения. `--action trash --save-notes` сохранит эти сведения рядом с лучшими версиями, а худшие тоже удалит.
    }
help-similar-kind = Что сравнивать
help-similar-action = Обработать лишние версии вместо вывода списка всех
help-similar-trash = Переместить в корзину
help-similar-save-notes = Также удалять худшие версии с подписью, датой, местом или оценкой, которых нет в других, сохраняя эти сведения в файл .xmp рядом с лучшей версией

near-photos = Фото
near-photos-explanation = Одно и то же изображение в другом размере, пережатое или отредактированное, а также другие кадры того же момента. Поиск ничего не меняет.
near-photos-compared =
    { $count ->
        [one] Twinfold сравнил { $count } уникальное фото. Точные копии — на вкладке «Все файлы».
        [few] Twinfold сравнил { $count } уникальных фото. Точные копии — на вкладке «Все файлы».
       *[many] Twinfold сравнил { $count } уникальных фото. Точные копии — на вкладке «Все файлы».
    }
near-photos-remove = Удалить { $count } фото…
near-tab = { $name } ({ $count })
near-looking = Поиск похожих файлов…
near-not-looked = Поиска ещё не было
near-look = Найти похожие файлы
near-none = Похожих файлов нет
near-no-match = Ничего не найдено
near-no-match-detail = Такой версии нет ни в одной группе.
near-clear-filter = Сбросить фильтр
near-search = Поиск
near-order = Порядок
near-order-space = По объёму
near-order-newest = Сначала новые
near-order-oldest = Сначала старые
near-order-folder = По папкам
near-only = Показать
near-only-any = Все группы
near-only-lesser = С худшими версиями
near-only-holding = Со своими сведениями
near-only-edits = С правками
near-only-shots = Серии кадров
near-only-damaged = С повреждениями
near-strictness = Сходство
near-strict = Без правок
near-normal = Лёгкие правки
near-loose = Отдалённое
near-spare-headline =
    { $count ->
        [one] { $size } в { $count } худшей версии
        [few] { $size } в { $count } худших версиях
       *[many] { $size } в { $count } худших версиях
    }
near-spare-detail = В остающейся версии есть всё, что есть в них.
near-nothing-spare = Здесь нет ничего лишнего
near-nothing-spare-detail = В каждой версии есть что-то своё, либо она нужна на своём месте.
near-tick-lesser = Отметить худшие версии
near-tick-lesser-hint = Оригинал, правка, другой кадр и единственная версия с подписью никогда не отмечаются.
near-tick-saving-too = И ещё { $count }, сохранив подписи
near-tick-saving = Отметить { $count }, сохранив подписи
near-tick-saving-hint = Только в этих худших версиях есть подпись, дата, место или оценка. Перед их удалением эти сведения сохраняются в файл .xmp рядом с лучшей версией. Сами фото не перезаписываются.
near-remove = Удалить…
near-remove-lesser =
    { $count ->
        [one] Удалить { $count } худшую версию…
        [few] Удалить { $count } худшие версии…
       *[many] Удалить { $count } худших версий…
    }
near-ticked = Отмечено: { $count }, { $size }
near-unread = Не сравнено: { $count }
near-unread-title = Файлы, которые не удалось сравнить
near-versions =
    { $count ->
        [one] { $count } версия
        [few] { $count } версии
       *[many] { $count } версий
    }
near-series =
    { $count ->
        [one] Серия из { $count } кадра
        [few] Серия из { $count } кадров
       *[many] Серия из { $count } кадров
    }
near-keep-all = Оставить все
near-take-back = Решить заново
near-show-kept = Оставлено: { $count }
near-back-from-kept = Назад к остальным
near-kept-headline = Всё это вы оставляете
near-kept-detail = Они никогда не отмечаются автоматически. Группа появится снова, если в ней найдётся новая версия.
near-best = Лучшая: { $reason }
near-stays-instead = Остаётся вместо лучшей
near-goes-spare = Отмечена: ничего не теряется
near-goes-saved = Отмечена: сведения сохранятся
near-goes-part = Отмечена: полная остаётся
near-goes-unique = Отмечена: другой такой нет
near-tick-hint = Отметить для удаления
near-compare = Сравнить { $path }
near-compare-hint = Сравнить рядом
near-place = { $latitude }°; { $longitude }°
near-no-date = Нет даты съёмки
near-no-camera = Камера не указана
near-no-place = Место не указано
near-no-caption = Нет подписи

near-keep-this = Оставить эту
near-keep-this-hint = Меняются только отметки. Пока ничего не удаляется.
near-keep-both = Оставить обе
near-is-ticked = Отмечена
near-previous = Назад
near-next = Далее
near-position = Группа { $group } из { $groups }
near-differs = Отличие: { $fact }
near-mark-differences = Выделить отличия
near-differ-nowhere = На вид они одинаковы.
near-differ-all-over = Они отличаются повсюду.
near-differ-in-frame = Они по-разному кадрированы.

near-archives = Архивы
near-archives-explanation = Здесь показаны архивы, все файлы которых уже лежат распакованными в папке.
near-archives-none = Распакованных архивов нет
near-archives-headline =
    { $count ->
        [one] { $size } в { $count } уже распакованном архиве
        [few] { $size } в { $count } уже распакованных архивах
       *[many] { $size } в { $count } уже распакованных архивах
    }
near-archives-detail = Каждый файл в них сравнён с тем, который остаётся.
near-archives-mostly = В основном в { $folder }
near-archives-each-stays = У каждого файла останется копия
near-archives-tick = Отметить архивы
near-archives-remove =
    { $count ->
        [one] Удалить { $count } архив…
        [few] Удалить { $count } архива…
       *[many] Удалить { $count } архивов…
    }
near-archives-stays =
    { $count ->
        [one] Остаётся, в ней { $count } файл
        [few] Остаётся, в ней { $count } файла
       *[many] Остаётся, в ней { $count } файлов
    }
near-archives-show = Открыть { $folder }

keys-in-near = Среди похожих файлов
keys-near-move = Переход между изображениями
keys-near-tick = Отметить версию
keys-near-compare = Сравнить рядом
keys-near-turn = При сравнении: назад и далее
keys-near-keep = При сравнении: оставить левую или правую
keys-near-media = Фото, музыка, видео, архивы: далее и назад

near-music = Музыка
near-music-explanation = Одна и та же запись с другими тегами, в другом формате или с меньшим битрейтом. Поиск ничего не меняет.
near-videos = Видео
near-videos-explanation = Одно и то же видео в другом формате, уменьшенное или обрезанное. Поиск ничего не меняет.
near-music-compared =
    { $count ->
        [one] Twinfold сравнил { $count } уникальный трек. Точные копии — на вкладке «Все файлы».
        [few] Twinfold сравнил { $count } уникальных трека. Точные копии — на вкладке «Все файлы».
       *[many] Twinfold сравнил { $count } уникальных треков. Точные копии — на вкладке «Все файлы».
    }
near-music-remove =
    { $count ->
        [one] Удалить { $count } трек…
        [few] Удалить { $count } трека…
       *[many] Удалить { $count } треков…
    }
card-music =
    { $count ->
        [one] { $count } трек — худшая версия другого.
        [few] { $count } трека — худшие версии других.
       *[many] { $count } треков — худшие версии других.
    }
cli-songs-compared = Сравнено уникальных треков: { $count }. Групп версий: { $groups }. Пришлось прочитать файлов: { $decoded }.
near-videos-compared =
    { $count ->
        [one] Twinfold сравнил { $count } уникальное видео. Точные копии — на вкладке «Все файлы».
        [few] Twinfold сравнил { $count } уникальных видео. Точные копии — на вкладке «Все файлы».
       *[many] Twinfold сравнил { $count } уникальных видео. Точные копии — на вкладке «Все файлы».
    }
near-videos-remove = Удалить { $count } видео…
card-videos =
    { $count ->
        [one] { $count } видео — худшая версия другого.
        [few] { $count } видео — худшие версии других.
       *[many] { $count } видео — худшие версии других.
    }
cli-videos-compared = Сравнено уникальных видео: { $count }. Групп версий: { $groups }. Пришлось прочитать файлов: { $decoded }.
result-photos-move = { $count } фото перемещено в другую папку.
result-photos-trash = { $count } фото перемещено в корзину.
confirm-songs-move =
    { $count ->
        [one] Переместить { $count } трек ({ $size }) в другую папку?
        [few] Переместить { $count } трека ({ $size }) в другую папку?
       *[many] Переместить { $count } треков ({ $size }) в другую папку?
    }
result-songs-move =
    { $count ->
        [one] { $count } трек перемещён в другую папку.
        [few] { $count } трека перемещены в другую папку.
       *[many] { $count } треков перемещено в другую папку.
    }
confirm-songs-trash =
    { $count ->
        [one] Переместить { $count } трек ({ $size }) в корзину?
        [few] Переместить { $count } трека ({ $size }) в корзину?
       *[many] Переместить { $count } треков ({ $size }) в корзину?
    }
result-songs-trash =
    { $count ->
        [one] { $count } трек перемещён в корзину.
        [few] { $count } трека перемещены в корзину.
       *[many] { $count } треков перемещено в корзину.
    }
confirm-videos-move = Переместить { $count } видео ({ $size }) в другую папку?
result-videos-move = { $count } видео перемещено в другую папку.
confirm-videos-trash = Переместить { $count } видео ({ $size }) в корзину?
result-videos-trash = { $count } видео перемещено в корзину.
result-sidecars-went =
    { $count ->
        [one] Туда же перемещён { $count } файл-спутник.
        [few] Туда же перемещены { $count } файла-спутника.
       *[many] Туда же перемещено { $count } файлов-спутников.
    }
count-with-sidecars =
    { $count ->
        [one] { $counted }, а также { $count } файл-спутник
        [few] { $counted }, а также { $count } файла-спутника
       *[many] { $counted }, а также { $count } файлов-спутников
    }
sidecars-likewise =
    { $count ->
        [one] То же относится к { $count } файлу-спутнику.
        [few] То же относится к { $count } файлам-спутникам.
       *[many] То же относится к { $count } файлам-спутникам.
    }
near-tick-lesser-recordings-hint = Лучшая версия, фрагмент и единственная версия с тегами, обложкой или субтитрами никогда не отмечаются.
near-only-holding-more = Со своими дополнениями
near-only-excerpts = С фрагментами
near-recordings-strict = Очень похожие
near-recordings-normal = Похожие
near-on-other-card = Точная копия, предлагается в «Обзоре»
near-nothing-of-its-own = Нет ничего своего
near-play = Воспроизвести
near-play-file = Воспроизвести { $path }
near-part-of = { $length } из { $whole }
near-frame = Кадр { $number } из { $path }
near-no-title = Без названия
near-no-artist = Нет исполнителя
near-no-album = Нет альбома
near-no-tags = Нет тегов
near-cover = Обложка
near-no-cover = Нет обложки
near-no-sound = Без звука
near-no-subtitles = Нет субтитров
near-no-chapters = Нет глав
near-not-known = Неизвестно
near-mono = Моно
near-stereo = Стерео
near-channels =
    { $count ->
        [one] { $count } канал
        [few] { $count } канала
       *[many] { $count } каналов
    }
near-sound-tracks =
    { $count ->
        [one] { $count } звуковая дорожка
        [few] { $count } звуковые дорожки
       *[many] { $count } звуковых дорожек
    }
near-subtitles =
    { $count ->
        [one] { $count } дорожка субтитров
        [few] { $count } дорожки субтитров
       *[many] { $count } дорожек субтитров
    }
near-chapters =
    { $count ->
        [one] { $count } глава
        [few] { $count } главы
       *[many] { $count } глав
    }
rate-kilobits = { $amount } кбит/с
rate-megabits = { $amount } Мбит/с
rate-kilohertz = { $amount } кГц
rate-frames = { $amount } кадр/с

help-similar-ffmpeg = Какой ffmpeg использовать для видео и Opus вместо указанного в параметрах или найденного в PATH
ffmpeg-wanted-for-songs =
    { $count ->
        [one] С ffmpeg можно проверить ещё { $count } трек на копии в других форматах.
        [few] С ffmpeg можно проверить ещё { $count } трека на копии в других форматах.
       *[many] С ffmpeg можно проверить ещё { $count } треков на копии в других форматах.
    }
ffmpeg-wanted-for-videos = С ffmpeg можно проверить { $count } видео на уменьшенные копии и копии в других форматах.
ffmpeg-get-on-linux = Это бесплатная программа. Установите пакет «ffmpeg», например так: sudo apt install ffmpeg
ffmpeg-get-on-macos = Это бесплатная программа. Установите её так: brew install ffmpeg. Она появится в /opt/homebrew/bin или /usr/local/bin.
ffmpeg-get-on-windows = Это бесплатная программа. Установите её так: winget install ffmpeg. Затем перезапустите Twinfold.
ffmpeg-name-it = Если она уже установлена, укажите путь: `--ffmpeg PATH`.
ffmpeg-not-there = по пути { $path } нет ffmpeg
ffmpeg-does-not-run = { $path } не запускается как ffmpeg
ffmpeg-other-program = { $path } — не ffmpeg
ffmpeg-option = Видео
ffmpeg-title = Сравнение видео с помощью ffmpeg
ffmpeg-set-up = Настроить ffmpeg…
ffmpeg-checking = Поиск ffmpeg…
ffmpeg-runs = ffmpeg найден и работает: { $path }
ffmpeg-missing = ffmpeg не найден. Без него нельзя найти копии видео в других форматах и показать кадры.
ffmpeg-path = Путь к ffmpeg
ffmpeg-use = Использовать
ffmpeg-look-again = Искать снова
ffmpeg-forget = Взять системный
