plan-search = Rechercher dans ces fichiers
plan-fold-all = N’afficher que les dossiers
plan-unfold-all = Afficher tous les fichiers
plan-found =
    { $found ->
        [one] { $found } trouvé sur { $count }
       *[other] { $found } trouvés sur { $count }
    }
plan-none-found = Aucun nom de fichier ou de dossier ne correspond ici.
plan-no-files = Aucun fichier
plan-being-made = Recensement des fichiers…
plan-column-goes = Ce qui part
plan-column-files = Fichiers
plan-column-stays = La copie qui reste
plan-column-lands = Destination
plan-column-both = La copie qui reste, ou la destination
plan-folder-files =
    { $count ->
        [one] { $count } fichier
       *[other] { $count } fichiers
    }
plan-folder-some-files =
    { $ticked ->
        [one] { $ticked } coché sur { $count }
       *[other] { $ticked } cochés sur { $count }
    }
plan-folder-counterpart = dans { $path }
plan-tick = Inclure { $path }
plan-swap-file = Échanger : conserver { $path } et retirer l’autre copie
plan-swap-folder = Échanger : conserver les fichiers de { $path } et retirer leurs autres copies
plan-stays = Reste : { $path }
plan-lands = Va dans { $path }
plan-moved-to = va dans { $path }
plan-and-more =
    { $count ->
        [one] { $name } et { $count } autre
       *[other] { $name } et { $count } autres
    }
plan-why-spared = Reste : vous avez choisi de le conserver
plan-why-skipped = Sera ignoré : { $reason }
plan-why-same-contents = Une copie exacte
plan-why-same-file = Un autre nom du même élément
plan-why-unpacked = Tous ses fichiers sont extraits
plan-why-version = Une autre version, pas une copie exacte
plan-why-only-here = Conservé, à un nouvel emplacement
plan-why-unsaved = Non préservé, et sans aucune autre copie
plan-why-new = Pas encore sur cet ordinateur
plan-why-hollow = Un tube ou un socket, sans contenu
plan-why-litter = Laissé par le système dans un dossier vidé
plan-last-copy = { $name } reste, car ses autres copies sont cochées. La dernière copie reste toujours.
plan-no-stand-in = Rien n’a été échangé, car aucune autre copie ne peut remplacer { $name }.
plan-swap-refused = Rien n’a été échangé. La copie conservée { $name } doit rester : { $reason }.
plan-nothing-ticked = Rien n’est coché.
plan-how-trash = Corbeille
plan-how-delete = Supprimer définitivement
plan-how-clone = Clones
plan-how-hard-link = Liens physiques
plan-how-symlink = Liens symboliques
plan-how-move = Autre dossier

new-copies =
    { $count ->
        [0] Aucune nouvelle copie depuis le { $date }.
        [one] { $count } nouvelle copie depuis le { $date }.
       *[other] { $count } nouvelles copies depuis le { $date }.
    }
new-ticks-kept =
    { $count ->
        [1] Votre coche est toujours là.
        [one] { $count } coche est toujours là.
       *[other] Vos { $count } coches sont toujours là.
    }
new-ticks-lost =
    { $count ->
        [one] { $count } coche a été enlevée, car le fichier ou sa copie conservée a changé, est devenu nécessaire ou est introuvable.
       *[other] { $count } coches ont été enlevées, car les fichiers ou leurs copies conservées ont changé, sont devenus nécessaires ou sont introuvables.
    }
new-show-all = Afficher tous les groupes
new-show-only = N’afficher que les nouveautés
new-badge = Nouveau
new-photo-ticks-lost =
    { $ticks ->
        [one] Des copies proches ont changé ou disparu depuis votre dernier tri : { $ticks } coche a été enlevée.
       *[other] Des copies proches ont changé ou disparu depuis votre dernier tri : { $ticks } coches ont été enlevées.
    }
