problem-may-be-mirrored = { $other } 可能就是这个文件，只是路径不同
problem-changed-since-scan = 扫描后已有变化
problem-changed-while-read = 读取过程中发生了变化
problem-never-entered = 它是挂载点、位于云端、属于回收站或 Twinfold 自身，无法检查
problem-too-deep = 文件夹层级超过 { $levels } 层
problem-gone = 已不在原处
problem-picture-too-large = 图片过大：{ $width } × { $height } 像素所需内存超过 { $limit }
problem-undecodable = 无法解码图片：{ $fault }
problem-decoder-gave-up = 解码器未能处理
problem-picture-without-frame = 不含任何画面
problem-picture-cut-short = 文件不完整
problem-picture-unknown-format = Twinfold 无法读取其内容的格式
problem-picture-unknown-variety = Twinfold 无法读取该格式的这种变体
problem-decoder-not-started = 无法启动解码器：{ $cause }
problem-picture-without-preview = RAW 文件不含预览图
problem-picture-further-frames = 只能读取第一帧
problem-picture-out-of-memory = 所需内存超过 { $limit }
problem-picture-too-slow = 耗时超过 { $seconds } 秒

scan-note-root-excluded = “{ $folder }”已被排除，因此未扫描。
scan-note-roots-excluded = “{ $folder }”和另外 { $others } 个文件夹已被排除，因此未扫描。
scan-note-index-unused = 未使用索引：{ $error }

pattern-quoted = “{ $text }”
pattern-items = { $list }和{ $item }
pattern-exclude-unmatched = 排除模式{ $pattern }没有匹配项。
pattern-keep-unmatched = 保留模式{ $pattern }没有匹配项。
pattern-exclude-items-unmatched = 排除模式{ $pattern }中的{ $items }没有匹配项。
pattern-keep-items-unmatched = 保留模式{ $pattern }中的{ $items }没有匹配项。

omission-hidden = 隐藏的文件和文件夹
omission-version-control = 版本控制存储区
omission-dependencies = 依赖和缓存文件夹
omission-bundle = 应用包和照片图库
omission-trash = 回收站文件夹
omission-own-data = Twinfold 自身的数据
omission-empty = 空文件
omission-too-small = 低于大小下限的文件
omission-too-large = 超过大小上限的文件
omission-excluded = 被模式排除的项目
omission-symlink = 符号链接
omission-special = 管道、设备和系统文件夹
omission-cloud-placeholder = 仅存于云端的文件
omission-other-file-system = 其他文件系统上的文件夹
omission-seen-already = 已扫描项目的其他路径
omission-litter = 缩略图缓存和文件夹设置

file-kind-photo = 照片
file-kind-video = 视频
file-kind-audio = 音频
file-kind-document = 文档
file-kind-archive = 压缩包
file-kind-code = 代码
file-kind-other = 其他

rule-reason-in-folder = 位于“{ $folder }”
rule-reason-matches = 匹配 { $pattern }
rule-reason-original = 原始名称
rule-reason-oldest = 最旧
rule-reason-newest = 最新
rule-reason-shortest = 路径最短

objection-holds-home = 不能移除“{ $folder }”：它包含您的主文件夹
objection-whole-drive = 不能移除“{ $folder }”：它是整个驱动器
objection-protected = 不能移除“{ $folder }”：它受保护，或包含受保护的文件夹
objection-relied-on = 不能移除“{ $folder }”：它{ $reliance }
objection-kept = 不能移除“{ $folder }”：您已选择保留“{ $file }”
reliance-way-out = 如果没有任何东西依赖它，可加上 { $option } 将它清退

