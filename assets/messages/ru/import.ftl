help-import = Скопировать новое с карты памяти или диска, ничего на них не меняя
help-import-to = Папка, в которую копируются новые файлы
help-import-within = Ещё одно место, файлы в котором считаются уже имеющимися (можно повторять)
help-import-by-date = Разложить фото и видео по дате съёмки, например 2024/2024-05-17
file-comes-from = из { $source }
skip-unplugged = карта или диск с этим файлом больше не подключены
skip-only-copy = возможно, это единственная копия: исходная карта или диск не подключены либо файла на них уже нет
import-inside = при выборе { $folder } файлы попали бы в ту же папку, из которой копируются; выберите другую
import-question =
    { $count ->
        [one] Скопировать { $count } новый файл ({ $size }) в { $folder }?
        [few] Скопировать { $count } новых файла ({ $size }) в { $folder }?
       *[many] Скопировать { $count } новых файлов ({ $size }) в { $folder }?
    }
import-here =
    { $count ->
        [one] { $count } файл ({ $size }) здесь уже есть.
        [few] { $count } файла ({ $size }) здесь уже есть.
       *[many] { $count } файлов ({ $size }) здесь уже есть.
    }
import-repeated =
    { $count ->
        [one] { $count } файл повторяет другой и не копируется дважды.
        [few] { $count } файла повторяют другие и не копируются дважды.
       *[many] { $count } файлов повторяют другие и не копируются дважды.
    }
import-left-out = Корзина и системный мусор не копируются.
import-complete-card = Всё с этой карты теперь есть на этом компьютере.
import-complete = Всё из { $source } теперь есть на этом компьютере.
import-complete-on-drive = Всё из { $source } теперь есть на { $drive }.
import-incomplete = Из { $source } не скопировано файлов или папок: { $count }. Пока ничего там не стирайте.
import-taken-back =
    { $count ->
        [one] Удалён { $count } импортированный файл.
        [few] Удалено { $count } импортированных файла.
       *[many] Удалено { $count } импортированных файлов.
    }
import-not-taken-back =
    { $count ->
        [one] Остаётся { $count }: { $reason }.
        [few] Остаются { $count }: { $reason }.
       *[many] Остаются { $count }: { $reason }.
    }
import-undo-question =
    { $count ->
        [one] Удалить { $count } файл, импортированный операцией { $run }?
        [few] Удалить { $count } файла, импортированных операцией { $run }?
       *[many] Удалить { $count } файлов, импортированных операцией { $run }?
    }

import-title = Импорт с карты или диска
import-explanation = Копируется только то, чего ещё нет на этом компьютере. На карте или диске ничего не меняется.
import-no-drives = Нет подключённых карт или дисков.
import-look-again = Искать снова
import-drop = Или перетащите сюда папку, например с телефона
import-source-field = Папка для импорта
import-source-hint = Введите путь к папке
import-look = Найти новое
import-looking = Поиск нового на { $source }…
import-only-read = Оригиналы остаются как есть.
import-folder-name = Импорт из { $source }
import-target-field = Копировать в
import-choose-target = Выберите, в какую папку копировать
import-by-date = Разложить по дате съёмки
import-back = Выбрать другой
import-open = Открыть { $name }
import-headline =
    { $count ->
        [one] { $count } новый файл на { $source } ({ $size })
        [few] { $count } новых файла на { $source } ({ $size })
       *[many] { $count } новых файлов на { $source } ({ $size })
    }
import-unreadable = Не удаётся проверить файлов или папок: { $count }. Они не будут скопированы.
import-run =
    { $count ->
        [one] Импортировать { $count } файл
        [few] Импортировать { $count } файла
       *[many] Импортировать { $count } файлов
    }
import-copied-to = Скопированное находится в { $folder }.
import-show = Показать папку
import-try-again = Повторить для остальных
import-done = Готово
import-another = Импортировать ещё

drive-this-computer = Этот компьютер
drive-free = Свободно { $size }
drive-capacity = из { $size }
drive-bring-in = Импортировать с { $drive }
start-free = Освободить место
start-free-detail = Найдите в домашней папке копии, без которых можно обойтись.
start-check-detail = Прежде чем удалять старую папку, узнайте, что есть только в ней.
start-import-detail = Скопируйте только те фото и файлы, которых у вас ещё нет.
start-merge-detail = Сделайте из двух похожих папок одну, ничего не потеряв.
start-last-scan = Последнее сканирование: { $date }
start-see-new = Что нового
start-go-on = Продолжить разбор
start-other-folders = Сканировать другие папки

drives-drop = Перетащите сюда файл или папку
drives-drop-file = Файл: есть ли он уже у меня, под любым именем?
drives-drop-folder = Папка: чего из неё нет в моей резервной копии?
drives-ask-field = Файл или папка для проверки
drives-ask-hint = Или введите путь к файлу, папке либо хеш
drives-ask = Узнать
drives-choose-file = Выбрать файл…
drives-choose-folder = Выбрать папку…
drives-plugged-in = Подключён
drives-away = Не подключён
drives-unrecorded = Описи пока нет
drives-record-named = Составить опись { $name }
drives-bring-in = Импортировать новое
drives-tools = Опись папки, импорт описи, контрольные суммы
drives-record-title = Составить опись папки
drives-record-explanation = Сетевая папка или диск, которого нет выше.
drives-import-title = Импортировать опись
drives-import-explanation = Опись, экспортированная на другом компьютере.
answer-show = Показать
answer-show-named = Показать { $path }
answer-copy-to = Скопировать недостающее на { $drive }…
answer-plug-in = Подключите { $drive }, чтобы скопировать их туда.
