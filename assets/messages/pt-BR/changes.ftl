skip-gone = não está mais lá
skip-changed = foi alterado
skip-keeper-gone = a cópia mantida não está mais lá
skip-keeper-changed = a cópia mantida foi alterada
skip-differs = não é mais igual à cópia mantida
skip-same-file = é o próprio arquivo mantido, por outro caminho
skip-other-volume = a cópia mantida está em outro volume
skip-link-limit = a cópia mantida não aceita mais links
skip-own-fork = tem uma bifurcação de recursos ou um fluxo alternativo que a cópia mantida não tem
skip-large-fork = tem uma bifurcação de recursos ou um fluxo alternativo de mais de 16 MiB
skip-in-use = está aberto para gravação em outro programa
skip-keeper-in-use = a cópia mantida está aberta para gravação em outro programa
skip-locked = o arquivo ou a cópia mantida estão bloqueados
skip-part-of-database = é parte de um banco de dados com seu log, que só são removidos juntos
skip-foreign-trash = a lixeira desta unidade pertence a outro usuário
skip-does-not-fit = não caberia lá
skip-unfit-name = o nome não é permitido lá
skip-read-only-folder = a pasta dele não pode ser alterada
skip-occupied = outro arquivo ocupa o lugar dele
skip-no-source = não há cópia acessível com o conteúdo exato
skip-damaged-record = o registro dele no histórico está danificado
skip-bad-copy = ao ser relida, a cópia não conferiu com o que foi gravado
skip-not-removed = o sistema de arquivos não acusou erro, mas o arquivo continua lá
skip-not-empty = não está vazia
skip-saving-failed = não foi possível salvar um arquivo que só existe aqui
skip-stopped = a operação foi parada antes
skip-interrupted = a operação foi interrompida
skip-absent = { $path } não está lá
skip-drive-away = a unidade de { $path } não está conectada
skip-out-of-reach = está em { $path }, onde o Twinfold não tem acesso
skip-edited-at = foi editado depois, e fica em { $path }
skip-moved-later = após uma operação posterior, está em { $path }; desfaça essa operação primeiro
skip-no-trash = não pode ir para a lixeira: { $cause }
skip-no-vault = não pôde ir para o cofre: { $cause }
skip-would-change-owner = um link mudaria o proprietário
skip-would-change-permissions = um link mudaria as permissões
skip-would-change-extended-attributes = um link mudaria os atributos estendidos
skip-would-change-hard-links = um link mudaria os links físicos
skip-would-change-date = um link mudaria a data
skip-drive-lacks-hard-links = esta unidade não aceita links físicos
skip-drive-lacks-symlinks = esta unidade não aceita links simbólicos
skip-drive-lacks-clones = esta unidade não aceita clones
skip-drive-lacks-trash = esta unidade não tem lixeira
skip-drive-lacks-special-files = esta unidade não aceita pipes nem soquetes
skip-drive-lacks-encryption = esta unidade não tem criptografia

remark-back-without = de volta sem recuperar { $aspects }
remark-back-edited = de volta com as edições feitas na lixeira
remark-in-hidden-trash = em { $folder }
aspect-list = { $earlier } nem { $last }
aspect-owner = o proprietário
aspect-permissions = as permissões
aspect-extended-attributes = os atributos estendidos
aspect-hard-links = os links físicos
aspect-date = a data

question-trash =
    { $count ->
        [one] Mover { $count } cópia para a lixeira?
       *[other] Mover { $count } cópias para a lixeira?
    }
question-delete =
    { $count ->
        [one] Excluir { $count } cópia permanentemente?
       *[other] Excluir { $count } cópias permanentemente?
    }
question-hardlink =
    { $count ->
        [one] Substituir { $count } cópia por um link físico?
       *[other] Substituir { $count } cópias por links físicos?
    }
question-reflink =
    { $count ->
        [one] Substituir { $count } cópia por um clone?
       *[other] Substituir { $count } cópias por clones?
    }
question-symlink =
    { $count ->
        [one] Substituir { $count } cópia por um link simbólico?
       *[other] Substituir { $count } cópias por links simbólicos?
    }
question-move =
    { $count ->
        [one] Mover { $count } cópia para outra pasta?
       *[other] Mover { $count } cópias para outra pasta?
    }

deed-trash =
    { $count ->
        [one] { $count } arquivo movido para a lixeira
       *[other] { $count } arquivos movidos para a lixeira
    }
deed-delete =
    { $count ->
        [one] { $count } arquivo excluído permanentemente
       *[other] { $count } arquivos excluídos permanentemente
    }
deed-hardlink =
    { $count ->
        [one] { $count } arquivo substituído por um link físico
       *[other] { $count } arquivos substituídos por links físicos
    }
deed-reflink =
    { $count ->
        [one] { $count } arquivo substituído por um clone
       *[other] { $count } arquivos substituídos por clones
    }
deed-symlink =
    { $count ->
        [one] { $count } arquivo substituído por um link simbólico
       *[other] { $count } arquivos substituídos por links simbólicos
    }
deed-move =
    { $count ->
        [one] { $count } arquivo movido para outra pasta
       *[other] { $count } arquivos movidos para outra pasta
    }
deed-import =
    { $count ->
        [one] { $count } arquivo trazido
       *[other] { $count } arquivos trazidos
    }
