review-fault = Работа Twinfold прервалась из-за внутреннего сбоя.
review-fault-ticks-saved = Работа Twinfold прервалась из-за внутреннего сбоя. Ваши отметки сохранены.
review-job-panicked = задача прервана из-за сбоя в Twinfold

review-settings-mended = Настройки снова в порядке.
review-settings-still-unusable = Настройки по-прежнему нельзя использовать.
review-now-protected = Теперь папка { $folder } защищена.
review-overrule-noted = Учтено для папки { $folder }. Отменить это можно внизу вкладки «Обзор».
review-overrule-taken-back = Копии в { $folder } снова оцениваются автоматически.
review-index-cleared = Индекс пуст. При следующем сканировании все файлы будут прочитаны заново.

review-scan-stopped = Сканирование остановлено. Эти копии подтверждены, но могут быть и другие.
review-no-leftovers-to-tick = Неотмеченных лишних копий больше нет. Остальные хранятся в двух местах или нужны.
review-nothing-to-tick = Больше отмечать нечего. Остальные копии нужны, либо вы решили их оставить.
review-reopened = Это ваш прошлый разбор. Новые копии найдутся при новом сканировании.
review-reopened-with-changes =
    Это ваш прошлый разбор. С тех пор { $files ->
        [one] { $files } файл изменился или исчез
        [few] { $files } файла изменились или исчезли
       *[many] { $files } файлов изменились или исчезли
    }, поэтому { $ticks ->
        [one] снята { $ticks } отметка
        [few] сняты { $ticks } отметки
       *[many] снято { $ticks } отметок
    }.

review-nothing-can-go = Оттуда ничего нельзя удалить: копии нужны, оставлены по вашему выбору или уже удалены.
review-archive-kept = Вы решили оставить этот архив на вкладке «Все файлы».
review-no-target = Введите путь или выберите папку.
review-target-not-text = в имени этой папки есть недопустимые символы; выберите другую
review-nothing-changed = Ничего не изменено.

review-dropped-there-already = файл уже в той папке
review-dropped-copies-there = другие его копии находятся в той папке, а её могут очистить
review-dropped-database-goes-whole = это часть базы данных, которая удаляется только целиком и только если остаётся такая же
review-dropped-database-needs-own = это часть базы данных, которой нужны собственные файлы

review-holds-home = там находится вся ваша домашняя папка. Выберите папку внутри неё или на другом диске.
review-saved-from = Сохранено из { $folder }

review-catalog-recorded = { $name }: { $facts }. Прочитано { $size }.
review-catalog-imported = { $name }: { $facts }.
review-catalog-exported = Записан файл { $file }.
review-catalog-forgotten = Опись { $name } забыта.
review-checksums-written =
    { $files ->
        [one] Контрольные суммы { $files } файла записаны в { $file }.
        [few] Контрольные суммы { $files } файлов записаны в { $file }.
       *[many] Контрольные суммы { $files } файлов записаны в { $file }.
    }

review-exported =
    { $groups ->
        [one] { $groups } группа записана в { $file }.
        [few] { $groups } группы записаны в { $file }.
       *[many] { $groups } групп записано в { $file }.
    }
review-file-exists = Файл { $file } уже существует. Выберите другое имя.
review-not-opened = Не удалось открыть { $file }: { $cause }
review-no-picker = В этой рабочей среде нет окна выбора файлов. Введите или вставьте путь.
