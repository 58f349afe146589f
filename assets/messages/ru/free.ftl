skip-changed-in-trash = файл изменился после того, как Twinfold переместил его в корзину
skip-keeper-would-not-last = оставленная копия сама находится в корзине или хранилище
skip-no-copy = у файла нет точной копии, поэтому после удаления его нельзя будет вернуть
skip-gone-for-good = файл удалён из корзины навсегда

stage-freeing = Повторное сравнение и удаление
file-status-kept = оставлен
file-status-freed = место освобождено
file-status-gone = удалён безвозвратно
file-in-run = операция { $run }
run-status-gone = удалено безвозвратно
run-with-freed = { $title }, освобождено: { $count }
run-with-gone = { $title }, удалено безвозвратно: { $count }

free-space-to-come = Свободно: сейчас { $now }, после удаления из корзины — { $then }.
free-space-to-come-on = Свободно на { $drive }: сейчас { $now }, после удаления из корзины — { $then }.
free-space-gained = Свободно: было { $before }, стало { $now }.
free-space-gained-on = Свободно на { $drive }: было { $before }, стало { $now }.
free-deleted-copies =
    { $count ->
        [1] Освобождено { $size }: { $count } копия удалена из корзины, но её по-прежнему можно вернуть.
        [one] Освобождено { $size }: { $count } копия удалена из корзины, но их по-прежнему можно вернуть.
        [few] Освобождено { $size }: { $count } копии удалены из корзины, но их по-прежнему можно вернуть.
       *[many] Освобождено { $size }: { $count } копий удалено из корзины, но их по-прежнему можно вернуть.
    }
free-deleted-for-good =
    { $count ->
        [one] { $count } файл без копии ({ $size }) удалён безвозвратно.
        [few] { $count } файла без копий ({ $size }) удалены безвозвратно.
       *[many] { $count } файлов без копий ({ $size }) удалено безвозвратно.
    }
free-deleted-nothing = Ничего не удалено.
free-skipped =
    { $count ->
        [one] В корзине остаётся { $count }: { $reason }.
        [few] В корзине остаются { $count }: { $reason }.
       *[many] В корзине остаются { $count }: { $reason }.
    }
free-cannot-come-back =
    { $count ->
        [1] У { $count } файла нет точной копии. После удаления вернуть его будет невозможно.
        [one] У { $count } файла нет точной копии. После удаления вернуть их будет невозможно.
        [few] У { $count } файлов нет точной копии. После удаления вернуть их будет невозможно.
       *[many] У { $count } файлов нет точной копии. После удаления вернуть их будет невозможно.
    }

help-free = Удалить навсегда то, что Twinfold переместил в корзину, чтобы освободить место
help-free-run = Номер операции в `twinfold history`; по умолчанию все операции
help-free-without-copy = Также удалить похожие файлы, архивы, кэш и системный мусор, которые потом нельзя будет вернуть. --yes этого не включает
help-history-search = Показать из всех операций файлы, в именах которых есть эти слова
cli-to-free = Чтобы освободить место сейчас: twinfold free { $run }
cli-free-question =
    { $count ->
        [one] Удалить из корзины { $count } файл ({ $size })?
        [few] Удалить из корзины { $count } файла ({ $size })?
       *[many] Удалить из корзины { $count } файлов ({ $size })?
    }
cli-free-awaits-consent =
    { $count ->
        [1] У { $count } файла нет точной копии, поэтому он остаётся в корзине. Чтобы удалить его без возможности вернуть, добавьте --also-without-copy.
        [one] У { $count } файла нет точной копии, поэтому они остаются в корзине. Чтобы удалить их без возможности вернуть, добавьте --also-without-copy.
        [few] У { $count } файлов нет точной копии, поэтому они остаются в корзине. Чтобы удалить их без возможности вернуть, добавьте --also-without-copy.
       *[many] У { $count } файлов нет точной копии, поэтому они остаются в корзине. Чтобы удалить их без возможности вернуть, добавьте --also-without-copy.
    }
search-finds-nothing = В истории нет файлов, в имени которых есть «{ $name }».

ending-free-now = Освободить { $size } сейчас
ending-free-hint = Каждая копия ещё раз сравнивается с оставленной и удаляется из корзины. Её по-прежнему можно будет вернуть.
ending-for-good = Удалить навсегда…
ending-without-copy =
    { $count ->
        [1] { $count } файл ({ $size }) остаётся в корзине, так как у него нет точной копии.
        [one] { $count } файл ({ $size }) остаётся в корзине, так как у них нет точной копии.
        [few] { $count } файла ({ $size }) остаются в корзине, так как у них нет точной копии.
       *[many] { $count } файлов ({ $size }) остаются в корзине, так как у них нет точной копии.
    }
ending-copied-to = Скопировано в { $folder }
ending-saved-in = Сохранено в { $folder }
ending-moved-to = Перемещено в { $folder }
ending-show = Показать
ending-show-folder = Показать { $folder }

for-good-title =
    { $count ->
        [one] Удалить навсегда { $count } файл ({ $size })?
        [few] Удалить навсегда { $count } файла ({ $size })?
       *[many] Удалить навсегда { $count } файлов ({ $size })?
    }
for-good-delete =
    { $count ->
        [one] Удалить навсегда { $count } файл
        [few] Удалить навсегда { $count } файла
       *[many] Удалить навсегда { $count } файлов
    }
for-good-keep = Оставить в корзине
for-good-copies-too =
    { $count ->
        [one] Из корзины также удаляется { $count } точная копия.
        [few] Из корзины также удаляются { $count } точные копии.
       *[many] Из корзины также удаляются { $count } точных копий.
    }

history-search = Найти файл по имени
history-search-advice = Попробуйте часть имени. Для поиска по папке добавьте косую черту: Загрузки/
history-search-has-more = Показаны только последние ({ $count }). Уточните имя, чтобы увидеть остальные.
history-earlier-runs = Показать более ранние операции
history-whole-trash =
    { $count ->
        [one] В корзине ещё { $count } файл ({ $size })
        [few] В корзине ещё { $count } файла ({ $size })
       *[many] В корзине ещё { $count } файлов ({ $size })
    }
history-in-trash =
    { $count ->
        [one] Ещё в корзине: { $count } файл ({ $size })
        [few] Ещё в корзине: { $count } файла ({ $size })
       *[many] Ещё в корзине: { $count } файлов ({ $size })
    }
history-count-without-copy = без копии: { $count }
history-count-staying = изменено или недоступно: { $count }
history-count-freed = освобождено: { $count }
history-count-gone = удалено безвозвратно: { $count }
history-gone-for-good = Удалено безвозвратно
history-free-run = Освободить { $size } из операции { $run }
history-for-good-run = Удалить навсегда файлы операции { $run }…
history-take-out = Удалить добавленное
history-take-out-run = Удалить то, что импортировала операция { $run }
history-take-out-file = Удалить добавленный файл { $path }
history-taken-out = Добавленное удалено
history-count-taken-out = удалено добавленных: { $count }
history-not-taken-out = Остаётся: { $reason }
