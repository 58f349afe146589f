problem-may-be-mirrored = { $other } は、別のパスから見えているこのファイルそのものかもしれません
problem-changed-since-scan = スキャンの後に変更されました
problem-changed-while-read = 読み取り中に変更されました
problem-never-entered = マウントポイント、クラウド上の項目、ごみ箱、または Twinfold 自身のデータのため、確認できません
problem-too-deep = フォルダーの深さが { $levels } 階層を超えています
problem-gone = すでに存在しません
problem-picture-too-large = 画像が大きすぎます: { $width } × { $height } ピクセルでは { $limit } を超えます
problem-undecodable = 画像をデコードできません: { $fault }
problem-decoder-gave-up = デコーダーが処理を中止しました
problem-picture-without-frame = フレームがありません
problem-picture-cut-short = 途中で切れています
problem-picture-unknown-format = 内容が Twinfold で読める形式ではありません
problem-picture-unknown-variety = この形式のうち、Twinfold で読めない種類です
problem-decoder-not-started = デコーダーを起動できませんでした: { $cause }
problem-picture-without-preview = RAW ファイルにプレビューがありません
problem-picture-further-frames = 最初のフレームしか読み取れません
problem-picture-out-of-memory = 必要なメモリが { $limit } を超えます
problem-picture-too-slow = かかる時間が { $seconds } 秒を超えます

scan-note-root-excluded = { $folder } は除外されているため、スキャンしていません。
scan-note-roots-excluded = { $folder } とほか { $others } 個のフォルダーは除外されているため、スキャンしていません。
scan-note-index-unused = インデックスは使用しませんでした: { $error }

pattern-quoted = 「{ $text }」
pattern-items = { $list }と{ $item }
pattern-exclude-unmatched = 除外パターン{ $pattern }に一致するものはありませんでした。
pattern-keep-unmatched = 残すパターン{ $pattern }に一致するものはありませんでした。
pattern-exclude-items-unmatched = 除外パターン{ $pattern }のうち、{ $items }に一致するものはありませんでした。
pattern-keep-items-unmatched = 残すパターン{ $pattern }のうち、{ $items }に一致するものはありませんでした。

omission-hidden = 隠しファイルと隠しフォルダー
omission-version-control = バージョン管理のデータ
omission-dependencies = 依存関係とキャッシュのフォルダー
omission-bundle = アプリのバンドルと写真ライブラリ
omission-trash = ごみ箱フォルダー
omission-own-data = Twinfold 自身のデータ
omission-empty = 空のファイル
omission-too-small = 最小サイズ未満のファイル
omission-too-large = 最大サイズを超えるファイル
omission-excluded = パターンで除外した項目
omission-symlink = シンボリックリンク
omission-special = パイプ、デバイス、システムフォルダー
omission-cloud-placeholder = クラウドにしかないファイル
omission-other-file-system = ほかのファイルシステム上のフォルダー
omission-seen-already = スキャン済みの項目への別のパス
omission-litter = サムネイルのキャッシュとフォルダーの設定

file-kind-photo = 写真
file-kind-video = 動画
file-kind-audio = オーディオ
file-kind-document = ドキュメント
file-kind-archive = アーカイブ
file-kind-code = コード
file-kind-other = その他

rule-reason-in-folder = { $folder } にある
rule-reason-matches = { $pattern } に一致
rule-reason-original = 元の名前
rule-reason-oldest = 最も古い
rule-reason-newest = 最も新しい
rule-reason-shortest = パスが最も短い

objection-holds-home = { $folder } は削除できません: ホームフォルダーを含んでいます
objection-whole-drive = { $folder } は削除できません: ドライブ全体です
objection-protected = { $folder } は削除できません: 保護されているか、保護フォルダーを含んでいます
objection-relied-on = { $folder } は削除できません: { $reliance }
objection-kept = { $folder } は削除できません: { $file } を残すよう指定されています
reliance-way-out = これに依存するものがなければ、{ $option } を付けて削除してください

