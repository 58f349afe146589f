usage-no-folder = informe pelo menos uma pasta, como ~ ou .
usage-no-display = não há tela onde abrir a janela. Para listar os duplicados aqui, execute `twinfold scan FOLDER`
usage-output-is-folder = { $path } é uma pasta; --output exige um arquivo
usage-output-in-run = --output { $path } é um arquivo ou pasta que faz parte desta operação
usage-flag-needs-action = { $flag } só pode ser usado com --action { $action }
usage-bad-overrule = --overrule aceita leftover:DIR, filed:DIR, needed:DIR ou auto:DIR, não { $typed }
usage-several-sums = --format sum comporta uma só soma de verificação por arquivo; indique uma com --hash
usage-catalog-name-taken = “{ $name }” cataloga outra pasta; escolha outro nome, ou use `catalog refresh` se for a mesma unidade em outro lugar

cli-standard-input = entrada padrão
cli-standard-output = saída padrão
cli-if-it-moved = Se foi movida:       twinfold protect moved OLD NEW
cli-if-it-is-gone = Se não existe mais:  twinfold protect remove OLD
cli-list-not-written = a lista de alterações não foi gravada: { $cause }
cli-needs-yes = Nada foi alterado. Adicione --yes para prosseguir.
cli-yes-or-no = { $question } [s/N]
cli-yes-words = s sim
cli-nothing-to-do = Não há nada a fazer.
cli-to-put-back = Para restaurar: twinfold undo { $run }
cli-scanned =
    { $groups ->
        [0] { $groups } grupos de cópias entre { $files }. Você pode recuperar { $space }.
        [one] { $groups } grupo de cópias entre { $files }. Você pode recuperar { $space }.
       *[other] { $groups } grupos de cópias entre { $files }. Você pode recuperar { $space }.
    }
cli-scan-stopped = { $summary } A análise foi parada, então pode haver mais.
cli-intentional =
    { $count ->
        [one] Intocado: { $count } grupo definido como intencional na janela.
       *[other] Intocados: { $count } grupos definidos como intencionais na janela.
    }
cli-protected-away = A pasta protegida { $folder } não está aqui; a unidade dela parece estar desconectada.
cli-overruled-leftover = De agora em diante, as cópias em { $folder } contam como sobras.
cli-overruled-filed = De agora em diante, as cópias em { $folder } contam como arquivadas.
cli-overruled-needed = De agora em diante, as cópias em { $folder } contam como necessárias.
cli-overruled-auto = De agora em diante, as cópias em { $folder } são avaliadas pelos indícios.
cli-overlaps =
    { $count ->
        [0] { $count } pastas com cópias em outro lugar. Se duas guardam as cópias uma da outra, não é possível remover ambas.
        [one] { $count } pasta com cópias em outro lugar. Se duas guardam as cópias uma da outra, não é possível remover ambas.
       *[other] { $count } pastas com cópias em outro lugar. Se duas guardam as cópias uma da outra, não é possível remover ambas.
    }
cli-missing-checks-too = { $skipped } `twinfold missing` verifica esses também.
cli-retire = Remover { $folder }?
cli-save-and-retire =
    { $count ->
        [one] Salvar { $count } arquivo e remover { $folder }?
       *[other] Salvar { $count } arquivos e remover { $folder }?
    }
cli-no-runs = O Twinfold ainda não alterou nenhum arquivo.
cli-undo-question =
    { $count ->
        [one] Restaurar { $count } arquivo da operação { $run }?
       *[other] Restaurar { $count } arquivos da operação { $run }?
    }
