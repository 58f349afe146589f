remote-no-token = 需要令牌；请设置 TWINFOLD_VAULT_TOKEN，或在窗口中输入令牌
remote-no-keys = 需要密钥；请设置 AWS_ACCESS_KEY_ID 和 AWS_SECRET_ACCESS_KEY（非 Amazon 的存储服务还需 AWS_ENDPOINT_URL），或在窗口中输入
remote-away = 无法连接到服务器
remote-too-slow = 服务器太慢，或已停止响应
remote-busy = 服务器一直繁忙，或持续出错
remote-refused = 服务器不接受该令牌或密钥
remote-full = 服务器空间已满
remote-not-a-vault = 在该地址响应的不是 Twinfold 保险库
remote-no-bucket = 存储服务中没有这个存储桶
remote-being-pruned = 另一台电脑正在从保险库中丢弃这份内容；请稍后重试
remote-not-kept = 保险库中找不到刚刚存入的内容
remote-untrusted = 连接不安全：{ $cause }
remote-answered = 服务器返回了 { $answer }
skip-not-fetched = 未能从保险库取回：{ $cause }

address-malformed = 保险库地址不是有效的 URL：{ $cause }
address-unknown-kind = 无法通过 { $kind }:// 访问保险库；请指定文件夹，或以 http://、https:// 或 s3:// 开头的地址
address-may-hold-secret = 保险库地址不能含用户名、密码或查询参数，s3:// 地址也不能含端口；令牌、密钥和端点须另行提供
address-bad-bucket = S3 地址的格式为 s3://bucket/prefix
address-bad-region = { $region } 不是有效的区域名称
malformed-vault-keys = { $path }：无法读取，因此无法使用其他机器上的保险库：{ $flaw }

pruning-others-need = { $count } 份旧内容仍会保留，因为其他电脑还需要它们。那些电脑清理旧内容时才会丢弃。
pruning-release-question = 是否停止为这台电脑保留它们？
pruning-all-computers = 其他电脑也将失去保险库对这些内容的保护。
help-vault-all-computers = 同时丢弃其他电脑（例如已不再使用的电脑）存入的旧内容
