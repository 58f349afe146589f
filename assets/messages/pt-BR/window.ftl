window-cannot-open = não foi possível abrir a janela: { $cause }. `twinfold scan FOLDER` não precisa dela
window-menu = Menu
window-name = Twinfold
window-progress = Progresso
window-choice = { $name }: { $choice }
tab-start = Início
tab-overview = Resumo
tab-files = Arquivos
tab-near = Parecidas
tab-drives = Unidades
tab-history = Histórico
theme-system = Tema: o do sistema
theme-light = Tema: claro
theme-dark = Tema: escuro
banner-dismiss = Fechar aviso
banner-undo = Desfazer
banner-details = O que deu errado
button-show-which = Ver quais
button-stop = Parar
button-cancel = Cancelar
button-close = Fechar
button-untick-all = Desmarcar tudo
button-remove-copies =
    { $count ->
        [0] Remover { $count } cópias…
        [one] Remover { $count } cópia…
       *[other] Remover { $count } cópias…
    }
button-open = Abrir
button-show-in-folder = Mostrar na pasta
button-copy-path = Copiar caminho
list-other-folders =
    { $count ->
        [one] mais { $count } pasta
       *[other] mais { $count } pastas
    }
list-folder-holds =
    { $count ->
        [0] { $count } arquivos, { $size }
        [one] { $count } arquivo, { $size }
       *[other] { $count } arquivos, { $size }
    }
picture-dimensions = { $width } × { $height }

hold-lost = Onde está a pasta protegida { $folder }?
hold-lost-detail = Ela pode ter sido movida, substituída ou excluída. Nada na unidade dela será alterado até você responder.
hold-lost-others =
    { $count ->
        [one] Mais { $count } pasta também não foi encontrada.
       *[other] Mais { $count } pastas também não foram encontradas.
    }
hold-lost-field = Onde ela está agora
hold-lost-protect = Protegê-la lá
hold-lost-find = Localizar…
hold-lost-release = Deixar de proteger
hold-settings-set-aside = Nenhum arquivo será alterado até você conferir suas configurações antigas
hold-settings-unreadable = Nenhum arquivo será alterado até que as configurações possam ser lidas
hold-settings-trouble = { $file } { $trouble }.
hold-settings-remedy = { $remedy } Você ainda pode analisar e ver os resultados.
hold-settings-retry = Tentar de novo
hold-settings-show = Mostrar o arquivo

start-title = Encontre cópias. Recupere espaço.
start-promise = A análise não altera nada. Você decide o que remover, e pode restaurar depois.
start-reopening = Abrindo a sua última revisão…
start-folder-hint = Digite ou solte uma pasta, como ~/Imagens
start-drop-here = Solte aqui
start-folder-field = Caminho da pasta
start-add = Adicionar
start-scan-chosen =
    { $count ->
        [0] Analisar { $count } pastas
        [one] Analisar { $count } pasta
       *[other] Analisar { $count } pastas
    }
start-folder-lost = { $folder } (não encontrada)
start-folder-away = { $folder } (unidade desconectada)
start-folder-always = { $folder } (em todas as análises)
start-take-off = Tirar { $folder } da lista
start-protected = Protegida
start-protect = Proteger { $folder }
start-protect-hint = Nada nela é removido ou alterado, nunca
start-recent = Análises recentes
start-home-folder = Pasta pessoal
start-scan-again = Analisar { $folders } de novo
options-title = Opções
options-size = Tamanho
options-skip = Ignorar
options-reach = Alcance
options-digest = Confirmar com
options-index = Índice
options-smallest = Tamanho mínimo
options-smallest-hint = 1 byte
options-size-to = a
options-largest = Tamanho máximo
options-largest-hint = sem limite
options-patterns-hint = Um padrão por linha, como *.iso ou ~/Trabalho
options-patterns = Padrões a ignorar
options-everything = Pastas ocultas, dependências e pacotes
options-one-drive = Só uma unidade
options-remember = Lembrar arquivos, para analisar mais rápido
options-clear-index = Limpar índice ({ $size })
options-clear-index-name = Limpar índice
options-match-anywhere = Comparar tudo
options-match-across = Só entre estas pastas
options-match-within = Só dentro de cada uma

