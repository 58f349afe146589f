group-heading =
    { $count ->
        [one] { $count } copie de { $size }, { $space } à récupérer
       *[other] { $count } copies de { $size }, { $space } à récupérer
    }
group-hard-link = lien physique vers le fichier ci-dessus
scan-skipped-kinds = Ignorés : { $kinds }.
details-amount =
    { $count ->
        [one] { $count } fichier, { $size }
       *[other] { $count } fichiers, { $size }
    }
details-listed = Recensés
details-by-size = Écartés par la taille
details-by-sample = Écartés par un échantillon
details-by-content = Écartés par le contenu entier
details-proven = Prouvés identiques
details-read = Lu sur le disque
details-read-in = { $size } en { $seconds } s
details-chance = Risque d’une fausse correspondance
details-chance-below = inférieur à { $bound } ({ $algorithm }, 256 bits)
details-chance-none = aucun
progress-so-far =
    { $count ->
        [one] { $count } fichier, { $size }
       *[other] { $count } fichiers, { $size }
    }
progress-of-total =
    { $count ->
        [one] { $done } sur { $count } fichier, { $size } à { $speed }/s
       *[other] { $done } sur { $count } fichiers, { $size } à { $speed }/s
    }
progress-time-left = { $progress }, encore { $time }

space-after-trash = Vider la corbeille libérera { $size }.
space-after-move = Cela libère { $size } ici si ce dossier est sur un autre disque.
space-you-get = Vous récupérez { $size }.
result-deed = { $deed }.
result-saved =
    { $count ->
        [one] { $count } fichier préservé.
       *[other] { $count } fichiers préservés.
    }
result-got-back = Vous avez récupéré { $size }.
result-removed-folders =
    { $count ->
        [one] { $count } dossier vide retiré.
       *[other] { $count } dossiers vides retirés.
    }
result-litter-trashed =
    { $count ->
        [one] { $count } fichier de vignettes et de réglages d’affichage mis à la corbeille.
       *[other] { $count } fichiers de vignettes et de réglages d’affichage mis à la corbeille.
    }
result-unsaved-trashed =
    { $count ->
        [one] { $count } fichier non préservé mis à la corbeille.
       *[other] { $count } fichiers non préservés mis à la corbeille.
    }
result-folder-gone = Le dossier { $folder } a été retiré.
result-folder-stays = Le dossier { $folder } est toujours là.
result-nothing = Rien n’a été modifié.
result-skipped =
    { $count ->
        [one] { $count } ignoré : { $reason }.
       *[other] { $count } ignorés : { $reason }.
    }
result-put-back =
    { $count ->
        [one] { $count } fichier restauré.
       *[other] { $count } fichiers restaurés.
    }
result-not-put-back =
    { $count ->
        [one] { $count } n’a pas pu être restauré : { $reason }.
       *[other] { $count } n’ont pas pu être restaurés : { $reason }.
    }
result-and-other-reasons = { $reason }, entre autres raisons
run-removed-folder = Dossier { $folder } retiré
run-merged-folder = Dossier { $folder } fusionné dans { $into }
run-with-skipped =
    { $count ->
        [one] { $title }, { $count } ignoré
       *[other] { $title }, { $count } ignorés
    }
file-kept = copie conservée : { $keeper }
file-goes-to = vers { $destination }

file-status-planned = prévu
file-status-pending = en attente
file-status-done = fait
file-status-skipped = ignoré
file-status-undone = annulé
run-status-done = terminée
run-status-partly-undone = annulée en partie
run-status-undone = annulée
run-status-nothing = aucune modification
filter-probably = probablement présent
filter-certainly-not = absent à coup sûr

overlap-all = tout son contenu existe ailleurs.
overlap-all-scanned = tout ce qui a été analysé existe ailleurs.
overlap-part =
    { $count ->
        [one] { $percent } % de son contenu, en taille, existe ailleurs. { $count } fichier n’existe qu’ici.
       *[other] { $percent } % de son contenu, en taille, existe ailleurs. { $count } fichiers n’existent qu’ici.
    }
