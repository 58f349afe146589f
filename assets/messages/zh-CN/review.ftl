review-fault = Twinfold 发生内部错误，当前任务已中断。
review-fault-ticks-saved = Twinfold 发生内部错误，当前任务已中断。您的勾选已保存。
review-job-panicked = Twinfold 发生内部错误，此任务已终止

review-settings-mended = 设置已恢复正常。
review-settings-still-unusable = 设置仍然无法使用。
review-now-protected = “{ $folder }”现已受保护。
review-overrule-noted = 已记下您对“{ $folder }”的设定。可在“概览”末尾取消。
review-overrule-taken-back = “{ $folder }”中的副本已恢复自动判断。
review-index-cleared = 索引已清空。下次扫描将重新读取每个文件。

review-scan-stopped = 扫描已停止。这些副本已确认相同，但可能还有更多。
review-no-leftovers-to-tick = 没有可再勾选的残留副本。其他副本属于两处存放，或是必需的。
review-nothing-to-tick = 没有可再勾选的副本。其他副本是必需的，或您已选择保留。
review-reopened = 这是您上次的审阅进度。重新扫描可找到新增的副本。
review-reopened-with-changes = 这是您上次的审阅进度。此后有 { $files } 个文件已有变化或已不存在，因此取消了 { $ticks } 处勾选。

review-nothing-can-go = 那里没有可移除的文件：其中的副本是必需的、您已选择保留，或已不存在。
review-archive-kept = 您已在“所有文件”中选择保留该压缩包。
review-no-target = 请输入或选择文件夹。
review-target-not-text = 该文件夹的名称不是有效文本；请另选一个
review-nothing-changed = 未做任何更改。

review-dropped-there-already = 它已在该文件夹中
review-dropped-copies-there = 它的其他副本在该文件夹中，而该文件夹可能会被清空
review-dropped-database-goes-whole = 它是数据库的一部分，数据库只能整体移除，且须保留一个相同的数据库
review-dropped-database-needs-own = 它是数据库的一部分，数据库必须有自己独立的文件

review-holds-home = 它包含您的整个主文件夹。请选择其中的某个文件夹，或其他驱动器上的文件夹。
review-saved-from = 保存自 { $folder }

review-catalog-recorded = { $name }：{ $facts }。已读取 { $size }。
review-catalog-imported = { $name }：{ $facts }。
review-catalog-exported = 已写入“{ $file }”。
review-catalog-forgotten = 已移除编目“{ $name }”。
review-checksums-written = 已将 { $files } 个文件的校验和写入“{ $file }”。

review-exported = 已将 { $groups } 组写入“{ $file }”。
review-file-exists = “{ $file }”已存在。请换个名称。
review-not-opened = 无法打开“{ $file }”：{ $cause }
review-no-picker = 此桌面环境没有文件选择器。请输入或粘贴路径。
