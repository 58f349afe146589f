plan-search = Pesquisar nestes arquivos
plan-fold-all = Mostrar só as pastas
plan-unfold-all = Mostrar todos os arquivos
plan-found = Encontrados: { $found } de { $count }
plan-none-found = Nenhum arquivo daqui tem isso no nome ou na pasta.
plan-no-files = Nenhum arquivo
plan-being-made = Listando os arquivos…
plan-column-goes = O que sai
plan-column-files = Arquivos
plan-column-stays = A cópia que fica
plan-column-lands = Para onde vai
plan-column-both = A cópia que fica, ou para onde vai
plan-folder-files =
    { $count ->
        [0] { $count } arquivos
        [one] { $count } arquivo
       *[other] { $count } arquivos
    }
plan-folder-some-files = { $ticked } de { $count } marcados
plan-folder-counterpart = em { $path }
plan-tick = Incluir { $path }
plan-swap-file = Trocar: manter { $path } e remover a outra cópia
plan-swap-folder = Trocar: manter os arquivos de { $path } e remover as outras cópias deles
plan-stays = Fica: { $path }
plan-lands = Vai para { $path }
plan-moved-to = vai para { $path }
plan-and-more = { $name } e mais { $count }
plan-why-spared = Fica: você escolheu mantê-lo
plan-why-skipped = Será ignorado: { $reason }
plan-why-same-contents = Uma cópia exata
plan-why-same-file = Outro nome para a mesma coisa
plan-why-unpacked = Todos os arquivos dele estão extraídos
plan-why-version = Outra versão, não uma cópia exata
plan-why-only-here = Mantido, em outro lugar
plan-why-unsaved = Não será salvo, e não há outra cópia
plan-why-new = Ainda não está neste computador
plan-why-hollow = Um pipe ou soquete, sem conteúdo
plan-why-litter = Resíduo do sistema em uma pasta esvaziada
plan-last-copy = { $name } fica, pois as outras cópias estão marcadas. A última cópia sempre fica.
plan-no-stand-in = Nada foi trocado, pois nenhuma outra cópia pode ficar no lugar de { $name }.
plan-swap-refused = Nada foi trocado. A cópia mantida { $name } precisa ficar: { $reason }.
plan-nothing-ticked = Nada está marcado.
plan-how-trash = Lixeira
plan-how-delete = Excluir permanentemente
plan-how-clone = Clones
plan-how-hard-link = Links físicos
plan-how-symlink = Links simbólicos
plan-how-move = Outra pasta

new-copies =
    { $count ->
        [0] Não há cópias novas desde { $date }.
        [one] Há { $count } cópia nova desde { $date }.
       *[other] Há { $count } cópias novas desde { $date }.
    }
new-ticks-kept =
    { $count ->
        [1] Sua marcação continua lá.
       *[other] Suas { $count } marcações continuam lá.
    }
new-ticks-lost =
    { $count ->
        [one] { $count } marcação foi desfeita, pois o arquivo ou a cópia mantida mudou, agora é necessário ou não foi encontrado.
       *[other] { $count } marcações foram desfeitas, pois os arquivos ou as cópias mantidas mudaram, agora são necessários ou não foram encontrados.
    }
new-show-all = Mostrar todos os grupos
new-show-only = Mostrar só o que é novo
new-badge = Nova
new-photo-ticks-lost =
    { $ticks ->
        [one] Algumas cópias parecidas mudaram ou sumiram desde a sua última revisão, então { $ticks } marcação foi desfeita.
       *[other] Algumas cópias parecidas mudaram ou sumiram desde a sua última revisão, então { $ticks } marcações foram desfeitas.
    }
