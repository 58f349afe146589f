overview-nothing-to-get-back = Освобождать нечего.
overview-all-your-call = Всё это решать вам.
overview-rest-your-call = Остальное решать вам.
overview-looking-for-near = Поиск похожих файлов…
section-leftovers-and-backups =
    { $count ->
        [1] Копии, которые никто не сохранял намеренно. Ещё { $count } — в резервной копии ниже.
        [one] Копии, которые никто не сохранял намеренно. Ещё { $count } — в резервных копиях ниже.
        [few] Копии, которые никто не сохранял намеренно. Ещё { $count } — в резервных копиях ниже.
       *[many] Копии, которые никто не сохранял намеренно. Ещё { $count } — в резервных копиях ниже.
    }

map-everything = Всё просканированное
map-back = Назад
map-see-copies = Показать копии
map-can-go = Можно удалить
map-stays = Остаётся
map-spare = Можно удалить { $size }
map-rest = Ещё { $count } поменьше
map-tile = { $place }: можно удалить { $spare } из { $size }
map-tile-stays = { $place }: { $size }, всё остаётся

card-open = Открыть: { $headline }
card-amount = { $size } на этой карточке
card-more-files = +{ $count }
card-folded =
    { $count ->
        [one] { $count } карточка поменьше
        [few] { $count } карточки поменьше
       *[many] { $count } карточек поменьше
    }
card-folded-detail = Нажмите, чтобы увидеть каждую.
card-backup-little = { $folder }: в других местах нет ничего или почти ничего из этой папки.
card-backup-leftovers =
    { $count ->
        [one] { $count } лишняя копия отсюда будет удалена, когда вы удалите все лишние копии
        [few] { $count } лишние копии отсюда будут удалены, когда вы удалите все лишние копии
       *[many] { $count } лишних копий отсюда будут удалены, когда вы удалите все лишние копии
    }
card-merge = Объединить…
card-remove-here = Удалить отсюда…
card-filed-twice =
    { $count ->
        [one] Ещё { $count } копия хранится в двух местах.
        [few] Ещё { $count } копии хранятся в двух местах.
       *[many] Ещё { $count } копий хранятся в двух местах.
    }
card-filed-twice-detail = Они показаны в таблице: отметьте те, которые можно удалить.
card-photos =
    { $count ->
        [one] { $count } фото — худшая версия другого.
        [few] { $count } фото — худшие версии других.
       *[many] { $count } фото — худшие версии других.
    }
card-versions-detail = В остающейся версии есть всё, что есть в них. Перед удалением вы увидите каждую.
card-compare-versions = Сравнить
card-more-archives =
    { $count ->
        [one] Ещё { $count } архив поменьше тоже распакован.
        [few] Ещё { $count } архива поменьше тоже распакованы.
       *[many] Ещё { $count } архивов поменьше тоже распакованы.
    }
card-more-archives-detail = Все они перечислены на вкладке «Похожие».

column-savings = Освободится
column-sort-by-savings = Сортировать по освобождаемому месту
preview-taken = Снято
preview-camera = Камера
preview-details = Подробности
picker-folders = Выберите папки для сканирования
picker-folder = Выберите папку
picker-file = Выберите файл