cli-undo-stays-next = A operação { $run } continua sendo a próxima a ser desfeita. Para uma anterior, informe o número dela.
cli-none-protected = Nenhuma pasta está protegida. Para proteger uma: twinfold protect add DIR
cli-protected = { $folder } está protegida.
cli-protected-instead = { $folder } está protegida no lugar dela.
cli-released = { $folder } não está mais protegida.
cli-recorded = { $name }: { $facts }. Dados lidos: { $size }.
cli-imported = { $name }: { $facts }.
cli-nothing-that-old = Não há nada tão antigo no cofre.
cli-archives =
    { $count ->
        [0] { $count } compactados já extraídos.
        [one] { $count } compactado já extraído.
       *[other] { $count } compactados já extraídos.
    }
cli-look-alikes =
    { $groups ->
        [0] { $groups } grupos de fotos parecidas entre { $photos }; foi preciso decodificar { $decoded }.
        [one] { $groups } grupo de fotos parecidas entre { $photos }; foi preciso decodificar { $decoded }.
       *[other] { $groups } grupos de fotos parecidas entre { $photos }; foi preciso decodificar { $decoded }.
    }
cli-different-photos =
    { $count ->
        [0] { $count } fotos diferentes
        [one] { $count } foto diferente
       *[other] { $count } fotos diferentes
    }

