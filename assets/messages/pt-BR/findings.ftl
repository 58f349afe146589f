problem-may-be-mirrored = { $other } pode ser este mesmo arquivo, visto por outro caminho
problem-changed-since-scan = foi alterado depois da análise
problem-changed-while-read = foi alterado enquanto era lido
problem-never-entered = é um ponto de montagem, está na nuvem, é a lixeira ou é do próprio Twinfold, e não pode ser verificado
problem-too-deep =
    { $levels ->
        [one] está a mais de { $levels } pasta de profundidade
       *[other] está a mais de { $levels } pastas de profundidade
    }
problem-gone = não está mais lá
problem-picture-too-large = a imagem é grande demais: { $width } × { $height } pixels ocupariam mais de { $limit }
problem-undecodable = a imagem não pode ser decodificada: { $fault }
problem-decoder-gave-up = o decodificador não conseguiu continuar
problem-picture-without-frame = não tem nenhum quadro
problem-picture-cut-short = está incompleta
problem-picture-unknown-format = o conteúdo não está em um formato que o Twinfold leia
problem-picture-unknown-variety = é uma variante do formato que o Twinfold não lê
problem-decoder-not-started = não foi possível iniciar o decodificador: { $cause }
problem-picture-without-preview = o arquivo RAW não tem prévia
problem-picture-further-frames = só o primeiro quadro pode ser lido
problem-picture-out-of-memory = exige mais de { $limit } de memória
problem-picture-too-slow =
    { $seconds ->
        [1] leva mais de um segundo
       *[other] leva mais de { $seconds } segundos
    }

scan-note-root-excluded = { $folder } não foi analisada, pois está entre os itens a ignorar.
scan-note-roots-excluded =
    { $others ->
        [one] { $folder } e mais { $others } pasta não foram analisadas, pois estão entre os itens a ignorar.
       *[other] { $folder } e mais { $others } pastas não foram analisadas, pois estão entre os itens a ignorar.
    }
scan-note-index-unused = O índice não foi usado: { $error }

pattern-quoted = “{ $text }”
pattern-items = { $list } e { $item }
pattern-exclude-unmatched = O padrão a ignorar { $pattern } não correspondeu a nada.
pattern-keep-unmatched = O padrão a manter { $pattern } não correspondeu a nada.
pattern-exclude-items-unmatched = No padrão a ignorar { $pattern }, nada correspondeu a { $items }.
pattern-keep-items-unmatched = No padrão a manter { $pattern }, nada correspondeu a { $items }.

omission-hidden = arquivos e pastas ocultos
omission-version-control = dados de controle de versão
omission-dependencies = pastas de dependências e de cache
omission-bundle = pacotes de aplicativos e fototecas
omission-trash = lixeiras
omission-own-data = dados do próprio Twinfold
omission-empty = arquivos vazios
omission-too-small = arquivos abaixo do tamanho mínimo
omission-too-large = arquivos acima do tamanho máximo
omission-excluded = ignorados por um padrão
omission-symlink = links simbólicos
omission-special = pipes, dispositivos e pastas do sistema
omission-cloud-placeholder = arquivos que só estão na nuvem
omission-other-file-system = pastas em outros sistemas de arquivos
omission-seen-already = outros caminhos para algo já analisado
omission-litter = caches de miniaturas e ajustes de pastas

file-kind-photo = Fotos
file-kind-video = Vídeos
file-kind-audio = Áudio
file-kind-document = Documentos
file-kind-archive = Compactados
file-kind-code = Código
file-kind-other = Outros

rule-reason-in-folder = em { $folder }
rule-reason-matches = corresponde a { $pattern }
rule-reason-original = nome original
rule-reason-oldest = a mais antiga
rule-reason-newest = a mais recente
rule-reason-shortest = caminho mais curto

objection-holds-home = { $folder } não pode ser removida: contém a sua pasta pessoal
objection-whole-drive = { $folder } não pode ser removida: é uma unidade inteira
objection-protected = { $folder } não pode ser removida: está protegida ou contém uma pasta protegida
objection-relied-on = { $folder } não pode ser removida: ela { $reliance }
objection-kept = { $folder } não pode ser removida: você escolheu manter { $file }
reliance-way-out = Se nada depende dela, aposente-a com { $option }

