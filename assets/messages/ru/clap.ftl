clap-usage = Использование:
clap-commands = Команды:
clap-arguments = Аргументы:
clap-options = Параметры:

clap-help-flag = Показать справку
clap-version-flag = Показать версию
clap-help-command = Показать это сообщение или справку по указанной команде
clap-default = [по умолчанию: { $value }]
clap-possible-values = [возможные значения: { $values }]

clap-error = ошибка: { $mistake }
clap-unknown-argument = неожиданный аргумент «{ $typed }»
clap-unknown-command = команды «{ $typed }» нет
clap-missing-arguments = нужно также указать: { $arguments }
clap-missing-command = для «{ $command }» нужна одна из этих команд: { $commands }
clap-missing-value = для «{ $argument }» нужно значение
clap-bad-value = недопустимое значение «{ $typed }» для «{ $argument }»
clap-bad-value-because = недопустимое значение «{ $typed }» для «{ $argument }»: { $cause }
clap-not-a-number = здесь нужно целое число
clap-out-of-range = оно должно быть от { $least } до { $most }
clap-repeated = «{ $argument }» можно указать только один раз
clap-conflict = «{ $argument }» нельзя использовать вместе с { $others }
clap-did-you-mean = Возможно, вы имели в виду { $similar }?
clap-try-help = Чтобы узнать больше, добавьте «--help».
