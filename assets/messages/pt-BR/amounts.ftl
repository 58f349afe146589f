### Brazilian Portuguese, translated by a model. Address: você. Quotes: “”.
### copy: cópia; kept copy: cópia mantida; keep: manter; tick: marcar, marcação; leftover: sobra; spare: dispensável
### get back (space): recuperar; put back: restaurar; free: liberar; run: operação; undo: desfazer; scan: análise
### your call: você decide; left alone: intocada; filed: arquivada; needed: necessária; backup: backup; skip: ignorar
### move to the Trash: mover para a lixeira; delete for good: excluir permanentemente; remove (either): remover
### vault: cofre; drop, prune: descartar; content: conteúdo; catalogue: catálogo; record: catalogar; digest: hash
### near copy: cópia parecida; lesser version: versão inferior; archive: (arquivo) compactado; caption: descrição
### bring in: trazer; merge: mesclar; retire: aposentar; protect: proteger; drive: unidade
### hard link: link físico; symbolic link: link simbólico; clone: clone; sidecar: auxiliar; companion: associado

size =
    { $amount } { $unit ->
       *[B] B
        [kB] kB
        [MB] MB
        [GB] GB
        [TB] TB
        [PB] PB
        [EB] EB
    }
seconds =
    { $count ->
        [0] { $count } segundos
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
date-out-of-range = fora do intervalo

files =
    { $count ->
        [0] { $count } arquivos
        [one] { $count } arquivo
       *[other] { $count } arquivos
    }
copies =
    { $count ->
        [0] { $count } cópias
        [one] { $count } cópia
       *[other] { $count } cópias
    }
