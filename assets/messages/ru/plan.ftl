plan-search = Искать среди этих файлов
plan-fold-all = Показать только папки
plan-unfold-all = Показать все файлы
plan-found = Найдено { $found } из { $count }
plan-none-found = Здесь нет файлов с таким текстом в имени или пути.
plan-no-files = Файлов нет
plan-being-made = Составление списка файлов…
plan-column-goes = Что удаляется
plan-column-files = Файлы
plan-column-stays = Какая копия остаётся
plan-column-lands = Куда попадёт
plan-column-both = Какая копия остаётся или куда попадёт файл
plan-folder-files =
    { $count ->
        [one] { $count } файл
        [few] { $count } файла
       *[many] { $count } файлов
    }
plan-folder-some-files = Отмечено { $ticked } из { $count }
plan-folder-counterpart = в { $path }
plan-tick = Включить в список { $path }
plan-swap-file = Поменять: оставить { $path }, а другую копию удалить
plan-swap-folder = Поменять: оставить файлы в { $path }, а другие их копии удалить
plan-stays = Остаётся: { $path }
plan-lands = Попадёт в { $path }
plan-moved-to = попадёт в { $path }
plan-and-more = { $name } и ещё { $count }
plan-why-spared = Остаётся: вы так решили
plan-why-skipped = Будет пропущен: { $reason }
plan-why-same-contents = Точная копия
plan-why-same-file = Другое имя того же самого
plan-why-unpacked = Все его файлы распакованы
plan-why-version = Другая версия, не точная копия
plan-why-only-here = Сохраняется на новом месте
plan-why-unsaved = Не сохраняется, и другой копии нет
plan-why-new = Ещё нет на этом компьютере
plan-why-hollow = Канал или сокет, в нём ничего нет
plan-why-litter = Оставлен системой в опустевшей папке
plan-last-copy = { $name } остаётся, так как другие копии отмечены. Последняя копия остаётся всегда.
plan-no-stand-in = Поменять не удалось: никакая другая копия не может заменить { $name }.
plan-swap-refused = Поменять не удалось. Оставляемая копия { $name } должна остаться: { $reason }.
plan-nothing-ticked = Ничего не отмечено.
plan-how-trash = В корзину
plan-how-delete = Удалить навсегда
plan-how-clone = Клоны
plan-how-hard-link = Жёсткие ссылки
plan-how-symlink = Симв. ссылки
plan-how-move = В папку

new-copies =
    { $count ->
        [0] С { $date } новых копий не появилось.
        [one] С { $date } появилась { $count } новая копия.
        [few] С { $date } появились { $count } новые копии.
       *[many] С { $date } появилось { $count } новых копий.
    }
new-ticks-kept =
    { $count ->
        [1] Ваша отметка на месте.
        [one] Ваша { $count } отметка на месте.
        [few] Ваши { $count } отметки на месте.
       *[many] Ваши { $count } отметок на месте.
    }
new-ticks-lost =
    { $count ->
        [one] Снята { $count } отметка: файлы или их оставляемые копии изменились, стали нужными или не найдены.
        [few] Сняты { $count } отметки: файлы или их оставляемые копии изменились, стали нужными или не найдены.
       *[many] Снято { $count } отметок: файлы или их оставляемые копии изменились, стали нужными или не найдены.
    }
new-show-all = Показать все группы
new-show-only = Показать только новое
new-badge = Новое
new-photo-ticks-lost =
    { $ticks ->
        [one] С прошлого разбора некоторые похожие файлы изменились или исчезли, поэтому снята { $ticks } отметка.
        [few] С прошлого разбора некоторые похожие файлы изменились или исчезли, поэтому сняты { $ticks } отметки.
       *[many] С прошлого разбора некоторые похожие файлы изменились или исчезли, поэтому снято { $ticks } отметок.
    }