scanning-paused = Em pausa. Nada está sendo alterado.
scanning-stage = { $stage }. Nada está sendo alterado.
scanning-stop = Parar e ver resultados
scanning-resume = Retomar
scanning-pause = Pausar
changing-starting = Iniciando
changing-promise = O que foi feito até agora pode ser desfeito.

overview-looked-at =
    { $count ->
        [0] O Twinfold examinou { $count } arquivos.
        [one] O Twinfold examinou { $count } arquivo.
       *[other] O Twinfold examinou { $count } arquivos.
    }
overview-adding-up-detail = As cópias encontradas até agora estão em “Arquivos”.
overview-adding-up = Somando as pastas
overview-no-leftovers = Não há sobras.
overview-headline = Você pode recuperar { $size }.
overview-remove-leftovers = Remover todas as sobras…
overview-see-files = Ver os arquivos
overview-leftovers-among =
    { $count ->
        [one] { $count } sobra entre { $files } arquivos ocupa { $size }.
       *[other] { $count } sobras entre { $files } arquivos ocupam { $size }.
    }
overview-kind = { $kind } { $size }
overview-unchecked-archives =
    { $count ->
        [one] Não foi possível verificar { $count } compactado
       *[other] Não foi possível verificar { $count } compactados
    }
overview-unchecked-title = Compactados que ficaram intocados
empty-looking = Procurando cópias
empty-looking-detail = Elas aparecem aqui assim que são confirmadas, as maiores primeiro.
empty-unreadable =
    { $count ->
        [one] Não foi possível ler { $count } item.
       *[other] Não foi possível ler { $count } itens.
    }
empty-none-left = Não restam cópias
empty-none-found = Nenhuma cópia encontrada
section-leftovers = Sobras
section-leftovers-meaning = Cópias que ninguém arquivou de propósito.
section-your-call = Você decide
section-your-call-meaning = Backups antigos, e cópias que podem estar lá por algum motivo.
section-near = Cópias parecidas
section-near-meaning = Não são idênticas, mas talvez você não precise das duas.
section-left-alone = Intocadas
section-left-alone-meaning = Estas cópias são necessárias onde estão.
section-overrules = O que você disse
section-overrules-meaning = Vale para todas as análises e na linha de comando.
section-show-fewer = Mostrar menos
card-button-name = { $label } ({ $about })
card-treat-as = Tratar como…
card-two-names = { $first } e { $second }
card-many-names = { $first }, { $second } e mais { $count }
card-review-folder = Revisar pasta
card-numbered =
    { $count ->
        [one] { $folder }: { $count } cópia numerada.
       *[other] { $folder }: { $count } cópias numeradas.
    }
card-copy-names =
    { $count ->
        [one] { $folder }: { $count } arquivo com nome de cópia.
       *[other] { $folder }: { $count } arquivos com nome de cópia.
    }
card-left-lying =
    { $count ->
        [one] { $folder }: { $count } cópia esquecida.
       *[other] { $folder }: { $count } cópias esquecidas.
    }
card-in-backup =
    { $count ->
        [one] { $folder }: { $count } cópia em um backup.
       *[other] { $folder }: { $count } cópias em um backup.
    }
card-unsorted =
    { $count ->
        [one] { $folder }: { $count } cópia sem organizar.
       *[other] { $folder }: { $count } cópias sem organizar.
    }
card-folder-copy = { $folder }: uma cópia da pasta { $original }.
card-said-leftovers =
    { $count ->
        [one] { $folder }: { $count } sobra, como você disse.
       *[other] { $folder }: { $count } sobras, como você disse.
    }
card-set-aside =
    { $count ->
        [one] { $count } cópia que uma operação anterior separou.
       *[other] { $count } cópias que uma operação anterior separou.
    }
