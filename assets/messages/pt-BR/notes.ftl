notes-will-be-saved =
    { $count ->
        [one] Antes, { $count } arquivo .xmp é salvo ao lado da foto que fica, com o que só as outras versões têm.
       *[other] Antes, { $count } arquivos .xmp são salvos ao lado das fotos que ficam, com o que só as outras versões têm.
    }
notes-sidecars-go =
    { $count ->
        [one] { $count } arquivo auxiliar sai junto com a foto.
       *[other] { $count } arquivos auxiliares saem junto com as fotos.
    }
notes-were-saved =
    { $count ->
        [one] { $count } arquivo .xmp salvo ao lado da foto que fica.
       *[other] { $count } arquivos .xmp salvos ao lado das fotos que ficam.
    }
notes-taken-away =
    { $count ->
        [1] Foi removido o arquivo .xmp que a operação tinha salvado.
       *[other] Foram removidos os { $count } arquivos .xmp que a operação tinha salvado.
    }
notes-not-taken-away =
    { $count ->
        [one] { $count } arquivo .xmp salvo fica: { $reason }.
       *[other] { $count } arquivos .xmp salvos ficam: { $reason }.
    }
plan-why-notes = Novo: guarda o que só as outras versões têm
plan-why-sidecar = Um arquivo auxiliar, que sai junto com a foto
skip-sidecar-changed = um arquivo auxiliar dele ou da cópia mantida foi alterado
skip-source-changed = houve alteração na foto ou em um dos arquivos de que ele foi gerado
skip-notes-not-saved = o que só ele contém não pôde ser salvo ao lado da cópia mantida
skip-photo-stays = a foto dele fica
skip-still-needed = contém as notas de uma versão que não foi restaurada
