help-merge = 一方のフォルダーにないものをもう一方から移動し、移動元のフォルダーを削除する
help-merge-folder = 削除するフォルダー
help-merge-into = 残すフォルダー。足りないものはここに入る
help-retire-skip-caches = キャッシュと一時ファイルを保存しない。これらは処理方法にかかわらずごみ箱へ移動する
merge-way-out = 中身が通常のファイルなら、{ $option } でそう指定してください

merge-same = { $folder } と { $into } は同じフォルダーのため、統合するものがありません
merge-nested = { $inner } は { $outer } の中にあります。統合できるのは別々の 2 つのフォルダーだけです
merge-unlisted = { $folder } を比較できません: 読み取れないか、ごみ箱フォルダーや Twinfold 自身のフォルダーであるか、別のパスから見えているもう一方のフォルダーです
merge-into-synced = { $into } には統合しません: 同期されているため、共有しているすべてのデバイスにファイルが届いてしまいます
merge-into-needed = { $into } には統合しません: プログラムやシステムが管理しているか、必要と指定されています
merge-into-thing = { $into } には統合しません: プログラム、プロジェクト、またはライブラリの一部で、ほかのファイルを入れると壊れるおそれがあります
merge-thing-into-others = { $folder } は全体がそろっていないと動作しないプログラム、プロジェクト、またはライブラリのため、ほかのファイルとは混ぜません

merge-clashes = 名前が同じで中身の違うものが { $count } 件あります。いずれも両方を残します。
merge-clash = { $path } は { $to } という名前で移動します
merge-question =
    { $count ->
        [0] { $into } に足りないものはありません。{ $folder } を削除しますか？
       *[other] { $count } 個のファイルを { $into } へ移動してから、{ $folder } を削除しますか？
    }

merge-title = 2 つのフォルダーを統合
merge-explanation = 残すフォルダーに足りないものをもう一方からすべて移動し、移動元のフォルダーを削除します。上書きは一切しません。
merge-rule-new = 足りないものは移動
merge-rule-new-detail = 階層内の位置は変わらず、編集内容やキャプションも一緒に移動します。
merge-rule-both = 両方にあるものは 1 つ残す
merge-rule-both-detail = 余分なコピーは、名前が違っていてもごみ箱へ移動します。
merge-rule-clash = 同じ名前で違うファイル
merge-rule-clash-detail = 両方を残します。事前に並べて確認できます。
merge-side-goes = 削除するフォルダー
merge-side-stays = 残すフォルダー
merge-side-hint = フォルダーを入力またはドロップ
merge-side-use = 決定
merge-side-choose = 選択…
merge-choose-goes = 削除するフォルダーを選択
merge-choose-stays = 残すフォルダーを選択
merge-change-goes = 削除するフォルダーを変更
merge-change-stays = 残すフォルダーを変更
merge-goes = 削除する
merge-stays = 残す
merge-stays-with = 残す (統合後は { $count } 個のファイル)
merge-turn-round = 入れ替える
merge-comparing = 2 つのフォルダーを比較中
merge-only-here = { $folder } のみ
merge-in-both = 両方にある
merge-will-move = { $amount }: 移動する
merge-will-go = { $amount }: 1 つずつ残す
merge-will-stay = { $amount }: そのまま残す
merge-amount = { $count } 個のファイル、{ $size }
merge-repeats = { $count } 個のファイルは重複しているため、1 つずつだけ移動します。
merge-nothing-here = なし
merge-arrives-as = 移動後の名前: { $name }
merge-two-called = { $name } という名前のものが 2 つあります
merge-first-arrives-as = 1 つ目は { $name } という名前で移動します
merge-compare-clash = 2 つの { $name } を比較
merge-clash-list = 重なっている名前
merge-ask = { $into } に統合…
merge-run = フォルダーを統合
merge-leave = そのままにする

sort-personal = 個人のファイル { $count } 個
sort-program-data = プログラムの設定やメールのファイル { $count } 個
sort-program-data-after-files = プログラムの設定やメール { $count } 個
sort-cache = キャッシュや一時ファイル { $count } 個
sort-list = { $list }、{ $next }
sort-unsaved = { $count } 個のファイルは保存しません。ごみ箱へ移動し、ごみ箱を空にすると二度と元に戻せません。
sort-only-second-copy = { $count } 個のファイルは、ここにあるものが唯一の予備のコピーです。
sort-search = ここにしかないものを検索
sort-no-match = ここにしかないものの中に、その語を名前に含むものはありません。
sort-tick = { $name } を残す
sort-unticked = チェックのないファイル { $count } 個はごみ箱へ移動します。
sort-with-copies = この数には、コピーはあるものの、コピーのないファイルとひと組になっているファイル { $count } 個を含みます。