card-elsewhere =
    { $count ->
        [one] { $count } cópia em outras pastas.
       *[other] { $count } cópias em outras pastas.
    }
card-backup-verdict = { $folder }: { $verdict }
card-backup-share = { $folder }: { $percent }% do conteúdo, por tamanho, existe em outro lugar.
card-backup-advice = Salve o que só existe lá e remova o resto
card-whole-copy = { $copy } tem os mesmos arquivos que { $original }.
card-whole-copy-advice = É { $thing }, então ou sai tudo ou fica tudo
card-second-names =
    { $count ->
        [one] { $folder } contém { $count } arquivo com um segundo nome.
       *[other] { $folder } contém { $count } arquivos com um segundo nome.
    }
card-pair =
    { $count ->
        [one] { $first } e { $second } têm { $count } arquivo em comum.
       *[other] { $first } e { $second } têm { $count } arquivos em comum.
    }
card-remove-from = Remover de { $folder }…
card-unpacked-at-home = { $archive } já está extraído na sua pasta pessoal.
card-unpacked = { $archive } já está extraído em { $folder }.
card-unpacked-scattered = { $archive } já está extraído.
card-unpacked-detail =
    { $count ->
        [one] { $archive } contém { $count } arquivo, que está lá
       *[other] { $archive } contém { $count } arquivos, e todos estão lá
    }
card-trash-archive = Compactado para a lixeira…
card-needed-amount =
    { $count ->
        [one] { $count } cópia, { $size }
       *[other] { $count } cópias, { $size }
    }
card-share-space = Compartilhar o espaço…
card-synced = { $folder } é uma pasta sincronizada: o que é removido aqui some para todos.
card-thing = { $folder } é { $thing }.
card-protected = { $folder } está protegida.
card-said-needed = { $folder } é necessária, como você disse.
card-file-stays = { $folder }: { $file } fica ({ $reason }).
card-treated-as-leftovers = { $folder }: as cópias são tratadas como sobras.
card-treated-as-filed = { $folder }: as cópias são tratadas como arquivadas de propósito.
card-treated-as-needed = { $folder }: as cópias são tratadas como necessárias.
card-back-to-automatic = Voltar ao automático

table-mark-leftovers = Marcar as sobras
table-redo = Refazer marcações
table-mark-filed = E as arquivadas duas vezes
table-mark-filed-hint = Marca as sobras e as cópias arquivadas em dois lugares. As cópias necessárias ficam.
table-undo = Desfazer marcações
table-more = Mais
table-keep-rules = Regras do que manter…
table-export = Exportar o que é exibido…
table-collapse-all = Recolher todos os grupos
table-expand-all = Expandir todos os grupos
table-summary =
    { $count ->
        [0] { $count } grupos, { $spare } a recuperar
        [one] { $count } grupo, { $spare } a recuperar
       *[other] { $count } grupos, { $spare } a recuperar
    }
table-summary-ticked =
    { $count ->
        [0] { $count } cópias marcadas, { $size } de { $spare }
        [one] { $count } cópia marcada, { $size } de { $spare }
       *[other] { $count } cópias marcadas, { $size } de { $spare }
    }
table-left-out = Ignorados: { $skipped }; ilegíveis: { $unreadable }
table-remove = Remover cópias…
table-nothing-passes = Nenhum grupo passa pelo filtro
table-name = Cópias
column-size = Tamanho
column-modified = Modificado
column-name = Nome
column-sort-by-name = Ordenar por nome
column-folder = Pasta
column-sort-by-folder = Ordenar por pasta
column-sort-by-size = Ordenar por tamanho
column-sort-by-modified = Ordenar por data de modificação
row-skipped = Ignorada: { $reason }
row-tick = Marcar { $path }
row-leftover = Sobra: { $evidence }
row-filed-twice = Arquivada duas vezes
row-filed-twice-because = Arquivada duas vezes: { $evidence }
row-protected = Protegida
row-chosen = Manter: escolha sua
row-needed = Necessária: { $evidence }
row-expand = Expandir { $name }
row-collapse = Recolher { $name }
row-nothing-spare = nada a recuperar
row-spare = { $size } a recuperar
row-ticked =
    { $count ->
        [one] { $count } marcada
       *[other] { $count } marcadas
    }
