relation-best = Melhor versão
relation-resized = Cópia reduzida
relation-recompressed = Cópia recomprimida
relation-converted = Cópia convertida
relation-enlarged = Cópia ampliada
relation-metadata-only = Só mudam os metadados
relation-cropped = Edição recortada
relation-toned = Edição de luz ou cor
relation-black-and-white = Edição em preto e branco
relation-retouched = Edição retocada
relation-mirrored = Edição espelhada
relation-turned = Edição girada
relation-other-version = Outra versão
relation-other-shot = Outra foto da cena
relation-raw = RAW e sua imagem
relation-damaged = Danificada
relation-repacked = Só muda o formato
relation-excerpt = Trecho da mais longa
relation-one-shot = Uma foto da cena
relation-song-reduced = Qualidade menor
relation-song-enlarged = Maior, mas não melhor
relation-encoded-again = Recodificada
relation-tags-only = Só mudam as tags

merit-lossless = sem perdas
merit-bit-rate = maior taxa de bits
merit-longest = a mais longa

held-date = data da captura
held-camera = câmera
held-place = local
held-caption = descrição
held-rating = avaliação
held-keywords = palavras-chave
held-credit = autor
held-edits = ajustes do editor
held-motion = vídeo da Live Photo
held-more-pictures = dados de profundidade ou HDR
held-transparency = transparência
held-companion = arquivo associado
held-tags = tags
held-cover = capa
held-lyrics = letra
held-sound = mais faixas ou canais de áudio
held-subtitles = legendas
held-chapters = capítulos
held-album = um lugar no álbum
held-filing = o lugar onde você a arquivou
near-only-here = Só aqui: { $details }
near-sharpest = A mais nítida
near-spare = dispensável
near-spare-once-saved = dispensável com --save-notes

cli-near-spare =
    { $count ->
        [one] { $count } versão é dispensável ({ $size }). `--action trash` a remove.
       *[other] { $count } versões são dispensáveis ({ $size }). `--action trash` as remove.
    }
cli-near-offer =
    { $count ->
        [one] { $count } versão inferior fica, pois só ela tem uma descrição, uma data ou algo assim. `--action trash --save-notes` salva isso ao lado da melhor versão e remove também a inferior.
       *[other] { $count } versões inferiores ficam, pois só elas têm uma descrição, uma data ou algo assim. `--action trash --save-notes` salva isso ao lado da melhor versão e remove também as inferiores.
    }
help-similar-kind = O que comparar
help-similar-action = Age sobre as versões dispensáveis, em vez de listar todas
help-similar-trash = Move para a lixeira
help-similar-save-notes = Remove também as versões inferiores que são as únicas com descrição, data, local ou avaliação, e salva esses dados em um arquivo .xmp ao lado da melhor versão

near-photos = Fotos
near-photos-explanation = A mesma imagem redimensionada, recomprimida ou editada, e outras fotos do mesmo momento. Procurar não altera nada.
near-photos-compared =
    { $count ->
        [0] O Twinfold comparou { $count } fotos diferentes. As cópias exatas estão em “Arquivos”.
        [one] O Twinfold comparou { $count } foto diferente. As cópias exatas estão em “Arquivos”.
       *[other] O Twinfold comparou { $count } fotos diferentes. As cópias exatas estão em “Arquivos”.
    }
near-photos-remove =
    { $count ->
        [one] Remover { $count } foto…
       *[other] Remover { $count } fotos…
    }
near-tab = { $name } ({ $count })
near-looking = Procurando cópias parecidas…
near-not-looked = Ainda não analisado
near-look = Procurar cópias parecidas
near-none = Nenhuma cópia parecida
near-no-match = Nenhum resultado
near-no-match-detail = Nenhum grupo tem uma versão assim.
near-clear-filter = Limpar o filtro
near-search = Pesquisar
near-order = Ordem
near-order-space = Mais espaço
near-order-newest = Mais recentes
near-order-oldest = Mais antigas
near-order-folder = Por pasta
near-only = Mostrar
near-only-any = Todos os grupos
near-only-lesser = Com versões inferiores
near-only-holding = Com notas próprias
near-only-edits = Com edições
near-only-shots = Sequências de fotos
near-only-damaged = Com arquivos danificados
near-strictness = Semelhança
near-strict = Só sem edição
near-normal = Pouco editadas
near-loose = Meio parecidas
near-spare-headline =
    { $count ->
        [one] { $size } em { $count } versão inferior
       *[other] { $size } em { $count } versões inferiores
    }