overlap-identical-to = identique à { $folder }
overlap-files-in =
    { $count ->
        [one] { $count } fichier dans { $folder }
       *[other] { $count } fichiers dans { $folder }
    }
removal-unsafe = Retrait risqué : { $folder } { $reason }.
removal-unsafe-and-unique =
    { $count ->
        [one] Retrait risqué : { $folder } { $reason }. { $count } fichier n’existe que là.
       *[other] Retrait risqué : { $folder } { $reason }. { $count } fichiers n’existent que là.
    }
removal-unsure =
    { $count ->
        [one] Incertain : { $count } élément de { $folder } n’a pas pu être vérifié.
       *[other] Incertain : { $count } éléments de { $folder } n’ont pas pu être vérifiés.
    }
removal-not-yet =
    { $count ->
        [one] Pas encore : { $count } fichier n’existe que dans { $folder }.
       *[other] Pas encore : { $count } fichiers n’existent que dans { $folder }.
    }
removal-not-yet-whole = Pas encore : { $folder } contient un programme, un projet ou un ensemble de fichiers qui n’existe en entier que là.
removal-safe = Retrait sans risque : tout le contenu de { $folder } existe ailleurs.
removal-safe-litter = Retrait sans risque : { $folder } ne contient que des vignettes et des réglages d’affichage.
removal-safe-empty = Retrait sans risque : { $folder } ne contient aucun fichier.
removal-breaks-links =
    { $count ->
        [one] { $count } lien symbolique situé ailleurs mène dans ce dossier et ne fonctionnera plus.
       *[other] { $count } liens symboliques situés ailleurs mènent dans ce dossier et ne fonctionneront plus.
    }
removal-breaks-referrer = { $referrer } fait référence à des fichiers de ce dossier et ne les trouvera plus.
removal-breaks-referrers =
    { $count ->
        [one] { $referrer } et { $count } autre fichier font référence à des fichiers de ce dossier et ne les trouveront plus.
       *[other] { $referrer } et { $count } autres fichiers font référence à des fichiers de ce dossier et ne les trouveront plus.
    }
removal-litter =
    { $count ->
        [one] { $count } fichier de vignettes et de réglages d’affichage ira à la corbeille.
       *[other] { $count } fichiers de vignettes et de réglages d’affichage iront à la corbeille.
    }
protection-renamed = protégé sous le nom { $folder }
protection-away = son disque est débranché
protection-lost = introuvable : rien n’est donc modifié sur son disque

catalog-facts =
    { $count ->
        [one] { $count } fichier, { $size }, répertorié le { $date }
       *[other] { $count } fichiers, { $size }, répertoriés le { $date }
    }
filter-facts =
    { $count ->
        [one] un filtre de { $count } contenu, créé le { $date }
       *[other] un filtre de { $count } contenus, créé le { $date }
    }
source-disk = sur cet ordinateur
source-vault = dans un coffre
source-catalog = sur { $name }, en date du { $date }
lookup-by-filter = Probablement, d’après un filtre.
lookup-unknown = Aucune copie connue, ni dans les catalogues ni dans les dossiers analysés.
lookup-known =
    { $count ->
        [one] Oui, il est connu à { $count } emplacement.
       *[other] Oui, il est connu à { $count } emplacements.
    }
vault-drop-question =
    { $count ->
        [one] Supprimer définitivement { $count } contenu ({ $size }) ?
       *[other] Supprimer définitivement { $count } contenus ({ $size }) ?
    }
vault-dropped =
    { $count ->
        [one] { $count } contenu ({ $size }) supprimé définitivement.
       *[other] { $count } contenus ({ $size }) supprimés définitivement.
    }
vault-check-sound =
    { $count ->
        [one] { $count } contenu vérifié : rien n’est endommagé.
       *[other] { $count } contenus vérifiés : rien n’est endommagé.
    }
vault-check-damaged =
    { $count ->
        [one] { $count } contenu vérifié
       *[other] { $count } contenus vérifiés
    } : { $damaged ->
        [one] { $damaged } endommagé ou manquant
       *[other] { $damaged } endommagés ou manquants
    }.
