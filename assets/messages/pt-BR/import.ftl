help-import = Copia o que há de novo em um cartão ou unidade, que é apenas lido
help-import-to = A pasta para onde os arquivos novos são copiados
help-import-within = Outro local cujos arquivos contam como já presentes (pode ser repetido)
help-import-by-date = Organiza fotos e vídeos pela data da captura, como 2024/2024-05-17
file-comes-from = de { $source }
skip-unplugged = o cartão ou a unidade foi desconectado
skip-only-copy = pode ser a única cópia, pois o cartão ou a unidade de origem está desconectado ou não tem mais o arquivo
import-inside = { $folder } colocaria os arquivos na mesma pasta de onde são copiados; escolha outra
import-question =
    { $count ->
        [one] Copiar { $count } arquivo novo ({ $size }) para { $folder }?
       *[other] Copiar { $count } arquivos novos ({ $size }) para { $folder }?
    }
import-here =
    { $count ->
        [0] { $count } arquivos ({ $size }) já estão aqui.
        [one] { $count } arquivo ({ $size }) já está aqui.
       *[other] { $count } arquivos ({ $size }) já estão aqui.
    }
import-repeated =
    { $count ->
        [one] { $count } arquivo é repetido e não é copiado duas vezes.
       *[other] { $count } arquivos são repetidos e não são copiados duas vezes.
    }
import-left-out = A lixeira da origem e os resíduos do sistema ficam de fora.
import-complete-card = Tudo o que há neste cartão já está neste computador.
import-complete = Tudo o que há em { $source } já está neste computador.
import-complete-on-drive = Tudo o que há em { $source } já está em { $drive }.
import-incomplete =
    { $count ->
        [one] { $count } arquivo ou pasta de { $source } não foi copiado. Não apague a origem ainda.
       *[other] { $count } arquivos ou pastas de { $source } não foram copiados. Não apague a origem ainda.
    }
import-taken-back =
    { $count ->
        [one] { $count } arquivo trazido foi removido.
       *[other] { $count } arquivos trazidos foram removidos.
    }
import-not-taken-back =
    { $count ->
        [one] { $count } fica: { $reason }.
       *[other] { $count } ficam: { $reason }.
    }
import-undo-question =
    { $count ->
        [1] Remover o arquivo que a operação { $run } trouxe?
       *[other] Remover os { $count } arquivos que a operação { $run } trouxe?
    }

import-title = Trazer de cartão ou unidade
import-explanation = Só é copiado o que ainda não está neste computador. Nada é alterado no cartão ou na unidade.
import-no-drives = Nenhum cartão ou unidade está conectado.
import-look-again = Procurar de novo
import-drop = Ou solte aqui uma pasta, como a de um celular
import-source-field = Pasta de origem
import-source-hint = Digite uma pasta
import-look = Procurar o que é novo
import-looking = Procurando o que é novo em { $source }…
import-only-read = Os originais ficam como estão.
import-folder-name = De { $source }
import-target-field = Copiar para
import-choose-target = Escolher a pasta de destino
import-by-date = Organizar pela data da captura
import-back = Escolher outro
import-open = Abrir { $name }
import-headline =
    { $count ->
        [0] { $count } arquivos novos em { $source } ({ $size })
        [one] { $count } arquivo novo em { $source } ({ $size })
       *[other] { $count } arquivos novos em { $source } ({ $size })
    }
import-unreadable =
    { $count ->
        [one] { $count } arquivo ou pasta não pode ser verificado e não será copiado.
       *[other] { $count } arquivos ou pastas não podem ser verificados e não serão copiados.
    }
import-run =
    { $count ->
        [0] Trazer { $count } arquivos
        [one] Trazer { $count } arquivo
       *[other] Trazer { $count } arquivos
    }
import-copied-to = O que foi copiado está em { $folder }.
import-show = Mostrar a pasta
import-try-again = Tentar o restante de novo
import-done = Concluído
import-another = Trazer outra coisa

drive-this-computer = Este computador
drive-free = { $size } livres
drive-capacity = de { $size }
drive-bring-in = Trazer de { $drive }
start-free = Liberar espaço
start-free-detail = Encontre as cópias dispensáveis na sua pasta pessoal.
start-check-detail = Veja o que só existe lá antes de remover uma pasta antiga.
start-import-detail = Copie só as fotos e os arquivos que você ainda não tem.
start-merge-detail = Junte duas pastas parecidas em uma só, sem perder nada.
start-last-scan = Última análise: { $date }
start-see-new = Ver o que é novo
start-go-on = Continuar a revisão
start-other-folders = Analisar outras pastas

drives-drop = Solte aqui um arquivo ou uma pasta
drives-drop-file = Um arquivo: eu já o tenho, com qualquer nome?
drives-drop-folder = Uma pasta: o que dela não está no meu backup?
drives-ask-field = Arquivo ou pasta a consultar
drives-ask-hint = Ou digite um arquivo, uma pasta ou um hash
drives-ask = Consultar
drives-choose-file = Escolher arquivo…
drives-choose-folder = Escolher pasta…
drives-plugged-in = Conectada
drives-away = Desconectada
drives-unrecorded = Ainda não catalogada
drives-record-named = Catalogar { $name }
drives-bring-in = Trazer o que é novo
drives-tools = Catalogar uma pasta, importar um catálogo, gravar somas de verificação
drives-record-title = Catalogar uma pasta
drives-record-explanation = Uma pasta compartilhada, ou uma unidade que não aparece acima.
drives-import-title = Importar um catálogo
drives-import-explanation = Um que foi exportado em outro computador.
answer-show = Mostrar
answer-show-named = Mostrar { $path }
answer-copy-to = Copiar o que falta para { $drive }…
answer-plug-in = Conecte { $drive } para copiá-los para lá.