near-spare-detail = A versão que fica tem tudo o que elas têm.
near-nothing-spare = Nada aqui é dispensável
near-nothing-spare-detail = Cada versão tem algo próprio ou é necessária onde está.
near-tick-lesser = Marcar as inferiores
near-tick-lesser-hint = Nunca um original, uma edição, outra foto da cena nem a única com descrição.
near-tick-saving-too = E mais { $count }, salvando notas
near-tick-saving = Marcar { $count }, salvando notas
near-tick-saving-hint = Só estas versões inferiores têm descrição, data, local ou avaliação. Antes da remoção, esses dados são salvos em um arquivo .xmp ao lado da melhor versão. Nenhuma foto é regravada.
near-remove = Remover…
near-remove-lesser =
    { $count ->
        [one] Remover { $count } versão inferior…
       *[other] Remover { $count } versões inferiores…
    }
near-ticked =
    { $count ->
        [0] { $count } marcadas, { $size }
        [one] { $count } marcada, { $size }
       *[other] { $count } marcadas, { $size }
    }
near-unread =
    { $count ->
        [one] { $count } não comparado
       *[other] { $count } não comparados
    }
near-unread-title = Arquivos que não puderam ser comparados
near-versions =
    { $count ->
        [one] { $count } versão
       *[other] { $count } versões
    }
near-series =
    { $count ->
        [one] Sequência de { $count } foto
       *[other] Sequência de { $count } fotos
    }
near-keep-all = Manter todas
near-take-back = Decidir de novo
near-show-kept =
    { $count ->
        [one] { $count } mantido
       *[other] { $count } mantidos
    }
near-back-from-kept = Voltar aos outros
near-kept-headline = Você mantém todas estas
near-kept-detail = Elas nunca são marcadas automaticamente. Um grupo volta a aparecer se ganhar outra versão.
near-best = A melhor: { $reason }
near-stays-instead = Fica no lugar da melhor
near-goes-spare = Marcada: nada se perde
near-goes-saved = Marcada: as notas são salvas
near-goes-part = Marcada: a completa fica
near-goes-unique = Marcada: não há outra igual
near-tick-hint = Marcar para remoção
near-compare = Comparar { $path }
near-compare-hint = Comparar lado a lado
near-place = { $latitude }°; { $longitude }°
near-no-date = Sem data da captura
near-no-camera = Sem câmera
near-no-place = Sem local
near-no-caption = Sem descrição

near-keep-this = Manter esta
near-keep-this-hint = Só muda as marcações. Nada é removido ainda.
near-keep-both = Manter as duas
near-is-ticked = Marcada
near-previous = Anterior
near-next = Próximo
near-position = Grupo { $group } de { $groups }
near-differs = Difere: { $fact }
near-mark-differences = Destacar diferenças
near-differ-nowhere = À primeira vista, são iguais.
near-differ-all-over = Diferem por toda parte.
near-differ-in-frame = O enquadramento é diferente.

near-archives = Compactados
near-archives-explanation = Um arquivo compactado aparece aqui se todos os arquivos dele também estão extraídos em uma pasta.
near-archives-none = Nenhum compactado já extraído
near-archives-headline =
    { $count ->
        [one] { $size } em { $count } compactado já extraído
       *[other] { $size } em { $count } compactados já extraídos
    }
near-archives-detail = Cada arquivo dentro deles foi comparado com o que fica.
near-archives-mostly = A maior parte em { $folder }
near-archives-each-stays = Cada arquivo tem uma cópia que fica
near-archives-tick = Marcar os compactados
near-archives-remove =
    { $count ->
        [one] Remover { $count } compactado…
       *[other] Remover { $count } compactados…
    }
near-archives-stays =
    { $count ->
        [one] Fica, com { $count } arquivo
       *[other] Fica, com todos os { $count } arquivos
    }
near-archives-show = Abrir { $folder }

keys-in-near = Nas cópias parecidas
keys-near-move = Passar de uma imagem a outra
keys-near-tick = Marcar a versão
keys-near-compare = Comparar lado a lado
keys-near-turn = Lado a lado: anterior e próximo
keys-near-keep = Lado a lado: manter a da esquerda ou a da direita
keys-near-media = Fotos, músicas, vídeos, compactados: próximo e anterior

