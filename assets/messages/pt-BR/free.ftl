skip-changed-in-trash = foi alterado depois que o Twinfold o moveu para a lixeira
skip-keeper-would-not-last = a própria cópia mantida está em uma lixeira ou em um cofre
skip-no-copy = não tem cópia exata, então não poderá ser restaurado depois de excluído
skip-gone-for-good = foi excluído da lixeira, sem volta
stage-freeing = Comparando mais uma vez e excluindo
file-status-kept = mantido
file-status-freed = liberado
file-status-gone = excluído sem volta
file-in-run = operação { $run }
run-status-gone = sem volta
run-with-freed =
    { $count ->
        [one] { $title }, { $count } liberado
       *[other] { $title }, { $count } liberados
    }
run-with-gone =
    { $count ->
        [one] { $title }, { $count } excluído sem volta
       *[other] { $title }, { $count } excluídos sem volta
    }

free-space-to-come = Espaço livre: { $now } agora, { $then } após a exclusão.
free-space-to-come-on = Espaço livre em { $drive }: { $now } agora, { $then } após a exclusão.
free-space-gained = Espaço livre: { $before } antes, { $now } agora.
free-space-gained-on = Espaço livre em { $drive }: { $before } antes, { $now } agora.
free-deleted-copies =
    { $count ->
        [one] Espaço liberado: { $size }. { $count } cópia foi excluída da lixeira e ainda pode ser restaurada.
       *[other] Espaço liberado: { $size }. { $count } cópias foram excluídas da lixeira e ainda podem ser restauradas.
    }
free-deleted-for-good =
    { $count ->
        [one] { $count } arquivo sem cópia ({ $size }) foi excluído, sem volta.
       *[other] { $count } arquivos sem cópia ({ $size }) foram excluídos, sem volta.
    }
free-deleted-nothing = Nada foi excluído.
free-skipped =
    { $count ->
        [one] { $count } fica na lixeira: { $reason }.
       *[other] { $count } ficam na lixeira: { $reason }.
    }
free-cannot-come-back =
    { $count ->
        [one] { $count } arquivo não tem cópia exata. Depois de excluído, não haverá como restaurá-lo.
       *[other] { $count } arquivos não têm cópia exata. Depois de excluídos, não haverá como restaurá-los.
    }

help-free = Exclui permanentemente o que o Twinfold moveu para a lixeira, para recuperar o espaço
help-free-run = O número dela em `twinfold history`; por padrão, todas as operações
help-free-without-copy = Exclui também cópias parecidas, compactados, caches e resíduos, que depois não podem ser restaurados. --yes não inclui esta opção
help-history-search = Lista os arquivos de todas as operações que têm estas palavras no nome
cli-to-free = Para liberar agora: twinfold free { $run }
cli-free-question =
    { $count ->
        [one] Excluir { $count } arquivo ({ $size }) da lixeira?
       *[other] Excluir { $count } arquivos ({ $size }) da lixeira?
    }
cli-free-awaits-consent =
    { $count ->
        [one] { $count } arquivo não tem cópia exata e fica na lixeira. Para perdê-lo permanentemente, adicione --also-without-copy.
       *[other] { $count } arquivos não têm cópia exata e ficam na lixeira. Para perdê-los permanentemente, adicione --also-without-copy.
    }
search-finds-nothing = Nenhum arquivo do histórico tem “{ $name }” no nome.

ending-free-now = Liberar { $size } agora
ending-free-hint = Cada cópia é comparada mais uma vez com a mantida e excluída da lixeira. Ainda será possível restaurá-la.
ending-for-good = Excluir permanentemente…
ending-without-copy =
    { $count ->
        [one] { $count } arquivo ({ $size }) fica na lixeira, pois não tem cópia exata.
       *[other] { $count } arquivos ({ $size }) ficam na lixeira, pois não têm cópia exata.
    }
ending-copied-to = Copiado para { $folder }
ending-saved-in = Salvo em { $folder }
ending-moved-to = Movido para { $folder }
ending-show = Mostrar
ending-show-folder = Mostrar { $folder }
for-good-title =
    { $count ->
        [one] Excluir { $count } arquivo ({ $size }) permanentemente?
       *[other] Excluir { $count } arquivos ({ $size }) permanentemente?
    }
for-good-delete =
    { $count ->
        [one] Excluir { $count } arquivo permanentemente
       *[other] Excluir { $count } arquivos permanentemente
    }
for-good-keep = Deixar na lixeira
for-good-copies-too =
    { $count ->
        [one] { $count } cópia exata também será excluída.
       *[other] { $count } cópias exatas também serão excluídas.
    }

history-search = Procurar um arquivo pelo nome
history-search-advice = Tente uma parte do nome. Para pesquisar por pasta, adicione uma barra: Downloads/
history-search-has-more = Estes são os { $count } mais recentes. Digite mais do nome para ver outros.
history-earlier-runs = Mostrar operações anteriores
history-whole-trash =
    { $count ->
        [one] { $count } arquivo ({ $size }) ainda está na lixeira
       *[other] { $count } arquivos ({ $size }) ainda estão na lixeira
    }
history-in-trash =
    { $count ->
        [one] Ainda na lixeira: { $count } arquivo ({ $size })
       *[other] Ainda na lixeira: { $count } arquivos ({ $size })
    }
history-count-without-copy = { $count } sem cópia
history-count-staying =
    { $count ->
        [one] { $count } alterado ou inacessível
       *[other] { $count } alterados ou inacessíveis
    }
history-count-freed =
    { $count ->
        [one] { $count } liberado
       *[other] { $count } liberados
    }
history-count-gone =
    { $count ->
        [one] { $count } excluído sem volta
       *[other] { $count } excluídos sem volta
    }
history-gone-for-good = Excluído sem volta
history-free-run = Liberar { $size } da operação { $run }
history-for-good-run = Excluir permanentemente itens da operação { $run }…
history-take-out = Remover o que veio
history-take-out-run = Remover o que a operação { $run } trouxe
history-take-out-file = Remover o arquivo trazido { $path }
history-taken-out = Trazido e removido
history-count-taken-out =
    { $count ->
        [one] { $count } removido
       *[other] { $count } removidos
    }
history-not-taken-out = Fica: { $reason }