pruning-run-loses =
    { $count ->
        [one] L’opération { $run } ({ $title }, { $date }) perd la protection du coffre pour { $count } fichier.
       *[other] L’opération { $run } ({ $title }, { $date }) perd la protection du coffre pour { $count } fichiers.
    }
pruning-last-copies =
    { $count ->
        [one] Pour { $count } contenu, la copie conservée a disparu ou changé : le coffre contient peut-être la dernière.
       *[other] Pour { $count } contenus, la copie conservée a disparu ou changé : le coffre contient peut-être la dernière.
    }

similar-unsupported = Non comparés, car leurs formats sont illisibles : { $formats }.
similar-best = meilleure : { $reason }
merit-resolution = plus haute résolution
merit-compression = la moins compressée
merit-undamaged = non endommagée
merit-camera = le fichier d’origine de l’appareil
merit-source = les autres en sont tirées
merit-metadata = le plus de métadonnées
merit-oldest = la plus ancienne
merit-place = à l’endroit le plus naturel
archive-unpacked-in = L’archive { $archive } est déjà extraite dans { $folder }

left-alone-heading =
    { $count ->
        [one] Laissée en place : { $count } copie ({ $size })
       *[other] Laissées en place : { $count } copies ({ $size })
    }
left-alone-reason =
    { $count ->
        [one] { $count } copie ({ $size }) : { $why }
       *[other] { $count } copies ({ $size }) : { $why }
    }
left-alone-more = et d’autres, que liste --format json

why-copy-name = nommée comme une copie, à côté de son original
why-passing = laissée dans { $folder }
why-backup = dans la sauvegarde { $folder }
why-dump = en vrac, dans { $folder }
why-folder-copy = { $folder } est une copie du dossier { $original }
why-moved = déplacée ici comme copie en trop par une opération précédente
why-said-leftovers = vous avez indiqué que { $folder } contient des résidus
why-filed-twice = classée à deux endroits
why-second-drive = sa copie conservée est sur un autre disque
why-conflict = une copie de conflit dans un dossier synchronisé
why-said-filed = vous avez indiqué que { $folder } contient des copies classées

needed-protected = protégée
needed-chosen = vous avez choisi de la conserver
needed-part-of = appartient à { $thing } : { $folder }
needed-named-by = { $referrer } y fait référence
needed-names-others = elle fait référence aux fichiers voisins
needed-in-place = elle ne fonctionne que là où elle est
needed-link-target = un lien pointe vers elle
needed-companions = a des fichiers associés
needed-cover = la pochette d’un album qui reste
needed-no-lasting-copy = ses autres copies risquent de ne pas durer
needed-said-needed = vous avez indiqué que { $folder } est nécessaire

thing-program = un programme
thing-site = un site ou une page enregistrée
thing-project = un projet
thing-repository = un dépôt
thing-mailbox = une boîte aux lettres
thing-backup-store = un stockage de logiciel de sauvegarde
thing-disc = un disque optique
thing-package = un document composé
thing-bundle = un paquet ou une bibliothèque
thing-system = un dossier système
thing-program-data = un dossier de données d’un programme
thing-cache = un cache
thing-trash = la corbeille d’un programme
thing-snapshot = un instantané
thing-synced = un dossier synchronisé

kept-chosen = votre choix
kept-lasting = à un endroit durable
kept-protected = protégée
kept-not-backup = hors sauvegarde
kept-not-passing = classée, ne traîne pas
kept-not-desktop = pas sur le Bureau
kept-not-synced = hors dossier synchronisé
kept-link-target = un lien pointe vers elle
kept-companions = a des fichiers associés
kept-original-name = nom d’origine
kept-not-old = pas dans un ancien dossier
kept-frees-nothing = libérerait moins d’espace
kept-library = classée à sa place
kept-among-its-kind = classée avec ses semblables
kept-whole-folder = le dossier reste entier
kept-named-by-hand = nommée à la main
kept-oldest = la plus ancienne
kept-shortest-name = nom le plus court
kept-first = première par le nom
