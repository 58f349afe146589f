vault-offer = Exclua permanentemente, sem perder a chance de restaurar
vault-offer-detail = Um cofre guarda uma cópia de tudo o que você remove. Sem espaço aqui? Ele pode ficar em outro computador.
vault-set-up = Configurar um cofre…
vault-in-use = Cofre: { $place }
vault-in-use-folder = Uma cópia de tudo o que você remove vai antes para lá.
vault-in-use-remote = Uma cópia de tudo o que você remove sai deste computador para { $host }.
vault-test = Testar
vault-verify = Procurar danos
vault-prune = Descartar conteúdos antigos
vault-prune-field = Idade para descartar
vault-prune-hint = Mais antigos que, p. ex., 90 dias
vault-prune-look = Ver o que seria descartado…
vault-change = Alterar…
vault-give-up = Parar de usar
vault-given-up = Nenhuma outra cópia irá para o cofre. O que ele contém continua lá e ainda pode ser restaurado.

vault-title = Onde o cofre deve ficar?
vault-explanation = Uma cópia de cada arquivo vai para lá antes de ele ser removido, para que você possa restaurá-lo.
vault-address = Pasta ou endereço do cofre
vault-choose-folder = Escolher uma pasta para o cofre
vault-example-folder = Uma pasta, de preferência em outra unidade
vault-example-server = Outro computador que execute “twinfold vault serve”: http://host:port ou https://host
vault-example-bucket = Um bucket em qualquer armazenamento compatível com S3: s3://bucket/prefix
vault-no-scheme = Essa pasta não existe. Se for um servidor, coloque http:// ou https:// antes do nome.
vault-token = Token
vault-token-hint = O servidor diz onde encontrá-lo ao iniciar
vault-token-saved = Deixe vazio para manter o token salvo
vault-token-from-environment = Deixe vazio para usar o token de TWINFOLD_VAULT_TOKEN
vault-token-wanted = Digite o token do servidor.
vault-token-overridden = Este token não seria usado: TWINFOLD_VAULT_TOKEN contém outro, que tem prioridade. Esvazie o campo ou inicie o Twinfold sem essa variável.
vault-endpoint = Endpoint
vault-endpoint-hint = Deixe vazio para o Amazon S3
vault-region = Região
vault-region-hint = Deixe vazio para us-east-1
vault-key-id = ID da chave
vault-secret-key = Chave secreta
vault-key-hint = Como o seu provedor informou
vault-key-saved = Deixe vazio para manter a que está salva
vault-from-environment = Deixe vazio para usar a variável AWS_*
vault-keys-wanted = Digite o ID da chave e a chave secreta.
vault-keys-overridden = Estas chaves não seriam usadas: AWS_ACCESS_KEY_ID e AWS_SECRET_ACCESS_KEY contêm outras, que têm prioridade. Esvazie os campos ou inicie o Twinfold sem essas variáveis.
vault-use = Usar
vault-testing = Testando o cofre
vault-works = O cofre funciona.
vault-fails = O cofre não pode ser usado: { $cause }.
vault-adopted = O cofre funciona. De agora em diante, uma cópia de tudo o que você remover irá para { $place }.

vault-will-leave = Cópias dos arquivos que você remover, e os nomes deles, sairão deste computador para { $host }.
vault-run-leaves = Uma cópia de cada arquivo, com o nome dele, sairá deste computador para o cofre em { $host }.
vault-stored-plain = Lá eles ficam sem criptografia: quem administra aquele computador pode lê-los.
vault-travels-plain = Lá eles ficam sem criptografia. Por http:// também trafegam sem criptografia, então outras pessoas na rede podem lê-los.
vault-run-sending = Cada arquivo é copiado antes para o cofre em { $host }.

vault-release-question =
    { $count ->
        [one] Deixar de manter { $count } conteúdo antigo para este computador?
       *[other] Deixar de manter { $count } conteúdos antigos para este computador?
    }
vault-release = Deixar de mantê-los
vault-released =
    { $count ->
        [one] { $count } conteúdo antigo agora é mantido só para outros computadores.
       *[other] { $count } conteúdos antigos agora são mantidos só para outros computadores.
    }
