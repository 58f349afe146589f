group-heading =
    { $count ->
        [one] { $count } cópia de { $size }, { $space } a recuperar
       *[other] { $count } cópias de { $size }, { $space } a recuperar
    }
group-hard-link = link físico para o anterior
scan-skipped-kinds = Ignorados: { $kinds }.
details-amount =
    { $count ->
        [0] { $count } arquivos, { $size }
        [one] { $count } arquivo, { $size }
       *[other] { $count } arquivos, { $size }
    }
details-listed = Listados
details-by-size = Diferentes no tamanho
details-by-sample = Diferentes em uma amostra
details-by-content = Diferentes no conteúdo completo
details-proven = Idênticos confirmados
details-read = Lido do disco
details-read-in = { $size } em { $seconds } s
details-chance = Chance de alguma correspondência falsa
details-chance-below = menor que { $bound } ({ $algorithm }, 256 bits)
details-chance-none = nenhuma
progress-so-far =
    { $count ->
        [0] { $count } arquivos, { $size }
        [one] { $count } arquivo, { $size }
       *[other] { $count } arquivos, { $size }
    }
progress-of-total =
    { $count ->
        [0] { $done } de { $count } arquivos, { $size } a { $speed }/s
        [one] { $done } de { $count } arquivo, { $size } a { $speed }/s
       *[other] { $done } de { $count } arquivos, { $size } a { $speed }/s
    }
progress-time-left = { $progress }, tempo restante: { $time }

space-after-trash = Você libera { $size } quando esvaziar a lixeira.
space-after-move = Você libera { $size } aqui se essa pasta estiver em outra unidade.
space-you-get = Você recupera { $size }.
result-deed = { $deed }.
result-saved =
    { $count ->
        [one] { $count } arquivo salvo.
       *[other] { $count } arquivos salvos.
    }
result-got-back = Você recuperou { $size }.
result-removed-folders =
    { $count ->
        [one] { $count } pasta vazia removida.
       *[other] { $count } pastas vazias removidas.
    }
result-litter-trashed =
    { $count ->
        [one] { $count } arquivo de miniaturas e ajustes de exibição foi para a lixeira.
       *[other] { $count } arquivos de miniaturas e ajustes de exibição foram para a lixeira.
    }
result-unsaved-trashed =
    { $count ->
        [one] { $count } arquivo não salvo foi para a lixeira.
       *[other] { $count } arquivos não salvos foram para a lixeira.
    }
result-folder-gone = { $folder } foi removida.
result-folder-stays = { $folder } continua lá.
result-nothing = Nada foi alterado.
result-skipped =
    { $count ->
        [one] { $count } ignorado: { $reason }.
       *[other] { $count } ignorados: { $reason }.
    }
result-put-back =
    { $count ->
        [0] { $count } arquivos restaurados.
        [one] { $count } arquivo restaurado.
       *[other] { $count } arquivos restaurados.
    }
result-not-put-back = Não foi possível restaurar { $count }: { $reason }.
result-and-other-reasons = { $reason }, e outros motivos
run-removed-folder = Pasta { $folder } removida
run-merged-folder = Pasta { $folder } mesclada em { $into }
run-with-skipped =
    { $count ->
        [one] { $title }, { $count } ignorado
       *[other] { $title }, { $count } ignorados
    }
file-kept = cópia mantida: { $keeper }
file-goes-to = para { $destination }

file-status-planned = planejado
file-status-pending = pendente
file-status-done = concluído
file-status-skipped = ignorado
file-status-undone = desfeito
run-status-done = concluída
run-status-partly-undone = desfeita em parte
run-status-undone = desfeita
run-status-nothing = nada alterado
filter-probably = provavelmente está lá
filter-certainly-not = com certeza não está lá

overlap-all = todo o conteúdo existe em outro lugar.
overlap-all-scanned = tudo o que foi analisado existe em outro lugar.
overlap-part =
    { $count ->
        [one] { $percent }% do conteúdo, por tamanho, existe em outro lugar. { $count } arquivo só existe aqui.
       *[other] { $percent }% do conteúdo, por tamanho, existe em outro lugar. { $count } arquivos só existem aqui.
    }