near-music = Músicas
near-music-explanation = A mesma gravação com outras tags, em outro formato ou com taxa de bits menor. Procurar não altera nada.
near-videos = Vídeos
near-videos-explanation = O mesmo vídeo convertido, reduzido ou encurtado. Procurar não altera nada.
near-music-compared =
    { $count ->
        [0] O Twinfold comparou { $count } músicas diferentes. As cópias exatas estão em “Arquivos”.
        [one] O Twinfold comparou { $count } música diferente. As cópias exatas estão em “Arquivos”.
       *[other] O Twinfold comparou { $count } músicas diferentes. As cópias exatas estão em “Arquivos”.
    }
near-music-remove =
    { $count ->
        [one] Remover { $count } música…
       *[other] Remover { $count } músicas…
    }
card-music =
    { $count ->
        [one] { $count } música é uma versão inferior de outra.
       *[other] { $count } músicas são versões inferiores de outras.
    }
cli-songs-compared =
    { $count ->
        [0] { $count } músicas diferentes comparadas. Grupos de versões: { $groups }. Arquivos que foi preciso ler: { $decoded }.
        [one] { $count } música diferente comparada. Grupos de versões: { $groups }. Arquivos que foi preciso ler: { $decoded }.
       *[other] { $count } músicas diferentes comparadas. Grupos de versões: { $groups }. Arquivos que foi preciso ler: { $decoded }.
    }
near-videos-compared =
    { $count ->
        [0] O Twinfold comparou { $count } vídeos diferentes. As cópias exatas estão em “Arquivos”.
        [one] O Twinfold comparou { $count } vídeo diferente. As cópias exatas estão em “Arquivos”.
       *[other] O Twinfold comparou { $count } vídeos diferentes. As cópias exatas estão em “Arquivos”.
    }
near-videos-remove =
    { $count ->
        [one] Remover { $count } vídeo…
       *[other] Remover { $count } vídeos…
    }
card-videos =
    { $count ->
        [one] { $count } vídeo é uma versão inferior de outro.
       *[other] { $count } vídeos são versões inferiores de outros.
    }
cli-videos-compared =
    { $count ->
        [0] { $count } vídeos diferentes comparados. Grupos de versões: { $groups }. Arquivos que foi preciso ler: { $decoded }.
        [one] { $count } vídeo diferente comparado. Grupos de versões: { $groups }. Arquivos que foi preciso ler: { $decoded }.
       *[other] { $count } vídeos diferentes comparados. Grupos de versões: { $groups }. Arquivos que foi preciso ler: { $decoded }.
    }
result-photos-move =
    { $count ->
        [one] { $count } foto movida para outra pasta.
       *[other] { $count } fotos movidas para outra pasta.
    }
result-photos-trash =
    { $count ->
        [one] { $count } foto movida para a lixeira.
       *[other] { $count } fotos movidas para a lixeira.
    }
confirm-songs-move =
    { $count ->
        [one] Mover { $count } música ({ $size }) para outra pasta?
       *[other] Mover { $count } músicas ({ $size }) para outra pasta?
    }
result-songs-move =
    { $count ->
        [one] { $count } música movida para outra pasta.
       *[other] { $count } músicas movidas para outra pasta.
    }
confirm-songs-trash =
    { $count ->
        [one] Mover { $count } música ({ $size }) para a lixeira?
       *[other] Mover { $count } músicas ({ $size }) para a lixeira?
    }
result-songs-trash =
    { $count ->
        [one] { $count } música movida para a lixeira.
       *[other] { $count } músicas movidas para a lixeira.
    }
confirm-videos-move =
    { $count ->
        [one] Mover { $count } vídeo ({ $size }) para outra pasta?
       *[other] Mover { $count } vídeos ({ $size }) para outra pasta?
    }
result-videos-move =
    { $count ->
        [one] { $count } vídeo movido para outra pasta.
       *[other] { $count } vídeos movidos para outra pasta.
    }
confirm-videos-trash =
    { $count ->
        [one] Mover { $count } vídeo ({ $size }) para a lixeira?
       *[other] Mover { $count } vídeos ({ $size }) para a lixeira?
    }
