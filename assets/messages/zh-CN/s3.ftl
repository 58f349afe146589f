remote-forbidden = 存储服务拒绝访问；密钥须有权列出存储桶，并有权读取、写入和删除该前缀下的对象
remote-redirected = 存储服务指向了另一个地址，而 Twinfold 从不跟随重定向；请检查端点和区域
remote-other-region = 存储桶位于区域 { $region }；请在 AWS_REGION 或窗口中指定该区域
remote-unlisted = 存储服务未列出该位置的内容；请尝试只含英文字母和数字的前缀