row-kept = Manter: { $reason }
row-hard-link = Link físico
row-locked = Não pode ser marcada: { $reason }
row-last-copy = A última cópia sempre fica
filter-title = Filtros
filter-search = Pesquisar nomes e pastas
filter-showing =
    { $count ->
        [0] Mostrando { $shown } de { $count } grupos.
        [one] Mostrando { $shown } de { $count } grupo.
       *[other] Mostrando { $shown } de { $count } grupos.
    }
filter-clear = Limpar filtro
filter-kind = Tipo
filter-size = Tamanho
filter-date = Data
filter-folder = Pasta
filter-ticks = Marcações
filter-any-kind = Qualquer tipo
filter-any-size = Qualquer tamanho
filter-least-size = { $size } ou mais
filter-any-date = Qualquer data
filter-last-month = Últimos 30 dias
filter-last-year = Último ano
filter-over-a-year = Há mais de um ano
filter-over-five-years = Há mais de 5 anos
filter-any-folder = Qualquer pasta
filter-any-ticks = Marcadas ou não
filter-with-ticks = Com marcações
filter-without-ticks = Sem marcações
preview-close = Fechar a prévia
preview-verdict = Esta cópia
preview-path = Caminho
preview-picture = Imagem
preview-failed = Sem prévia: { $reason }
preview-none = Sem prévia

menu-show-intentional =
    { $count ->
        [0] Mostrar de novo { $count } grupos intencionais
        [one] Mostrar de novo { $count } grupo intencional
       *[other] Mostrar de novo { $count } grupos intencionais
    }
menu-mark-elsewhere = Manter tudo daqui e marcar as cópias de outros lugares
menu-mark-here = Marcar tudo daqui que tenha cópia
menu-only-folder = Mostrar só esta pasta
menu-remove-elsewhere = Manter tudo daqui e remover as cópias de outros lugares…
menu-check-folder = Posso excluir esta pasta?
menu-release = Deixar de proteger esta pasta
menu-protect = Proteger esta pasta
menu-judge-automatically = Avaliar as cópias dela automaticamente
menu-treat-as-leftovers = Tratar as cópias dela como sobras
menu-treat-as-filed = Tratar as cópias dela como arquivadas de propósito
menu-treat-as-needed = Tratar as cópias dela como necessárias
menu-intentional = Estas cópias são intencionais
menu-keep-only = Manter esta e marcar as cópias dela
menu-tick-selected = Marcar as linhas selecionadas
menu-untick-selected = Desmarcar as linhas selecionadas
menu-folder = Pasta { $name }

confirm-near-warning = Não há cópia exata do que será removido. Depois de excluído da lixeira ou da pasta de destino, “Desfazer” não poderá recriá-lo.
confirm-near-check = Um arquivo só é movido se nem ele nem o que fica no lugar dele tiverem sido alterados.
confirm-share =
    { $count ->
        [one] Compartilhar o espaço de { $count } cópia ({ $size })?
       *[other] Compartilhar o espaço de { $count } cópias ({ $size })?
    }
confirm-share-detail = Cada arquivo fica onde está e funciona como antes.
confirm-copies-check = Antes, cada uma é comparada de novo com a cópia mantida.
confirm-copies-delete =
    { $count ->
        [0] Excluir { $count } cópias ({ $size }) permanentemente?
        [one] Excluir { $count } cópia ({ $size }) permanentemente?
       *[other] Excluir { $count } cópias ({ $size }) permanentemente?
    }
confirm-copies-clone =
    { $count ->
        [0] Substituir { $count } cópias ({ $size }) por clones?
        [one] Substituir { $count } cópia ({ $size }) por um clone?
       *[other] Substituir { $count } cópias ({ $size }) por clones?
    }
