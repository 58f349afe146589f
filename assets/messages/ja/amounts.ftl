### copy コピー; kept copy 残すコピー; tick チェック; get back 空ける; free 解放; leftover 不要コピー; spare 余分;
### filed 整理; needed 必要; your call 要判断; left alone 対象外; run 処理; undo, put back 元に戻す; review 確認作業;
### vault 保管庫; content 内容; drop 破棄; catalogue カタログ; digest ハッシュ値; near copy 類似コピー;
### lesser version 低品質版; bring in 取り込む; merge 統合; retire フォルダーを削除; protect 保護;
### hard link ハードリンク; symbolic link シンボリックリンク; clone クローン.
### move to the Trash ごみ箱へ移動; delete for good 完全に削除 (never without 完全に); remove (either) 削除.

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
minutes = { $count } 分
hours = { $count } 時間
date-out-of-range = 範囲外

files = { $count } 個のファイル
copies = { $count } 個のコピー
