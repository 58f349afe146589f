clap-usage = 用法：
clap-commands = 命令：
clap-arguments = 参数：
clap-options = 选项：

clap-help-flag = 显示帮助
clap-version-flag = 显示版本
clap-help-command = 显示本信息或指定命令的帮助
clap-default = [默认：{ $value }]
clap-possible-values = [可选值：{ $values }]

clap-error = 错误：{ $mistake }
clap-unknown-argument = 无法识别的参数“{ $typed }”
clap-unknown-command = 没有“{ $typed }”这个命令
clap-missing-arguments = 还需要提供：{ $arguments }
clap-missing-command = “{ $command }”需要以下命令之一：{ $commands }
clap-missing-value = “{ $argument }”需要一个值
clap-bad-value = “{ $argument }”的值“{ $typed }”无效
clap-bad-value-because = “{ $argument }”的值“{ $typed }”无效：{ $cause }
clap-not-a-number = 此处需要整数
clap-out-of-range = 必须在 { $least } 至 { $most } 之间
clap-repeated = “{ $argument }”只能指定一次
clap-conflict = “{ $argument }”不能与 { $others } 同时使用
clap-did-you-mean = 您是想输入 { $similar } 吗？
clap-try-help = 如需更多信息，请使用“--help”。
