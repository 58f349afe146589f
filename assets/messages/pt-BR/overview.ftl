overview-nothing-to-get-back = Não há espaço a recuperar.
overview-all-your-call = Tudo isto é você quem decide.
overview-rest-your-call = O resto é você quem decide.
overview-looking-for-near = Procurando cópias parecidas…
section-leftovers-and-backups =
    { $count ->
        [one] Cópias que ninguém arquivou de propósito. Há mais { $count } em um backup abaixo.
       *[other] Cópias que ninguém arquivou de propósito. Há mais { $count } nos backups abaixo.
    }

map-everything = Tudo o que foi analisado
map-back = Voltar
map-see-copies = Ver as cópias
map-can-go = Pode sair
map-stays = Fica
map-spare = { $size } dispensáveis
map-rest =
    { $count ->
        [one] { $count } menor
       *[other] { $count } menores
    }
map-tile = { $place }: é possível remover { $spare } de { $size }
map-tile-stays = { $place }: { $size }, e tudo fica

card-open = Abrir: { $headline }
card-amount = { $size } neste cartão
card-more-files = +{ $count }
card-folded =
    { $count ->
        [one] { $count } cartão menor
       *[other] { $count } cartões menores
    }
card-folded-detail = Clique para ver cada um.
card-backup-little = { $folder }: pouco ou nada do conteúdo existe em outro lugar.
card-backup-leftovers =
    { $count ->
        [one] Tem { $count } sobra, que sai quando você remover todas as sobras
       *[other] Tem { $count } sobras, que saem quando você remover todas as sobras
    }
card-merge = Mesclar…
card-remove-here = Remover daqui…
card-filed-twice =
    { $count ->
        [one] Mais { $count } cópia está arquivada duas vezes.
       *[other] Mais { $count } cópias estão arquivadas duas vezes.
    }
card-filed-twice-detail = A tabela mostra quais, e você marca as que podem ser removidas.
card-photos =
    { $count ->
        [one] { $count } foto é uma versão inferior de outra.
       *[other] { $count } fotos são versões inferiores de outras.
    }
card-versions-detail = A versão que fica tem tudo o que elas têm. Você vê cada uma antes da remoção.
card-compare-versions = Comparar
card-more-archives =
    { $count ->
        [one] { $count } compactado menor também já foi extraído.
       *[other] { $count } compactados menores também já foram extraídos.
    }
card-more-archives-detail = Todos aparecem em “Parecidas”.

column-savings = A recuperar
column-sort-by-savings = Ordenar pelo espaço a recuperar
preview-taken = Captura
preview-camera = Câmera
preview-details = Detalhes
picker-folders = Escolher as pastas a analisar
picker-folder = Escolher uma pasta
picker-file = Escolher um arquivo