reliance-in-bundle = 是应用包或代码仓库的一部分
reliance-said-needed = 含有“{ $name }”的文件，而您已将后者设为必需
reliance-synced = 是同步文件夹，其中的文件会从所有同步的设备上消失
reliance-in-synced = 位于同步文件夹“{ $name }”中，其中的文件会从所有同步的设备上消失
reliance-holds-synced = 包含同步文件夹“{ $name }”，其中的文件会从所有同步的设备上消失
reliance-in-whole = 是“{ $name }”的一部分，后者必须完整才能使用
reliance-needed-beside = 与“{ $name }”中它旁边的文件配套，那些文件需要它
reliance-system = 是系统文件夹
reliance-snapshot = 是快照
reliance-program-data = 是程序数据
reliance-in-system = 是系统文件夹“{ $name }”的一部分
reliance-in-snapshot = 是快照“{ $name }”的一部分
reliance-in-program-data = 是程序数据“{ $name }”的一部分

input-size-ambiguous = “{ $typed }”有歧义：逗号可能是千位分隔符，也可能是小数点。请去掉逗号，或改用小数点
input-not-a-size = “{ $typed }”不是有效的大小。请输入 10MB、1.5 GiB 或 4k 这样的值
input-size-too-large = “{ $typed }”过大：大小必须小于 16 EiB
input-age-unclear = “{ $typed }”不是明确的时长。请输入 30天、8周、6个月 或 1年 这样的值
input-path-empty = 路径为空
input-not-a-folder = { $path } 不是文件夹
input-up-from-missing = { $path } 从一个不存在的文件夹返回上一级
input-bad-exclude-pattern = 无法使用此排除模式：{ $detail }
input-bad-keep-pattern = 无法使用此保留模式：{ $detail }
input-unknown-rule = “{ $typed }”不是保留规则；可用的规则有 folder:DIR、pattern:GLOB、original、oldest、newest 和 shortest
input-sizes-crossed = 大小下限（{ $least }）高于上限（{ $most }）
input-no-threads = 无法启动 { $count } 个线程：{ $detail }

inventory-not-outside = “{ $inner }”不在“{ $folder }”之外，因此不能算作其副本的存放处
inventory-unreadable = 无法检查“{ $folder }”：{ $cause }
inventory-passed-over = 无法检查“{ $folder }”：它是回收站文件夹、Twinfold 自身的文件夹，或是用来与它比对的文件夹之一
inventory-must-stay = { $objection }；未做任何更改
inventory-unchecked = 未能检查 { $path }：{ $cause }；未做任何更改
inventory-saving-inside = 保存到“{ $target }”会把文件放进要移除的文件夹；未做任何更改

recording-unreadable = “{ $root }”无法读取，或者是回收站文件夹或保险库
recording-other-drive = “{ $root }”看起来与“{ $catalog }”记录的内容不符；它的驱动器连接了吗？如需从头记录，请先移除该编目
recording-drive-away = “{ $root }”不存在；“{ $catalog }”的驱动器连接了吗？
recording-of-filter = “{ $catalog }”是过滤器，没有可重新读取的文件夹

sought-neither-file-nor-digest = “{ $typed }”既不是文件，也不是 1 至 64 位的十六进制哈希值
sought-not-regular = { $path } 是文件夹或设备，而只能查找文件
sought-unknown = 已知内容中没有以 { $typed } 开头的哈希值
sought-ambiguous = { $typed } 有歧义；以下哈希值都以它开头：
sought-ambiguous-more = 还有更多
sought-out-of-reach = 无法访问 { $digest } 的任何数据无误的副本；可用 `twinfold find` 查看它曾出现的位置

absent-catalogs = { $list } 或 { $name }
absent-none = 记录 { $catalogs } 时，“{ $folder }”中的所有文件都在上面。
absent-some = “{ $folder }”中有 { $absent } 个文件不在 { $catalogs } 上。
absent-by-filter = “{ $folder }”与 { $catalogs } 比对：{ $absent } 个文件肯定不在上面；{ $likely } 个文件很可能在上面。
absent-with-unchecked = { $verdict }有 { $count } 项未能检查。
absent-not-safe = 不能安全移除：它{ $reliance }。

matching-help-across = 仅限位于不同所选文件夹中的文件
matching-help-within = 仅限位于同一所选文件夹中的文件