overlap-identical-to = idêntica a { $folder }
overlap-files-in =
    { $count ->
        [one] { $count } arquivo em { $folder }
       *[other] { $count } arquivos em { $folder }
    }
removal-unsafe = Não é seguro remover: { $folder } { $reason }.
removal-unsafe-and-unique =
    { $count ->
        [one] Não é seguro remover: { $folder } { $reason }. { $count } arquivo só existe lá.
       *[other] Não é seguro remover: { $folder } { $reason }. { $count } arquivos só existem lá.
    }
removal-unsure =
    { $count ->
        [one] Sem certeza: não foi possível verificar { $count } item em { $folder }.
       *[other] Sem certeza: não foi possível verificar { $count } itens em { $folder }.
    }
removal-not-yet =
    { $count ->
        [one] Ainda não: { $count } arquivo só existe em { $folder }.
       *[other] Ainda não: { $count } arquivos só existem em { $folder }.
    }
removal-not-yet-whole = Ainda não: { $folder } contém um programa, projeto ou conjunto de arquivos que só existe inteiro lá.
removal-safe = É seguro remover: tudo o que há em { $folder } existe em outro lugar.
removal-safe-litter = É seguro remover: { $folder } só contém miniaturas e ajustes de exibição.
removal-safe-empty = É seguro remover: { $folder } não contém arquivos.
removal-breaks-links =
    { $count ->
        [one] { $count } link simbólico de outro lugar aponta para dentro desta pasta e vai parar de funcionar.
       *[other] { $count } links simbólicos de outro lugar apontam para dentro desta pasta e vão parar de funcionar.
    }
removal-breaks-referrer = { $referrer } faz referência a arquivos desta pasta e não vai mais encontrá-los.
removal-breaks-referrers =
    { $count ->
        [one] { $referrer } e mais { $count } arquivo fazem referência a arquivos desta pasta e não vão mais encontrá-los.
       *[other] { $referrer } e mais { $count } arquivos fazem referência a arquivos desta pasta e não vão mais encontrá-los.
    }
removal-litter =
    { $count ->
        [one] { $count } arquivo de miniaturas e ajustes de exibição irá para a lixeira.
       *[other] { $count } arquivos de miniaturas e ajustes de exibição irão para a lixeira.
    }
protection-renamed = protegida como { $folder }
protection-away = a unidade dela está desconectada
protection-lost = não foi encontrada, então nada na unidade dela é alterado

catalog-facts =
    { $count ->
        [0] { $count } arquivos, { $size }, catálogo de { $date }
        [one] { $count } arquivo, { $size }, catálogo de { $date }
       *[other] { $count } arquivos, { $size }, catálogo de { $date }
    }
filter-facts =
    { $count ->
        [0] um filtro de { $count } conteúdos, de { $date }
        [one] um filtro de { $count } conteúdo, de { $date }
       *[other] um filtro de { $count } conteúdos, de { $date }
    }
source-disk = neste computador
source-vault = em um cofre
source-catalog = em { $name }, na data de { $date }
lookup-by-filter = Provavelmente, segundo um filtro.
lookup-unknown = Nenhuma cópia é conhecida nos catálogos nem nas pastas analisadas.
lookup-known =
    { $count ->
        [one] Sim, consta em { $count } lugar.
       *[other] Sim, consta em { $count } lugares.
    }
vault-drop-question =
    { $count ->
        [one] Descartar { $count } conteúdo ({ $size }) permanentemente?
       *[other] Descartar { $count } conteúdos ({ $size }) permanentemente?
    }
vault-dropped =
    { $count ->
        [0] { $count } conteúdos descartados ({ $size }).
        [one] { $count } conteúdo descartado ({ $size }).
       *[other] { $count } conteúdos descartados ({ $size }).
    }
vault-check-sound =
    { $count ->
        [0] { $count } conteúdos verificados: nenhum está danificado.
        [one] { $count } conteúdo verificado: nenhum está danificado.
       *[other] { $count } conteúdos verificados: nenhum está danificado.
    }
