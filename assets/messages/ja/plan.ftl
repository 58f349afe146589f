plan-search = この中のファイルを検索
plan-fold-all = フォルダーだけを表示
plan-unfold-all = すべてのファイルを表示
plan-found = { $count } 個中 { $found } 個が該当
plan-none-found = 名前やフォルダーにその語を含むファイルはありません。
plan-no-files = ファイルなし
plan-being-made = ファイルの一覧を作成しています…
plan-column-goes = 削除・移動するもの
plan-column-files = ファイル
plan-column-stays = 残すコピー
plan-column-lands = 行き先
plan-column-both = 残すコピー、または行き先
plan-folder-files = { $count } 個のファイル
plan-folder-some-files = { $count } 個中 { $ticked } 個をチェック
plan-folder-counterpart = { $path } 内
plan-tick = { $path } を対象に含める
plan-swap-file = 入れ替え: { $path } を残し、もう一方のコピーを削除
plan-swap-folder = 入れ替え: { $path } 内のファイルを残し、ほかの場所にあるコピーを削除
plan-stays = 残す: { $path }
plan-lands = 行き先: { $path }
plan-moved-to = 移動先: { $path }
plan-and-more = { $name } ほか { $count } 個
plan-why-spared = 残す: あなたの指定
plan-why-skipped = スキップ予定: { $reason }
plan-why-same-contents = 同一のコピー
plan-why-same-file = 同じものの別名
plan-why-unpacked = 中のファイルはすべて展開済み
plan-why-version = 別のバージョン (同一のコピーではない)
plan-why-only-here = 新しい場所に移して残す
plan-why-unsaved = 保存しない (ほかにコピーなし)
plan-why-new = このコンピューターにまだない
plan-why-hollow = 中身のないパイプまたはソケット
plan-why-litter = 空になるフォルダーにシステムが残したもの
plan-last-copy = ほかのコピーがチェックされているため、{ $name } は残します。最後の 1 つは必ず残ります。
plan-no-stand-in = { $name } の代わりになるコピーがないため、入れ替えていません。
plan-swap-refused = 入れ替えていません。残す側の { $name } は削除できません: { $reason }。
plan-nothing-ticked = 何もチェックされていません。
plan-how-trash = ごみ箱
plan-how-delete = 完全に削除
plan-how-clone = クローン
plan-how-hard-link = ハードリンク
plan-how-symlink = シンボリックリンク
plan-how-move = 別のフォルダー

new-copies =
    { $count ->
        [0] { $date } 以降に増えたコピーはありません。
       *[other] { $date } 以降に { $count } 個のコピーが増えました。
    }
new-ticks-kept = { $count } 個のチェックはそのまま残っています。
new-ticks-lost = ファイルまたは残すコピーが変更された、必要になった、または見つからなかったため、{ $count } 個のチェックを外しました。
new-show-all = 全グループを表示
new-show-only = 増えた分だけを表示
new-badge = 新規
new-photo-ticks-lost = 前回の確認作業の後に一部の類似コピーが変更されたか、なくなったため、{ $ticks } 個のチェックを外しました。