reliance-in-bundle = faz parte de um pacote ou repositório
reliance-said-needed = tem arquivos de { $name }, que você disse ser necessária
reliance-synced = é uma pasta sincronizada, então os arquivos sumiriam de todos os dispositivos que os compartilham
reliance-in-synced = fica na pasta sincronizada { $name }, então os arquivos sumiriam de todos os dispositivos que os compartilham
reliance-holds-synced = contém a pasta sincronizada { $name }, então os arquivos sumiriam de todos os dispositivos que os compartilham
reliance-in-whole = faz parte de { $name }, que só funciona por inteiro
reliance-needed-beside = acompanha outros arquivos em { $name }, que precisam dela
reliance-system = é uma pasta do sistema
reliance-snapshot = é um instantâneo
reliance-program-data = guarda os dados de um programa
reliance-in-system = faz parte de uma pasta do sistema, { $name }
reliance-in-snapshot = faz parte de um instantâneo, { $name }
reliance-in-program-data = faz parte dos dados de um programa, { $name }

input-size-ambiguous = “{ $typed }” é ambíguo: a vírgula pode indicar milhares ou decimais. Omita-a ou use um ponto
input-not-a-size = “{ $typed }” não é um tamanho. Tente 10MB, 1,5 GiB ou 4k
input-size-too-large = “{ $typed }” é grande demais: o tamanho deve ser menor que 16 EiB
input-age-unclear = “{ $typed }” não é um período claro. Tente 30d, 8 semanas, 6 meses ou 1 ano
input-path-empty = o caminho está vazio
input-not-a-folder = { $path } não é uma pasta
input-up-from-missing = { $path } sobe a partir de uma pasta que não existe
input-bad-exclude-pattern = não é possível usar este padrão a ignorar: { $detail }
input-bad-keep-pattern = não é possível usar este padrão a manter: { $detail }
input-unknown-rule = “{ $typed }” não é uma regra do que manter; as regras são folder:DIR, pattern:GLOB, original, oldest, newest e shortest
input-sizes-crossed = o tamanho mínimo ({ $least }) é maior que o máximo ({ $most })
input-no-threads =
    { $count ->
        [one] não é possível iniciar { $count } thread: { $detail }
       *[other] não é possível iniciar { $count } threads: { $detail }
    }

inventory-not-outside = { $inner } não está fora de { $folder }, então não pode conter as cópias dela
inventory-unreadable = { $folder } não pode ser verificada: { $cause }
inventory-passed-over = { $folder } não pode ser verificada: é uma lixeira, é do próprio Twinfold ou é uma das pastas com que é comparada
inventory-must-stay = { $objection }; nada foi alterado
inventory-unchecked = não foi possível verificar { $path }: { $cause }; nada foi alterado
inventory-saving-inside = salvar em { $target } colocaria arquivos dentro da pasta que será removida; nada foi alterado

recording-unreadable = { $root } não pode ser lida, ou é uma lixeira ou um cofre
recording-other-drive = { $root } não se parece com o que foi catalogado em “{ $catalog }”; a unidade está conectada? Para começar do zero, remova o catálogo primeiro
recording-drive-away = { $root } não está lá; a unidade de “{ $catalog }” está conectada?
recording-of-filter = “{ $catalog }” é um filtro, que não tem pasta para ler de novo

sought-neither-file-nor-digest = “{ $typed }” não é um arquivo nem um hash de 1 a 64 dígitos hexadecimais
sought-not-regular = { $path } é uma pasta ou um dispositivo, e só é possível procurar arquivos
sought-unknown = nenhum conteúdo conhecido tem um hash que comece com { $typed }
sought-ambiguous = { $typed } é ambíguo; é o começo destes hashes:
sought-ambiguous-more = e outros
sought-out-of-reach = não há cópia acessível de { $digest } com os bytes certos; `twinfold find` diz onde foi visto

absent-catalogs = { $list } ou { $name }
absent-none = Tudo o que há em { $folder } estava em { $catalogs } na data da catalogação.
absent-some =
    { $absent ->
        [one] De { $folder }, { $absent } arquivo não está em { $catalogs }.
       *[other] De { $folder }, { $absent } arquivos não estão em { $catalogs }.
    }
absent-by-filter =
    { $folder } em relação a { $catalogs }: { $absent ->
        [0] { $absent } arquivos com certeza não estão lá
        [one] { $absent } arquivo com certeza não está lá
       *[other] { $absent } arquivos com certeza não estão lá
    }; { $likely ->
        [0] { $likely } arquivos provavelmente estão lá.
        [one] { $likely } arquivo provavelmente está lá.
       *[other] { $likely } arquivos provavelmente estão lá.
    }
absent-with-unchecked =
    { $count ->
        [one] { $verdict } Não foi possível verificar { $count } item.
       *[other] { $verdict } Não foi possível verificar { $count } itens.
    }
absent-not-safe = Não é seguro removê-la: ela { $reliance }.

matching-help-across = Só arquivos em pastas escolhidas diferentes
matching-help-within = Só arquivos na mesma pasta escolhida