vault-check-damaged =
    { $count ->
        [one] { $count } conteúdo verificado. Danificados ou faltando: { $damaged }.
       *[other] { $count } conteúdos verificados. Danificados ou faltando: { $damaged }.
    }
pruning-run-loses =
    { $count ->
        [one] A operação { $run } ({ $title }, { $date }) perde a proteção do cofre para { $count } arquivo.
       *[other] A operação { $run } ({ $title }, { $date }) perde a proteção do cofre para { $count } arquivos.
    }
pruning-last-copies =
    { $count ->
        [one] A cópia mantida de { $count } conteúdo sumiu ou mudou, então a do cofre pode ser a última.
       *[other] As cópias mantidas de { $count } conteúdos sumiram ou mudaram, então as do cofre podem ser as últimas.
    }

similar-unsupported = Não comparados, pois os formatos não podem ser lidos: { $formats }.
similar-best = a melhor: { $reason }
merit-resolution = maior resolução
merit-compression = menos comprimida
merit-undamaged = não está danificada
merit-camera = o arquivo da câmera
merit-source = as outras vieram dela
merit-metadata = mais metadados
merit-oldest = a mais antiga
merit-place = no lugar mais natural
archive-unpacked-in = { $archive } já está extraído em { $folder }

left-alone-heading =
    { $count ->
        [one] Intocada: { $count } cópia ({ $size })
       *[other] Intocadas: { $count } cópias ({ $size })
    }
left-alone-reason =
    { $count ->
        [one] { $count } cópia ({ $size }): { $why }
       *[other] { $count } cópias ({ $size }): { $why }
    }
left-alone-more = e outras, que --format json lista

why-copy-name = com nome de cópia, ao lado do original
why-passing = esquecida em { $folder }
why-backup = no backup { $folder }
why-dump = sem organizar, em { $folder }
why-folder-copy = { $folder } é uma cópia da pasta { $original }
why-moved = uma operação anterior a moveu para cá como cópia extra
why-said-leftovers = você disse que { $folder } contém sobras
why-filed-twice = arquivada em dois lugares
why-second-drive = a cópia mantida está em outra unidade
why-conflict = uma cópia de conflito em uma pasta sincronizada
why-said-filed = você disse que { $folder } contém cópias arquivadas

needed-protected = protegida
needed-chosen = você escolheu mantê-la
needed-part-of = parte de { $thing }: { $folder }
needed-named-by = { $referrer } faz referência a ela
needed-names-others = faz referência aos arquivos ao lado dela
needed-in-place = só funciona onde está
needed-link-target = um link aponta para ela
needed-companions = tem arquivos associados
needed-cover = a capa de um álbum que fica
needed-no-lasting-copy = as outras cópias podem não durar
needed-said-needed = você disse que { $folder } é necessária

thing-program = um programa
thing-site = um site ou uma página salva
thing-project = um projeto
thing-repository = um repositório
thing-mailbox = uma caixa de e-mail
thing-backup-store = um armazenamento de programa de backup
thing-disc = um disco
thing-package = um pacote de documento
thing-bundle = um pacote ou uma biblioteca
thing-system = uma pasta do sistema
thing-program-data = uma pasta de dados de programa
thing-cache = um cache
thing-trash = uma lixeira de programa
thing-snapshot = um instantâneo
thing-synced = uma pasta sincronizada

kept-chosen = escolha sua
kept-lasting = em um lugar duradouro
kept-protected = protegida
kept-not-backup = não está em um backup
kept-not-passing = arquivada, não esquecida
kept-not-desktop = não está na área de trabalho
kept-not-synced = não está em pasta sincronizada
kept-link-target = um link aponta para ela
kept-companions = tem arquivos associados
kept-original-name = nome original
kept-not-old = não está em pasta antiga
kept-frees-nothing = liberaria menos
kept-library = arquivada no lugar certo
kept-among-its-kind = arquivada com as do seu tipo
kept-whole-folder = a pasta fica inteira
kept-named-by-hand = nome dado à mão
kept-oldest = a mais antiga
kept-shortest-name = nome mais curto
kept-first = a primeira por nome
