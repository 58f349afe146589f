plan-search = 搜索这些文件
plan-fold-all = 只显示文件夹
plan-unfold-all = 显示所有文件
plan-found = 找到 { $found } 个，共 { $count } 个
plan-none-found = 这里没有名称或所在文件夹含有该文字的文件。
plan-no-files = 没有文件
plan-being-made = 正在列出文件…
plan-column-goes = 要移除的文件
plan-column-files = 文件
plan-column-stays = 保留的副本
plan-column-lands = 目标位置
plan-column-both = 保留的副本或目标位置
plan-folder-files = { $count } 个文件
plan-folder-some-files = 已勾选 { $ticked } 个，共 { $count } 个
plan-folder-counterpart = 位于 { $path }
plan-tick = 包括 { $path }
plan-swap-file = 对调：保留 { $path }，移除另一个副本
plan-swap-folder = 对调：保留 { $path } 中的文件，移除它们的其他副本
plan-stays = 保留：{ $path }
plan-lands = 将放到 { $path }
plan-moved-to = 将移到 { $path }
plan-and-more = { $name } 及另外 { $count } 个
plan-why-spared = 保留：您已选择保留它
plan-why-skipped = 将跳过：{ $reason }
plan-why-same-contents = 完全相同的副本
plan-why-same-file = 同一文件的另一个名称
plan-why-unpacked = 其中的文件已全部解压
plan-why-version = 另一版本，并非完全相同的副本
plan-why-only-here = 保留，移到新位置
plan-why-unsaved = 不保存，且没有其他副本
plan-why-new = 这台电脑上还没有
plan-why-hollow = 管道或套接字，不含任何内容
plan-why-litter = 系统在已清空的文件夹中留下的文件
plan-last-copy = “{ $name }”会保留，因为它的其他副本都已勾选。最后一个副本始终保留。
plan-no-stand-in = 未对调，因为没有其他副本可以代替“{ $name }”。
plan-swap-refused = 未对调。原定保留的“{ $name }”必须保留：{ $reason }。
plan-nothing-ticked = 未勾选任何文件。
plan-how-trash = 回收站
plan-how-delete = 永久删除
plan-how-clone = 克隆
plan-how-hard-link = 硬链接
plan-how-symlink = 符号链接
plan-how-move = 其他文件夹

new-copies =
    { $count ->
        [0] 自 { $date } 以来没有新增副本。
       *[other] 自 { $date } 以来新增了 { $count } 个副本。
    }
new-ticks-kept = 您的 { $count } 处勾选仍在。
new-ticks-lost = 已取消 { $count } 处勾选，因为相应文件或保留的副本已有变化、现已成为必需，或未能找到。
new-show-all = 显示所有组
new-show-only = 只显示新增的
new-badge = 新增
new-photo-ticks-lost = 自上次审阅以来，有些近似副本已有变化或已不存在，因此取消了 { $ticks } 处勾选。