confirm-copies-hard-link =
    { $count ->
        [0] Substituir { $count } cópias ({ $size }) por links físicos?
        [one] Substituir { $count } cópia ({ $size }) por um link físico?
       *[other] Substituir { $count } cópias ({ $size }) por links físicos?
    }
confirm-copies-symlink =
    { $count ->
        [0] Substituir { $count } cópias ({ $size }) por links simbólicos?
        [one] Substituir { $count } cópia ({ $size }) por um link simbólico?
       *[other] Substituir { $count } cópias ({ $size }) por links simbólicos?
    }
confirm-copies-move =
    { $count ->
        [0] Mover { $count } cópias ({ $size }) para outra pasta?
        [one] Mover { $count } cópia ({ $size }) para outra pasta?
       *[other] Mover { $count } cópias ({ $size }) para outra pasta?
    }
confirm-copies-trash =
    { $count ->
        [0] Mover { $count } cópias ({ $size }) para a lixeira?
        [one] Mover { $count } cópia ({ $size }) para a lixeira?
       *[other] Mover { $count } cópias ({ $size }) para a lixeira?
    }
confirm-photos-move =
    { $count ->
        [one] Mover { $count } foto ({ $size }) para outra pasta?
       *[other] Mover { $count } fotos ({ $size }) para outra pasta?
    }
confirm-photos-trash =
    { $count ->
        [one] Mover { $count } foto ({ $size }) para a lixeira?
       *[other] Mover { $count } fotos ({ $size }) para a lixeira?
    }
confirm-archives-move =
    { $count ->
        [one] Mover { $count } arquivo compactado ({ $size }) para outra pasta?
       *[other] Mover { $count } arquivos compactados ({ $size }) para outra pasta?
    }
confirm-archives-trash =
    { $count ->
        [one] Mover { $count } arquivo compactado ({ $size }) para a lixeira?
       *[other] Mover { $count } arquivos compactados ({ $size }) para a lixeira?
    }
confirm-retire = Remover { $folder }?
confirm-save-and-retire =
    { $count ->
        [one] Salvar { $count } arquivo e remover { $folder }?
       *[other] Salvar { $count } arquivos e remover { $folder }?
    }
confirm-save-detail = O que só existe lá é movido para esta pasta, mantendo a estrutura:
confirm-save-field = Pasta onde salvá-los
confirm-retire-check =
    { $count ->
        [one] Antes, { $count } cópia restante ({ $size }) é comparada de novo com a cópia mantida.
       *[other] Antes, cada uma das outras { $count } cópias ({ $size }) é comparada de novo com a cópia mantida.
    }
confirm-choose-trash = Mover para a lixeira
confirm-trash-meaning = Ficam lá até você esvaziá-la.
confirm-choose-delete = Excluir permanentemente
confirm-delete-meaning = Libera o espaço agora. Desfazer exige a cópia mantida.
confirm-choose-clone = Substituir por clones
confirm-clone-meaning = Melhor que links: editar um não afeta os outros.
confirm-choose-hard-link = Substituir por links físicos
confirm-hard-link-meaning = Todos os nomes ficam. Editar um altera todos.
confirm-choose-symlink = Substituir por links simbólicos
confirm-symlink-meaning = Param de funcionar se a cópia mantida for movida.
confirm-choose-move = Mover para uma pasta
confirm-move-meaning = Cada arquivo mantém seu caminho dentro dessa pasta.
confirm-move-field = Pasta para onde movê-los
confirm-absolute-links = Usar caminhos absolutos nos links
confirm-remove-emptied = Remover também as pastas que ficarem vazias
confirm-use-vault = Antes, guardar uma cópia de cada no cofre
confirm-choose-target = Escolher…
confirm-needed =
    { $count ->
        [one] { $count } cópia marcada é necessária: { $name } ({ $reason }). O que depende dela pode parar de funcionar.
       *[other] { $count } cópias marcadas são necessárias, como { $name } ({ $reason }). O que depende delas pode parar de funcionar.
    }
confirm-needed-title = Estas são necessárias onde estão
confirm-hidden =
    { $count ->
        [one] Isso inclui { $count } cópia marcada que o filtro oculta.
       *[other] Isso inclui { $count } cópias marcadas que o filtro oculta.
    }
