clap-usage = 使い方:
clap-commands = コマンド:
clap-arguments = 引数:
clap-options = オプション:

clap-help-flag = ヘルプを表示する
clap-version-flag = バージョンを表示する
clap-help-command = このメッセージ、または指定したコマンドのヘルプを表示する
clap-default = [既定値: { $value }]
clap-possible-values = [指定できる値: { $values }]

clap-error = エラー: { $mistake }
clap-unknown-argument = 予期しない引数 '{ $typed }' があります
clap-unknown-command = '{ $typed }' というコマンドはありません
clap-missing-arguments = 次の指定も必要です: { $arguments }
clap-missing-command = '{ $command }' には次のいずれかのコマンドが必要です: { $commands }
clap-missing-value = '{ $argument }' には値が必要です
clap-bad-value = '{ $argument }' の値 '{ $typed }' は無効です
clap-bad-value-because = '{ $argument }' の値 '{ $typed }' は無効です: { $cause }
clap-not-a-number = 整数を指定してください
clap-out-of-range = { $least }～{ $most } の範囲で指定してください
clap-repeated = '{ $argument }' は 1 回しか指定できません
clap-conflict = '{ $argument }' は { $others } と同時には使えません
clap-did-you-mean = { $similar } ではありませんか？
clap-try-help = 詳しくは '--help' を参照してください。
