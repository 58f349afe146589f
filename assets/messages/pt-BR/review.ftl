review-fault = Uma falha no Twinfold interrompeu o que ele estava fazendo.
review-fault-ticks-saved = Uma falha no Twinfold interrompeu o que ele estava fazendo. Suas marcações estão salvas.
review-job-panicked = uma falha no Twinfold encerrou esta tarefa

review-settings-mended = As configurações estão em ordem de novo.
review-settings-still-unusable = As configurações ainda não podem ser usadas.
review-now-protected = Agora { $folder } está protegida.
review-overrule-noted = Anotado para { $folder }. Você pode voltar atrás no fim do “Resumo”.
review-overrule-taken-back = As cópias em { $folder } voltam a ser avaliadas automaticamente.
review-index-cleared = O índice está vazio. A próxima análise lerá todos os arquivos de novo.

review-scan-stopped = A análise foi parada. Estas cópias estão confirmadas, mas pode haver mais.
review-no-leftovers-to-tick = Não há mais sobras a marcar. As outras cópias estão arquivadas duas vezes ou são necessárias.
review-nothing-to-tick = Não há mais nada a marcar. As outras cópias são necessárias ou você escolheu mantê-las.
review-reopened = Esta é a sua última revisão. Uma nova análise encontra cópias mais recentes.
review-reopened-with-changes =
    Esta é a sua última revisão. Desde então, { $files ->
        [one] { $files } arquivo mudou ou sumiu
       *[other] { $files } arquivos mudaram ou sumiram
    }, por isso { $ticks ->
        [0] { $ticks } marcações foram desfeitas
        [one] { $ticks } marcação foi desfeita
       *[other] { $ticks } marcações foram desfeitas
    }.

review-nothing-can-go = Nada ali pode ser removido: as cópias são necessárias, foram mantidas por escolha sua ou já não existem.
review-archive-kept = Você escolheu manter esse compactado, em “Arquivos”.
review-no-target = Digite ou escolha a pasta.
review-target-not-text = o nome dessa pasta não é um texto válido; escolha outra
review-nothing-changed = Nada foi alterado.

review-dropped-there-already = já está nessa pasta
review-dropped-copies-there = as outras cópias estão nessa pasta, que pode ser esvaziada
review-dropped-database-goes-whole = faz parte de um banco de dados, que só é removido inteiro e só se outro igual ficar
review-dropped-database-needs-own = faz parte de um banco de dados, que precisa ter seus próprios arquivos

review-holds-home = aí está toda a sua pasta pessoal. Escolha uma pasta dentro dela ou em outra unidade.
review-saved-from = Salvos de { $folder }

review-catalog-recorded = { $name }: { $facts }. Dados lidos: { $size }.
review-catalog-imported = { $name }: { $facts }.
review-catalog-exported = { $file } foi gravado.
review-catalog-forgotten = O catálogo { $name } foi esquecido.
review-checksums-written =
    { $files ->
        [0] As somas de verificação de { $files } arquivos foram gravadas em { $file }.
        [one] As somas de verificação de { $files } arquivo foram gravadas em { $file }.
       *[other] As somas de verificação de { $files } arquivos foram gravadas em { $file }.
    }

review-exported =
    { $groups ->
        [0] { $groups } grupos gravados em { $file }.
        [one] { $groups } grupo gravado em { $file }.
       *[other] { $groups } grupos gravados em { $file }.
    }
review-file-exists = { $file } já existe. Escolha outro nome.
review-not-opened = Não foi possível abrir { $file }: { $cause }
review-no-picker = Este ambiente não oferece um seletor de arquivos. Digite ou cole o caminho.