help-exit-status = Código de saída: 0 concluído; 1 concluído, mas com arquivos ilegíveis ou ignorados; 2 não foi possível executar.
help-about = Encontra arquivos duplicados e recupera o espaço; tudo pode ser desfeito
help-strictness-strict = Só versões que mostram a mesma coisa
help-strictness-normal = Também edições leves e outras fotos da cena
help-strictness-loose = Também edições maiores
help-sources-paths = Pastas ou arquivos
help-sources-files0-from = Lê também de um arquivo caminhos separados por NUL, como os de `find -print0`; `-` é a entrada padrão
help-filters-exclude = Ignora este caminho, ou o que corresponder a um padrão como *.iso ou .js,.css; pode ser repetido
help-filters-min-size = Ignora arquivos menores; por exemplo, 10MB, 1,5 GiB ou 4k [padrão: 1]
help-filters-max-size = Ignora arquivos maiores
help-filters-one-file-system = Não entra em outros sistemas de arquivos
help-filters-everything = Entra também em pastas ocultas, dados de repositórios, pastas de dependências e pacotes
help-reading-threads = Quantos arquivos ler ao mesmo tempo, de 1 a 256
help-reading-no-index = Não usa nem atualiza o índice das análises anteriores
help-reading-disk = Trata todos os discos como deste tipo, diga o sistema o que disser
help-proving-hash = O hash que confirma um grupo
help-catalog-add = Cataloga uma unidade ou pasta; se o nome já existir, lê só o que mudou
help-catalog-refresh = Cataloga de novo, lendo só o que mudou
help-catalog-path = Onde está agora, se mudou de lugar
help-catalog-list = Lista os catálogos
help-catalog-remove = Esquece um catálogo; a unidade dele não é alterada
help-catalog-export = Grava um catálogo em um único arquivo
help-catalog-filter = Grava só um filtro de Bloom dos hashes, sem nenhum nome
help-catalog-import = Importa um catálogo ou filtro exportado
help-catalog-name = Que nome dar a ele aqui
help-vault-flag-vault = Procura também neste cofre; os já usados em operações são conhecidos
help-find-wanted = Um arquivo, ou um hash ou o começo dele
help-cat-digest = Um hash ou o começo dele
help-format-sum = No formato lido por `sha256sum -c` e similares
help-hash-hash = As somas de verificação a calcular, todas em uma só leitura
help-action-delete = Exclui permanentemente; ao desfazer, o arquivo é recriado a partir da cópia mantida
help-action-hardlink = Substitui por um link físico; editar um altera todos
help-action-reflink = Compartilha os blocos da cópia mantida, se o volume permitir; as edições são independentes
help-action-symlink = Substitui por um link simbólico
help-action-move = Move para a pasta indicada em --to, mantendo a estrutura
help-clean-report = Age sobre o JSON de uma análise anterior; `-` é a entrada padrão
help-clean-action = O que fazer com as cópias extras
help-clean-to = Onde `--action move` as coloca
help-clean-absolute = Cria links simbólicos absolutos em vez de relativos
help-clean-remove-empty-folders = Remove também as pastas que ficarem vazias
help-clean-leftovers = Só o que a janela remove com um clique: deixa as cópias arquivadas duas vezes
help-clean-keep = Qual cópia fica, em ordem: folder:DIR, pattern:GLOB, original, oldest, newest, shortest
help-clean-matching = Com várias pastas, quais arquivos contam como cópias uns dos outros
help-consent-protect = Nunca altera nada nesta pasta; pode ser repetido
help-consent-overrule = Define o que são as cópias de uma pasta, de agora em diante: leftover:DIR, filed:DIR, needed:DIR ou auto:DIR
help-consent-every-copy = Remove também cópias de programas, sites, caixas de e-mail e pastas sincronizadas, o que pode danificá-los
help-consent-vault = Antes, guarda uma cópia de cada conteúdo neste cofre: uma pasta existente, http(s)://host:port ou s3://bucket/prefix
help-consent-yes = Prossegue sem perguntar
help-missing-within = Onde procurar cópias; pode ser repetido
help-missing-catalog = Um catálogo ou filtro onde procurar; pode ser repetido
help-retire-save-to = Para onde vão os arquivos que só existem na pasta, mantendo a estrutura
help-retire-action = Como os outros arquivos são removidos
help-history-run = Lista os arquivos desta operação
help-undo-run = O número dela em `twinfold history`; por padrão, a última que não foi desfeita
help-undo-files = Restaura só este arquivo, ou o que havia nesta pasta; pode ser repetido
help-paths = Abre a janela e analisa estas pastas
help-verbose = Informa o que está acontecendo na saída de erro padrão e guarda no log
help-scan = Lista os grupos de arquivos idênticos
help-clean = Escolhe a cópia a manter em cada grupo e age sobre as outras
help-history = Lista as operações anteriores, ou os arquivos de uma delas
help-undo = Desfaz uma operação
help-folders = Lista as pastas cujo conteúdo existe em outro lugar, da maior para a menor
help-missing = Lista os arquivos de uma pasta que não têm cópia em outro lugar
help-retire = Salva o que só existe em uma pasta e depois remove a pasta
help-protect = Protege pastas para que nunca sejam alteradas
help-hash = Lista as somas de verificação de cada arquivo
help-catalog = Cataloga unidades, para consultá-las quando estiverem desconectadas
help-find = Lista todos os locais conhecidos de um conteúdo
help-cat = Escreve um conteúdo, verificado, a partir de qualquer cópia acessível
help-vault = Gerencia um cofre
help-similar = Lista versões de uma mesma foto, música ou vídeo, ou remove as inferiores
help-archives = Lista os arquivos compactados que já foram extraídos
help-completions = Mostra o script de autocompletar de um shell
help-manual = Grava as páginas de manual em uma pasta
help-destination-output = Grava o resultado neste arquivo
help-protect-list = Lista as pastas protegidas e diz quais estão desconectadas ou não foram encontradas
help-protect-add = Nunca altera nada nestas pastas, nem aqui nem na janela
help-protect-moved = Informa onde está agora uma pasta protegida que não foi encontrada
help-protect-remove = Deixa de proteger uma pasta
help-format-fdupes = Só os caminhos, com uma linha vazia após cada grupo
help-scan-details = Diz também o que cada etapa eliminou da comparação
help-similar-strictness = Quanto duas versões precisam se parecer
help-target-dir = O cofre: uma pasta, http(s)://host:port ou s3://bucket/prefix
help-vault-list = Lista os conteúdos, dos mais antigos aos mais novos
help-vault-verify = Lê todos os conteúdos e lista os que estão danificados ou faltando
help-vault-prune = Descarta conteúdos antigos, após dizer quais operações perdem a proteção
help-vault-older-than = Por exemplo, 30d, 8 semanas ou 1 ano; um número sozinho indica dias
