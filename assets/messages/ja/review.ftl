review-fault = Twinfold の不具合により、作業が中断されました。
review-fault-ticks-saved = Twinfold の不具合により、作業が中断されました。チェックは保存されています。
review-job-panicked = Twinfold の不具合により、この作業は終了しました

review-settings-mended = 設定は正常に戻りました。
review-settings-still-unusable = 設定はまだ使えません。
review-now-protected = { $folder } を保護しました。
review-overrule-noted = { $folder } の扱いを記憶しました。「概要」の一番下で取り消せます。
review-overrule-taken-back = { $folder } 内のコピーを自動判定に戻しました。
review-index-cleared = インデックスを消去しました。次のスキャンでは、すべてのファイルを読み直します。

review-scan-stopped = スキャンを停止しました。これらのコピーは一致を確認済みですが、ほかにもある可能性があります。
review-no-leftovers-to-tick = チェックできる不要コピーはもうありません。ほかのコピーは、2 か所に整理されたものか、必要なものです。
review-nothing-to-tick = チェックできるものはもうありません。ほかのコピーは、必要なものか、残すよう指定されたものです。
review-reopened = 前回の確認作業です。その後に増えたコピーは、もう一度スキャンすると見つかります。
review-reopened-with-changes = 前回の確認作業です。その後 { $files } 個のファイルが変更されたか、なくなったため、{ $ticks } 個のチェックを外しました。

review-nothing-can-go = 削除できるものはありません。そこのコピーは、必要なもの、残すよう指定されたもの、またはすでにないものです。
review-archive-kept = そのアーカイブは「全ファイル」で残すよう指定されています。
review-no-target = フォルダーを入力または選択してください。
review-target-not-text = そのフォルダーの名前は有効なテキストではありません。別のフォルダーを選択してください
review-nothing-changed = 何も変更していません。

review-dropped-there-already = すでに移動先のフォルダーにあります
review-dropped-copies-there = ほかのコピーが移動先のフォルダーにあり、そのフォルダーは空にされる可能性があります
review-dropped-database-goes-whole = データベースの一部です。データベースは、同じものが残る場合に限り、丸ごとでのみ削除できます
review-dropped-database-needs-own = データベースの一部です。データベースには専用のファイルが必要です

review-holds-home = ホームフォルダー全体が含まれています。ホームフォルダーの中か、別のドライブのフォルダーを選択してください。
review-saved-from = { $folder } から保存

review-catalog-recorded = { $name }: { $facts }。{ $size } を読み取りました。
review-catalog-imported = { $name }: { $facts }。
review-catalog-exported = { $file } を書き出しました。
review-catalog-forgotten = カタログ { $name } の登録を解除しました。
review-checksums-written = { $files } 個のファイルのチェックサムを { $file } に書き出しました。

review-exported = { $groups } 件のグループを { $file } に書き出しました。
review-file-exists = { $file } はすでに存在します。別の名前を選んでください。
review-not-opened = { $file } を開けませんでした: { $cause }
review-no-picker = このデスクトップではファイル選択ダイアログを使えません。パスを入力するか貼り付けてください。
