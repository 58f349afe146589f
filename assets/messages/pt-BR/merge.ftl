help-merge = Move para uma pasta o que lhe falta de outra, e depois remove a outra
help-merge-folder = A pasta que é removida
help-merge-into = A pasta que fica e recebe o que lhe falta
help-retire-skip-caches = Não salva caches nem arquivos temporários; eles vão para a lixeira, seja qual for a ação
merge-way-out = Se ela contém arquivos comuns, informe isso com { $option }

merge-same = { $folder } e { $into } são a mesma pasta, então não há nada a mesclar
merge-nested = { $inner } fica dentro de { $outer }; só é possível mesclar duas pastas separadas
merge-unlisted = { $folder } não pode ser comparada: não pode ser lida, é uma lixeira ou do próprio Twinfold, ou é a outra pasta por outro caminho
merge-into-synced = nada é mesclado em { $into }: ela é sincronizada, então os arquivos chegariam a todos os dispositivos que a compartilham
merge-into-needed = nada é mesclado em { $into }: um programa ou o sistema cuida dela, ou você disse que ela é necessária
merge-into-thing = nada é mesclado em { $into }: ela pertence a um programa, projeto ou biblioteca, que outros arquivos poderiam danificar
merge-thing-into-others = { $folder } é um programa, projeto ou biblioteca que só funciona por inteiro, então não é misturada com outros arquivos

merge-clashes =
    { $count ->
        [one] { $count } nome já é usado por algo diferente. Os dois são mantidos.
       *[other] { $count } nomes já são usados por algo diferente. Em cada caso, os dois são mantidos.
    }
merge-clash = { $path } chega como { $to }
merge-question =
    { $count ->
        [0] Não falta nada em { $into }. Remover { $folder }?
        [one] Mover { $count } arquivo para { $into } e remover { $folder }?
       *[other] Mover { $count } arquivos para { $into } e remover { $folder }?
    }

merge-title = Mesclar duas pastas
merge-explanation = Uma pasta recebe tudo o que lhe falta da outra, que depois é removida. Nada é sobrescrito.
merge-rule-new = O que é novo é movido
merge-rule-new-detail = Mantém o lugar na estrutura, junto com suas edições e descrições.
merge-rule-both = O que há nas duas fica uma vez
merge-rule-both-detail = A cópia extra vai para a lixeira, seja qual for o nome.
merge-rule-clash = Um nome, dois arquivos
merge-rule-clash-detail = Os dois são mantidos, e antes você os vê lado a lado.
merge-side-goes = Pasta a remover
merge-side-stays = Pasta que fica
merge-side-hint = Digite ou solte uma pasta
merge-side-use = Usar
merge-side-choose = Escolher…
merge-choose-goes = Escolher a pasta a remover
merge-choose-stays = Escolher a pasta que fica
merge-change-goes = Trocar a pasta a remover
merge-change-stays = Trocar a pasta que fica
merge-goes = Sai
merge-stays = Fica
merge-stays-with =
    { $count ->
        [0] Fica, com { $count } arquivos
        [one] Fica, com { $count } arquivo
       *[other] Fica, com { $count } arquivos
    }
merge-turn-round = Inverter
merge-comparing = Comparando as duas pastas
merge-only-here = Só em { $folder }
merge-in-both = Nas duas
merge-will-move = { $amount }, a mover
merge-will-go = { $amount }, a manter uma vez
merge-will-stay = { $amount }, a manter
merge-amount =
    { $count ->
        [0] { $count } arquivos, { $size }
        [one] { $count } arquivo, { $size }
       *[other] { $count } arquivos, { $size }
    }
merge-repeats =
    { $count ->
        [one] { $count } arquivo aparece duas vezes e é movido uma só.
       *[other] { $count } arquivos aparecem duas vezes e são movidos uma só.
    }
merge-nothing-here = Nada
merge-arrives-as = chega como { $name }
merge-two-called = Há dois chamados { $name }
merge-first-arrives-as = O primeiro chega como { $name }
merge-compare-clash = Comparar os dois chamados { $name }
merge-clash-list = Nomes já usados
merge-ask = Mesclar em { $into }…
merge-run = Mesclar pastas
merge-leave = Deixar como estão

sort-personal =
    { $count ->
        [one] { $count } arquivo pessoal
       *[other] { $count } arquivos pessoais
    }
sort-program-data =
    { $count ->
        [one] { $count } arquivo de configurações de programas e e-mail
       *[other] { $count } arquivos de configurações de programas e e-mail
    }
sort-program-data-after-files = { $count } de configurações de programas e e-mail
sort-cache =
    { $count ->
        [one] { $count } arquivo de cache ou temporário
       *[other] { $count } arquivos de cache ou temporários
    }
sort-list = { $list }, { $next }
sort-unsaved =
    { $count ->
        [one] { $count } arquivo não será salvo. Ele vai para a lixeira e, quando ela for esvaziada, se perde permanentemente.
       *[other] { $count } arquivos não serão salvos. Eles vão para a lixeira e, quando ela for esvaziada, se perdem permanentemente.
    }
sort-only-second-copy =
    { $count ->
        [one] Esta é a única segunda cópia de { $count } arquivo.
       *[other] Esta é a única segunda cópia de { $count } arquivos.
    }
sort-search = Pesquisar no que só existe aqui
sort-no-match = Nada do que só existe aqui tem isso no nome.
sort-tick = Manter { $name }
sort-unticked =
    { $count ->
        [one] { $count } arquivo desmarcado vai para a lixeira.
       *[other] { $count } arquivos desmarcados vão para a lixeira.
    }
sort-with-copies =
    { $count ->
        [one] Isso inclui { $count } arquivo que tem cópia, mas acompanha outros que não têm.
       *[other] Isso inclui { $count } arquivos que têm cópia, mas acompanham outros que não têm.
    }