result-videos-trash =
    { $count ->
        [one] { $count } vídeo movido para a lixeira.
       *[other] { $count } vídeos movidos para a lixeira.
    }
result-sidecars-went =
    { $count ->
        [one] { $count } arquivo auxiliar foi junto.
       *[other] { $count } arquivos auxiliares foram junto.
    }
count-with-sidecars =
    { $count ->
        [one] { $counted }, com { $count } arquivo auxiliar
       *[other] { $counted }, com { $count } arquivos auxiliares
    }
sidecars-likewise =
    { $count ->
        [one] O mesmo vale para { $count } arquivo auxiliar.
       *[other] O mesmo vale para { $count } arquivos auxiliares.
    }
near-tick-lesser-recordings-hint = Nunca a melhor versão, um trecho nem a única com suas tags, capa ou legendas.
near-only-holding-more = Com extras próprios
near-only-excerpts = Com trechos
near-recordings-strict = Muito parecidas
near-recordings-normal = Parecidas
near-on-other-card = Cópia exata, sugerida no “Resumo”
near-nothing-of-its-own = Não tem nada próprio
near-play = Reproduzir
near-play-file = Reproduzir { $path }
near-part-of = { $length } de { $whole }
near-frame = Quadro { $number } de { $path }
near-no-title = Sem título
near-no-artist = Sem artista
near-no-album = Sem álbum
near-no-tags = Sem tags
near-cover = Capa
near-no-cover = Sem capa
near-no-sound = Sem som
near-no-subtitles = Sem legendas
near-no-chapters = Sem capítulos
near-not-known = Desconhecido
near-mono = Mono
near-stereo = Estéreo
near-channels =
    { $count ->
        [one] { $count } canal
       *[other] { $count } canais
    }
near-sound-tracks =
    { $count ->
        [one] { $count } faixa de áudio
       *[other] { $count } faixas de áudio
    }
near-subtitles =
    { $count ->
        [one] { $count } faixa de legenda
       *[other] { $count } faixas de legenda
    }
near-chapters =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }
rate-kilobits = { $amount } kbit/s
rate-megabits = { $amount } Mbit/s
rate-kilohertz = { $amount } kHz
rate-frames = { $amount } fps

help-similar-ffmpeg = O ffmpeg que decodifica vídeos e Opus, em vez do que está nas Opções ou no PATH
ffmpeg-wanted-for-songs =
    { $count ->
        [one] Com o ffmpeg, seria possível procurar cópias convertidas de mais { $count } música.
       *[other] Com o ffmpeg, seria possível procurar cópias convertidas de mais { $count } músicas.
    }
ffmpeg-wanted-for-videos =
    { $count ->
        [one] Com o ffmpeg, seria possível procurar cópias convertidas ou reduzidas de { $count } vídeo.
       *[other] Com o ffmpeg, seria possível procurar cópias convertidas ou reduzidas de { $count } vídeos.
    }
ffmpeg-get-on-linux = É gratuito. Instale o pacote “ffmpeg”, por exemplo com: sudo apt install ffmpeg
ffmpeg-get-on-macos = É gratuito. Instale com: brew install ffmpeg. Ele ficará em /opt/homebrew/bin ou /usr/local/bin.
ffmpeg-get-on-windows = É gratuito. Instale com: winget install ffmpeg. Depois, abra o Twinfold de novo.
ffmpeg-name-it = Se você já o tem, diga onde com `--ffmpeg PATH`.
ffmpeg-not-there = não há ffmpeg em { $path }
ffmpeg-does-not-run = { $path } não funciona como ffmpeg
ffmpeg-other-program = { $path } não é o ffmpeg
ffmpeg-option = Vídeos
ffmpeg-title = Comparar vídeos com o ffmpeg
ffmpeg-set-up = Configurar o ffmpeg…
ffmpeg-checking = Procurando o ffmpeg…
ffmpeg-runs = O ffmpeg foi encontrado e funciona: { $path }
ffmpeg-missing = O ffmpeg não foi encontrado. Sem ele, vídeos convertidos não são detectados, e os vídeos ficam sem miniaturas.
ffmpeg-path = Caminho do ffmpeg
ffmpeg-use = Usar
ffmpeg-look-again = Procurar de novo
ffmpeg-forget = Usar o do sistema
