### copy 副本 · kept copy 保留的副本 · spare 多余 · tick 勾选 · get back (space) 腾出 · free 释放
### leftover 残留副本 · filed twice 两处存放 · needed 必需 · your call 由您决定 · left alone 保持不动
### run 操作 · undo 撤销 · put back 还原 · review 审阅 · vault 保险库 · content 内容 · drop 丢弃 · catalogue 编目
### near copy 近似副本 · lesser version 较差版本 · bring in 导入 · merge 合并 · retire 清退 · protect 保护
### hard link 硬链接 · symbolic link 符号链接 · clone 克隆 · sidecar 附属文件 · companion 配套文件
### move to the Trash 移到回收站 · delete for good 永久删除 · remove (either) 移除

size =
    { $amount } { $unit ->
       *[B] B
        [kB] kB
        [MB] MB
        [GB] GB
        [TB] TB
        [PB] PB
        [EB] EB
    }
seconds = { $count } 秒
minutes = { $count } 分钟
hours = { $count } 小时
date-out-of-range = 超出范围

files = { $count } 个文件
copies = { $count } 个副本