confirm-skipped =
    { $count ->
        [one] { $count } será ignorado: { $reason }.
       *[other] { $count } serão ignorados: { $reason }.
    }
confirm-skipped-variously =
    { $count ->
        [one] { $count } será ignorado: { $reason }, e outros motivos.
       *[other] { $count } serão ignorados: { $reason }, e outros motivos.
    }
confirm-skipped-title = Estes serão ignorados
confirm-run-delete = Excluir
confirm-run-retire = Remover pasta
confirm-run-trash = Mover para a lixeira
confirm-run-move = Mover
confirm-run-replace = Substituir

check-title = Posso excluir uma pasta?
check-explanation = O Twinfold verifica se cada arquivo dela, inclusive os ocultos, existe em outro lugar, com qualquer nome.
check-field = Pasta a verificar
check-hint = Digite ou solte uma pasta, como ~/Notebook antigo
check-start = Verificar
check-choose = Escolher pasta…
check-running = Verificando tudo em { $folder }
check-progress = Nada está sendo alterado. { $stage }: { $progress }
check-remove = Remover pasta…
check-save-and-remove =
    { $count ->
        [one] Salvar { $count } arquivo e remover pasta…
       *[other] Salvar { $count } arquivos e remover pasta…
    }
check-leave = Deixar como está
check-home-folder = a sua pasta pessoal
check-scope =
    { $count ->
        [0] { $folder } contém { $count } arquivos ({ $size }), contando os ocultos e os vazios. Ela foi comparada com { $others }.
        [one] { $folder } contém { $count } arquivo ({ $size }), contando os ocultos e os vazios. Ela foi comparada com { $others }.
       *[other] { $folder } contém { $count } arquivos ({ $size }), contando os ocultos e os vazios. Ela foi comparada com { $others }.
    }
check-places = Onde estão os arquivos dela
check-places-of-rest = Onde estão os demais
check-as-plain-files = Nada depende dela: verificar como arquivos comuns
check-saved-with-others = tem cópia, mas acompanha outros que não têm
check-open-file = Abrir { $name }

compare-title = Lado a lado
compare-zoom-out = Reduzir
compare-zoom-in = Ampliar
compare-fit = Ajustar
compare-zoom = Zoom { $percent }%
compare-help = Role para dar zoom; arraste ou use as setas para mover.
compare-loading = Carregando…

drives-choose = Escolher: { $field }
drives-explanation = Catalogue uma unidade uma vez e consulte-a mesmo desconectada.
drives-all-catalogues = Com todos os catálogos
drives-backup = Backup
drives-checksums-title = Somas de verificação
drives-checksums-explanation = Grava na sua pasta pessoal uma lista para o sha256sum -c e similares.
drives-checksums-field = Pasta a listar
drives-checksums-hint = Uma pasta ou um arquivo
drives-checksums-write = Gravar
drives-checksum = Soma de verificação
drives-record-field = Unidade a catalogar
drives-record-hint = Uma unidade ou pasta
drives-record = Catalogar
drives-import-field = Catálogo a importar
drives-import-hint = Um catálogo ou filtro exportado
drives-import = Importar
drives-more = Mais opções de { $name }
drives-refresh = Atualizar
drives-refresh-named = Atualizar { $name }
drives-export = Exportar para a pasta pessoal
drives-export-filter = Exportar como filtro, sem nomes
drives-forget = Esquecer este catálogo…
drives-forget-yes = Esquecer
drives-forget-no = Manter
answer-prune = Descartar
answer-filter = { $filter }: { $answer }
answer-not-checked = Não verificado: { $reason }
answer-nothing-to-prune = Não há nada tão antigo no cofre.
answer-prune-question =
    { $count ->
        [one] Descartar { $count } conteúdo ({ $size }) permanentemente?
       *[other] Descartar { $count } conteúdos ({ $size }) permanentemente?
    }

