remote-no-token = トークンが必要です。TWINFOLD_VAULT_TOKEN を設定するか、ウィンドウでトークンを入力してください
remote-no-keys = キーが必要です。AWS_ACCESS_KEY_ID と AWS_SECRET_ACCESS_KEY (Amazon 以外のストレージでは AWS_ENDPOINT_URL も) を設定するか、ウィンドウで入力してください
remote-away = サーバーに接続できません
remote-too-slow = サーバーが遅すぎるか、応答しなくなりました
remote-busy = サーバーの混雑またはエラーが続いています
remote-refused = サーバーがトークンまたはキーを受け付けません
remote-full = サーバーに空きがありません
remote-not-a-vault = そのアドレスで応答しているのは Twinfold の保管庫ではありません
remote-no-bucket = ストレージにそのバケットはありません
remote-being-pruned = 別のコンピューターがこの内容を保管庫から破棄しているところです。後でもう一度お試しください
remote-not-kept = 送ったばかりの内容が保管庫にありません
remote-untrusted = 接続が安全ではありません: { $cause }
remote-answered = サーバーの応答は { $answer } でした
skip-not-fetched = 保管庫から取得できませんでした: { $cause }

address-malformed = 保管庫のアドレスが有効な URL ではありません: { $cause }
address-unknown-kind = { $kind }:// では保管庫に接続できません。フォルダーか、http://、https://、s3:// で始まるアドレスを指定してください
address-may-hold-secret = 保管庫のアドレスにユーザー名、パスワード、クエリは含められず、s3:// にはポートも指定できません。トークン、キー、エンドポイントはアドレスとは別に指定してください
address-bad-bucket = S3 のアドレスは s3://bucket/prefix の形式です
address-bad-region = { $region } はリージョンの名前ではありません
malformed-vault-keys = { $path }: 読み取れないため、ほかのコンピューターにある保管庫を使えません: { $flaw }

pruning-others-need = 古い内容 { $count } 件は、ほかのコンピューターがまだ必要としているため残ります。それらのコンピューターでも破棄すると消えます。
pruning-release-question = これらの内容について、このコンピューター用の保管をやめますか？
pruning-all-computers = これらについては、ほかのコンピューターも保管庫による保護を失います。
help-vault-all-computers = もう使っていないコンピューターなど、ほかのコンピューターが入れた古い内容も破棄する
