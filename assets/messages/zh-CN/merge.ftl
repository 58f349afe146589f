help-merge = 把一个文件夹中独有的文件移入另一个，然后移除前者
help-merge-folder = 要移除的文件夹
help-merge-into = 要保留的文件夹，它缺少的文件会移入其中
help-retire-skip-caches = 不保存缓存和临时文件；无论选择哪种处理方式，它们都会移到回收站
merge-way-out = 如果其中只是普通文件，请用 { $option } 说明

merge-same = “{ $folder }”和“{ $into }”是同一个文件夹，无需合并
merge-nested = “{ $inner }”位于“{ $outer }”之内；只能合并两个互不包含的文件夹
merge-unlisted = 无法比对“{ $folder }”：它无法读取，或是回收站文件夹、Twinfold 自身的文件夹，或与另一个文件夹只是路径不同
merge-into-synced = 不会合并到“{ $into }”：它是同步文件夹，文件会传到所有同步的设备上
merge-into-needed = 不会合并到“{ $into }”：它由程序或系统管理，或您已将它设为必需
merge-into-thing = 不会合并到“{ $into }”：它属于某个程序、项目或资料库，混入其他文件可能造成破坏
merge-thing-into-others = “{ $folder }”是必须完整才能使用的程序、项目或资料库，因此不会与其他文件混合

merge-clashes = { $count } 个名称已被内容不同的文件占用。同名的两个都会保留。
merge-clash = { $path } 移入后为 { $to }
merge-question =
    { $count ->
        [0] “{ $into }”不缺任何文件。是否移除“{ $folder }”？
       *[other] 是否将 { $count } 个文件移入“{ $into }”并移除“{ $folder }”？
    }

merge-title = 合并两个文件夹
merge-explanation = 把一个文件夹中独有的文件全部移入另一个，然后移除前者。不会覆盖任何文件。
merge-rule-new = 新文件会移过去
merge-rule-new-detail = 保持原有的文件夹结构，编辑记录和图注也随之移动。
merge-rule-both = 两边都有的只留一份
merge-rule-both-detail = 多余的副本不论叫什么名字，都会移到回收站。
merge-rule-clash = 名称相同，内容不同
merge-rule-clash-detail = 两个都保留，并先让您并排查看。
merge-side-goes = 要移除的文件夹
merge-side-stays = 要保留的文件夹
merge-side-hint = 输入或拖入文件夹
merge-side-use = 使用
merge-side-choose = 选择…
merge-choose-goes = 选择要移除的文件夹
merge-choose-stays = 选择要保留的文件夹
merge-change-goes = 更换要移除的文件夹
merge-change-stays = 更换要保留的文件夹
merge-goes = 移除
merge-stays = 保留
merge-stays-with = 保留，含 { $count } 个文件
merge-turn-round = 对调方向
merge-comparing = 正在比对两个文件夹
merge-only-here = 仅在“{ $folder }”中
merge-in-both = 两边都有
merge-will-move = { $amount }，将移过去
merge-will-go = { $amount }，各留一份
merge-will-stay = { $amount }，留在原处
merge-amount = { $count } 个文件，{ $size }
merge-repeats = { $count } 个文件有两份，只移过去一份。
merge-nothing-here = 无
merge-arrives-as = 移入后名为“{ $name }”
merge-two-called = 两个都叫“{ $name }”
merge-first-arrives-as = 第一个移入后名为“{ $name }”
merge-compare-clash = 对比两个名为“{ $name }”的文件
merge-clash-list = 已被占用的名称
merge-ask = 合并到“{ $into }”…
merge-run = 合并文件夹
merge-leave = 暂不合并

sort-personal = { $count } 个个人文件
sort-program-data = { $count } 个程序设置和邮件文件
sort-program-data-after-files = { $count } 个程序设置和邮件文件
sort-cache = { $count } 个缓存和临时文件
sort-list = { $list }、{ $next }
sort-unsaved = { $count } 个文件不会保存。它们将移到回收站，清空回收站后就再也无法找回。
sort-only-second-copy = 有 { $count } 个文件的第二份副本仅存于此处。
sort-search = 搜索仅存于此处的文件
sort-no-match = 仅存于此处的文件中，没有名称含有该文字的。
sort-tick = 保留“{ $name }”
sort-unticked = { $count } 个未勾选的文件将移到回收站。
sort-with-copies = 其中 { $count } 个文件虽有副本，但与没有副本的文件同属一套。
