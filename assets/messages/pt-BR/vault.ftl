remote-no-token = é preciso o token; defina TWINFOLD_VAULT_TOKEN ou digite o token na janela
remote-no-keys = são necessárias as chaves; defina AWS_ACCESS_KEY_ID e AWS_SECRET_ACCESS_KEY, com AWS_ENDPOINT_URL se o armazenamento não for o da Amazon, ou digite-as na janela
remote-away = não é possível acessar o servidor
remote-too-slow = o servidor está lento demais ou parou de responder
remote-busy = o servidor continuou ocupado demais ou falhou repetidamente
remote-refused = o servidor não aceita o token ou as chaves
remote-full = o servidor não tem mais espaço
remote-not-a-vault = o que responde nesse endereço não é um cofre do Twinfold
remote-no-bucket = o armazenamento não tem esse bucket
remote-being-pruned = outro computador está descartando este conteúdo do cofre; tente de novo mais tarde
remote-not-kept = o cofre não tem o que acabou de receber
remote-untrusted = a conexão não é segura: { $cause }
remote-answered = o servidor respondeu { $answer }
skip-not-fetched = não foi possível buscá-lo no cofre: { $cause }

address-malformed = o endereço do cofre não é uma URL válida: { $cause }
address-unknown-kind = não é possível acessar um cofre por { $kind }://; informe uma pasta ou um endereço que comece com http://, https:// ou s3://
address-may-hold-secret = o endereço de um cofre não aceita usuário, senha nem consulta, e s3:// não aceita porta; o token, as chaves e o endpoint são informados à parte
address-bad-bucket = um endereço S3 tem a forma s3://bucket/prefix
address-bad-region = { $region } não é o nome de uma região
malformed-vault-keys = { $path }: não pode ser lido, então não é possível usar cofres em outros computadores: { $flaw }

pruning-others-need =
    { $count ->
        [one] { $count } conteúdo antigo fica, pois outro computador ainda precisa dele. Ele sai quando esse computador o descartar.
       *[other] { $count } conteúdos antigos ficam, pois outros computadores ainda precisam deles. Eles saem quando esses computadores os descartarem.
    }
pruning-release-question = Deixar de mantê-los para este computador?
pruning-all-computers = Os outros computadores também perdem a proteção do cofre para estes conteúdos.
help-vault-all-computers = Descarta também os conteúdos antigos guardados por outros computadores, como um que não existe mais