reliance-in-bundle = バンドルまたはリポジトリの一部です
reliance-said-needed = 必要と指定された { $name } のファイルを含んでいます
reliance-synced = 同期フォルダーのため、共有しているすべてのデバイスからファイルが消えてしまいます
reliance-in-synced = 同期フォルダー { $name } の中にあるため、共有しているすべてのデバイスからファイルが消えてしまいます
reliance-holds-synced = 同期フォルダー { $name } を含むため、共有しているすべてのデバイスからファイルが消えてしまいます
reliance-in-whole = 全体がそろっていないと動作しない { $name } の一部です
reliance-needed-beside = 同じ { $name } 内にあるファイルに付属しており、それらに必要です
reliance-system = システムフォルダーです
reliance-snapshot = スナップショットです
reliance-program-data = プログラムのデータです
reliance-in-system = システムフォルダー { $name } の一部です
reliance-in-snapshot = スナップショット { $name } の一部です
reliance-in-program-data = プログラムのデータ { $name } の一部です

input-size-ambiguous = 「{ $typed }」はコンマが桁区切りか小数点か判別できません。コンマを省くか、ピリオドを使ってください
input-not-a-size = 「{ $typed }」はサイズではありません。10MB、1.5 GiB、4k のように入力してください
input-size-too-large = 「{ $typed }」は大きすぎます。サイズは 16 EiB 未満にしてください
input-age-unclear = 「{ $typed }」は期間として解釈できません。30日、8週間、6か月、1年のように入力してください
input-path-empty = パスが空です
input-not-a-folder = { $path } はフォルダーではありません
input-up-from-missing = { $path } は、存在しないフォルダーから上の階層をたどっています
input-bad-exclude-pattern = この除外パターンは使えません: { $detail }
input-bad-keep-pattern = この残すパターンは使えません: { $detail }
input-unknown-rule = 「{ $typed }」は残すルールではありません。使えるのは folder:DIR、pattern:GLOB、original、oldest、newest、shortest です
input-sizes-crossed = 最小サイズ ({ $least }) が最大サイズ ({ $most }) を超えています
input-no-threads = { $count } 個のスレッドを開始できません: { $detail }

inventory-not-outside = { $inner } は { $folder } の外にないため、コピーのある場所としては使えません
inventory-unreadable = { $folder } を確認できません: { $cause }
inventory-passed-over = { $folder } を確認できません: ごみ箱フォルダー、Twinfold 自身のフォルダー、または比較先のフォルダーです
inventory-must-stay = { $objection }。何も変更していません
inventory-unchecked = { $path } を確認できませんでした: { $cause }。何も変更していません
inventory-saving-inside = { $target } に保存すると、削除するフォルダーの中にファイルが入ってしまいます。何も変更していません

recording-unreadable = { $root } は読み取れないか、ごみ箱フォルダーまたは保管庫です
recording-other-drive = { $root } は「{ $catalog }」に記録されたものと違うようです。ドライブは接続されていますか？ 最初から記録し直すには、先にカタログを削除してください
recording-drive-away = { $root } がありません。「{ $catalog }」のドライブは接続されていますか？
recording-of-filter = 「{ $catalog }」はフィルターのため、読み直すフォルダーがありません

sought-neither-file-nor-digest = 「{ $typed }」はファイルでも、16 進数 1～64 桁のハッシュ値でもありません
sought-not-regular = { $path } はフォルダーまたはデバイスです。検索できるのはファイルだけです
sought-unknown = ハッシュ値が { $typed } で始まる内容は見つかりません
sought-ambiguous = { $typed } では 1 つに絞れません。次のハッシュ値が該当します:
sought-ambiguous-more = ほかにもあります
sought-out-of-reach = 内容の正しい { $digest } のコピーが、アクセスできる場所にありません。以前あった場所は `twinfold find` で確認できます

absent-catalogs = { $list }、{ $name }
absent-none = { $folder } の中身はすべて、記録した時点で { $catalogs } にありました。
absent-some = { $folder } のうち、{ $absent } 個のファイルが { $catalogs } にありません。
absent-by-filter = { $folder } と { $catalogs } の照合結果: { $absent } 個のファイルは確実にありません。{ $likely } 個のファイルはおそらくあります。
absent-with-unchecked = { $verdict }{ $count } 個の項目は確認できませんでした。
absent-not-safe = 安全には削除できません: { $reliance }。

matching-help-across = 選択したフォルダーのうち、別々のフォルダーにあるファイル同士のみ
matching-help-within = 選択したフォルダーのうち、同じフォルダーにあるファイル同士のみ