history-empty-detail = Cada operação aparecerá aqui e poderá ser desfeita.
history-empty = Nada foi alterado ainda
history-promise = Restaurar nunca sobrescreve um arquivo.
history-put-back = Restaurar
history-put-back-run = Restaurar os arquivos da operação { $run }
history-files = Arquivos
history-files-of-run = Arquivos da operação { $run }
history-count-skipped =
    { $count ->
        [one] { $count } ignorado
       *[other] { $count } ignorados
    }
history-count-put-back =
    { $count ->
        [one] { $count } restaurado
       *[other] { $count } restaurados
    }
history-put-back-file = Restaurar { $path }
history-back-in-place = Restaurado
history-not-put-back = Não restaurado: { $reason }

details-title = Detalhes da análise
details-skipped = Ignorados (uma pasta conta como um)
details-unreadable = Não puderam ser lidos
rules-title = Qual cópia é mantida
rules-folder = Na pasta { $folder }
rules-pattern = Corresponde a { $pattern }
rules-original = Nome sem “cópia” nem “(1)”
rules-oldest = A mais antiga
rules-newest = A mais recente
rules-shortest = Caminho mais curto
rules-explanation = Decide a primeira regra que diferenciar as cópias. Elas valem na próxima vez que você marcar cópias.
rules-built-in-alone = Sem regras suas, fica de preferência o que não está em backups, Downloads ou pastas temporárias nem tem nome de cópia, e as pastas são mantidas inteiras.
rules-built-in-after = Depois dessas, fica de preferência o que não está em backups, Downloads ou pastas temporárias nem tem nome de cópia, e as pastas são mantidas inteiras.
rules-add = Adicionar uma regra
rules-numbered = { $number }. { $rule }
rules-remove = Remover regra: { $rule }
rules-move-down = Descer: { $rule }
rules-move-up = Subir: { $rule }
rules-add-folder = Nesta pasta
rules-add-pattern = Com este padrão
rules-field = Pasta ou padrão
rules-hint = ~/Imagens, ou um padrão como *.flac
log-show = Mostrar o log
log-title = As últimas linhas do log
log-empty = Ainda não há nada no log.
log-privacy = O log contém os nomes dos seus arquivos e pastas. Leia-o antes de compartilhar.
log-copy = Copiar
export-title = Exportar o que é exibido
export-explanation = O CSV abre em uma planilha e indica quais cópias estão marcadas e quais são mantidas. O JSON é para scripts e para a linha de comando.
export-csv = Salvar como CSV
export-json = Salvar como JSON
export-field = Arquivo de destino
keys-title = Atalhos de teclado
keys-choose = Escolher pastas
keys-scan = Analisar de novo, ou analisar a pasta pessoal
keys-stop = Parar a análise
keys-search = Pesquisar
keys-untick = Desmarcar tudo
keys-remove = Remover o que está marcado…
keys-undo = Desfazer marcações ou, se não houver, a operação do aviso
keys-this-sheet = Esta lista
keys-basic = Tab, Enter, Esc
keys-basic-meaning = Próximo controle, acioná-lo, fechar um diálogo
keys-arrows-meaning = Ir para o controle mais próximo
keys-scroll = Page Up, Page Down, Home, End
keys-scroll-meaning = Rolar
keys-screens = { $first } a { $last }
keys-screens-meaning = Ir para uma tela
keys-zoom = { $plus } e -
keys-zoom-meaning = Ampliar e reduzir
keys-anywhere = Em qualquer lugar
keys-move = ↑ ↓, Page Up, Page Down, Home, End
keys-move-meaning = Navegar; com Shift, selecionar
keys-tick = Marcar ou desmarcar
keys-collapse = Recolher ou expandir um grupo
keys-open = Abrir o arquivo
keys-select-all = Selecionar tudo
keys-menu = O menu da linha
keys-in-table = Na tabela

key-space = Espaço
key-enter = Enter
key-tab = Tab
key-delete = Delete
key-period = Ponto
key-plus = Mais
key-ctrl = Ctrl
key-shift = Shift