deed-save =
    { $count ->
        [one] { $count } arquivo salvo
       *[other] { $count } arquivos salvos
    }
deed-remove-folder =
    { $count ->
        [one] { $count } pasta removida
       *[other] { $count } pastas removidas
    }
deed-make-folder =
    { $count ->
        [one] { $count } pasta criada
       *[other] { $count } pastas criadas
    }
file-action-trash = lixeira
file-action-delete = excluir permanentemente
file-action-hardlink = link físico
file-action-reflink = clone
file-action-symlink = link simbólico
file-action-move = mover
file-action-import = trazer
file-action-save = salvar
file-action-save-notes = salvar notas
file-action-remove-folder = remover pasta
file-action-make-folder = criar pasta

stage-listing = Listando arquivos
stage-comparing = Comparando conteúdos
stage-hashing = Lendo arquivos
stage-looking = Procurando cópias parecidas
stage-waiting = Esperando outro Twinfold terminar
stage-changing = Verificando e alterando arquivos
stage-undoing = Restaurando arquivos

run-recovered =
    { $steps ->
        [one] A operação { $run } foi interrompida. O Twinfold verificou { $steps } etapa pendente e deixou tudo em ordem; a operação pode ser desfeita.
       *[other] A operação { $run } foi interrompida. O Twinfold verificou { $steps } etapas pendentes e deixou tudo em ordem; a operação pode ser desfeita.
    }
run-not-recorded = Não foi possível registrar os resultados; isso será feito na próxima inicialização: { $cause }
run-kept-by-litter =
    { $folders ->
        [one] Ficou no lugar { $folders } pasta só com miniaturas e ajustes de exibição, como { $example }: { $cause }.
       *[other] Ficaram no lugar { $folders } pastas só com miniaturas e ajustes de exibição, como { $example }: { $cause }.
    }
run-hidden-trash = Alguns foram para { $folder }, que a lixeira do seu sistema talvez não mostre nem esvazie.
run-folder-not-as-before = { $folder } foi restaurada sem a data ou as permissões antigas: { $cause }.
run-edited-copy = { $path } foi editado depois da operação e fica lá. O arquivo no local antigo não tem essa edição.
run-edited-links =
    { $files ->
        [one] { $files } arquivo com link tinha sido editado depois. Cada edição continua na cópia mantida, como { $example }.
       *[other] { $files } arquivos com link tinham sido editados depois. Cada edição continua na cópia mantida, como { $example }.
    }
run-files-not-as-before =
    { $files ->
        [one] { $files } arquivo não ficou exatamente como antes; { $example } está { $remark }. O histórico traz os detalhes.
       *[other] { $files } arquivos não ficaram exatamente como antes; { $example } está { $remark }. O histórico traz os detalhes.
    }

misfit-fixed-source = não é possível esvaziar { $folder }: { $cause }. Dê permissão de gravação, ou peça isso ao proprietário; nada foi alterado
misfit-fixed-target = não é possível colocar nada em { $folder }: { $cause }. Escolha outra pasta; nada foi alterado
misfit-no-room = os arquivos precisam de { $needed } em { $folder }, onde há { $free } livres. Libere espaço ou escolha outra unidade; nada foi alterado
misfit-too-many = { $needed } arquivos e pastas devem ir para { $folder }, cuja unidade só aceita mais { $free }. Libere espaço ou escolha outra unidade; nada foi alterado
misfit-too-large = { $file } tem { $size }, grande demais para um só arquivo nessa unidade. Escolha outra unidade; nada foi alterado
misfit-symlink = { $path } é um link simbólico, que essa unidade não aceita. Escolha outra unidade ou remova o link; nada foi alterado
misfit-device = { $path } é um dispositivo, que não pode ser salvo nem recriado. Tire-o da pasta primeiro; nada foi alterado
misfit-name = o nome de { $path } não é permitido nessa unidade. Escolha outro nome ou outra unidade; nada foi alterado
misfit-fixed-name = { $path } não pode ter esse nome lá, e outro nome danificaria seu repositório, pacote ou banco de dados. Escolha outra unidade ou uma pasta vazia; nada foi alterado
misfit-taken = { $path } não está vazia, e não é possível salvar nela um repositório, pacote ou banco de dados. Escolha uma pasta nova; nada foi alterado
misfit-would-not-last = { $path } está em uma lixeira, em um cofre ou nos dados do próprio Twinfold, onde os arquivos não durariam; nada foi alterado
misfit-vault-would-go = { $path } está dentro da pasta que será removida; nada foi alterado
obstacle-trash-is-full = { $cause }; nada foi alterado. Esvazie a lixeira ou remova menos arquivos de cada vez
obstacle-fixed-folder = { $folder } não pode ser alterada
undo-no-room = restaurar isto exige { $needed } no volume de { $folder }, que tem { $free } livres; nada foi alterado. Libere espaço ou restaure arquivos avulsos
undo-nothing-for-path = não há nada a desfazer para esse caminho
undo-nothing = não há nada a desfazer
undo-nothing-for-path-in-run = não há nada a desfazer para esse caminho na operação { $run }
undo-nothing-in-run = não há nada a desfazer na operação { $run }

blob-damaged = está danificado
blob-damaged-from = está danificado; era { $origin }
blob-missing = está faltando
blob-missing-from = está faltando; era { $origin }
