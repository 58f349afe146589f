skip-gone = il n’est plus là
skip-changed = il a changé
skip-keeper-gone = sa copie conservée n’est plus là
skip-keeper-changed = sa copie conservée a changé
skip-differs = il n’est plus identique à sa copie conservée
skip-same-file = c’est le fichier conservé lui-même, sous un autre chemin
skip-other-volume = sa copie conservée est sur un autre volume
skip-link-limit = sa copie conservée ne peut plus recevoir de liens
skip-own-fork = il a une branche de ressources ou un flux alternatif que sa copie conservée n’a pas
skip-large-fork = il a une branche de ressources ou un flux alternatif de plus de 16 Mio
skip-in-use = un autre programme l’a ouvert en écriture
skip-keeper-in-use = un autre programme a ouvert sa copie conservée en écriture
skip-locked = ce fichier ou sa copie conservée est verrouillé
skip-part-of-database = il fait partie d’une base de données et de son journal, qui ne partent qu’ensemble
skip-foreign-trash = la corbeille de ce disque appartient à quelqu’un d’autre
skip-does-not-fit = il n’y aurait pas assez de place à destination
skip-unfit-name = son nom n’est pas autorisé à destination
skip-read-only-folder = son dossier n’est pas modifiable
skip-occupied = un autre fichier occupe sa place
skip-no-source = aucune copie au contenu identique n’est accessible
skip-damaged-record = son entrée dans l’historique est endommagée
skip-bad-copy = à la relecture, sa copie différait de ce qui a été écrit
skip-not-removed = le système de fichiers a signalé une réussite, mais le fichier est toujours là
skip-not-empty = il n’est pas vide
skip-saving-failed = un fichier qui n’existe qu’ici n’a pas pu être préservé
skip-stopped = l’opération a été arrêtée avant
skip-interrupted = l’opération a été interrompue
skip-absent = { $path } est introuvable
skip-drive-away = le disque de { $path } n’est pas branché
skip-out-of-reach = il se trouve dans { $path }, où Twinfold n’a pas accès
skip-edited-at = il a été modifié depuis et reste à l’emplacement { $path }
skip-moved-later = une opération ultérieure l’a déplacé vers { $path } ; annulez d’abord cette opération-là
skip-no-trash = il ne peut pas être mis à la corbeille : { $cause }
skip-no-vault = il n’a pas pu être mis au coffre : { $cause }
skip-would-change-owner = un lien changerait son propriétaire
skip-would-change-permissions = un lien changerait ses permissions
skip-would-change-extended-attributes = un lien changerait ses attributs étendus
skip-would-change-hard-links = un lien changerait ses liens physiques
skip-would-change-date = un lien changerait sa date
skip-drive-lacks-hard-links = ce disque ne gère pas les liens physiques
skip-drive-lacks-symlinks = ce disque ne gère pas les liens symboliques
skip-drive-lacks-clones = ce disque ne gère pas les clones
skip-drive-lacks-trash = ce disque n’a pas de corbeille
skip-drive-lacks-special-files = ce disque ne gère ni les tubes ni les sockets
skip-drive-lacks-encryption = ce disque ne gère pas le chiffrement

remark-back-without = restauré sans retrouver { $aspects }
remark-back-edited = restauré avec les modifications faites dans la corbeille
remark-in-hidden-trash = dans { $folder }
aspect-list = { $earlier } ni { $last }
aspect-owner = son propriétaire
aspect-permissions = ses permissions
aspect-extended-attributes = ses attributs étendus
aspect-hard-links = ses liens physiques
aspect-date = sa date

question-trash =
    { $count ->
        [one] Mettre { $count } copie à la corbeille ?
       *[other] Mettre { $count } copies à la corbeille ?
    }
question-delete =
    { $count ->
        [one] Supprimer définitivement { $count } copie ?
       *[other] Supprimer définitivement { $count } copies ?
    }
question-hardlink =
    { $count ->
        [one] Remplacer { $count } copie par un lien physique ?
       *[other] Remplacer { $count } copies par des liens physiques ?
    }
question-reflink =
    { $count ->
        [one] Remplacer { $count } copie par un clone ?
       *[other] Remplacer { $count } copies par des clones ?
    }
question-symlink =
    { $count ->
        [one] Remplacer { $count } copie par un lien symbolique ?
       *[other] Remplacer { $count } copies par des liens symboliques ?
    }
question-move =
    { $count ->
        [one] Déplacer { $count } copie vers un autre dossier ?
       *[other] Déplacer { $count } copies vers un autre dossier ?
    }

deed-trash =
    { $count ->
        [one] { $count } fichier mis à la corbeille
       *[other] { $count } fichiers mis à la corbeille
    }
deed-delete =
    { $count ->
        [one] { $count } fichier supprimé définitivement
       *[other] { $count } fichiers supprimés définitivement
    }
deed-hardlink =
    { $count ->
        [one] { $count } fichier remplacé par un lien physique
       *[other] { $count } fichiers remplacés par des liens physiques
    }
deed-reflink =
    { $count ->
        [one] { $count } fichier remplacé par un clone
       *[other] { $count } fichiers remplacés par des clones
    }
deed-symlink =
    { $count ->
        [one] { $count } fichier remplacé par un lien symbolique
       *[other] { $count } fichiers remplacés par des liens symboliques
    }
deed-move =
    { $count ->
        [one] { $count } fichier déplacé vers un autre dossier
       *[other] { $count } fichiers déplacés vers un autre dossier
    }
deed-import =
    { $count ->
        [one] { $count } fichier importé
       *[other] { $count } fichiers importés
    }
deed-save =
    { $count ->
        [one] { $count } fichier préservé
       *[other] { $count } fichiers préservés
    }
deed-remove-folder =
    { $count ->
        [one] { $count } dossier retiré
       *[other] { $count } dossiers retirés
    }
deed-make-folder =
    { $count ->
        [one] { $count } dossier créé
       *[other] { $count } dossiers créés
    }
file-action-trash = corbeille
file-action-delete = supprimer définitivement
file-action-hardlink = lien physique
file-action-reflink = clone
file-action-symlink = lien symbolique
file-action-move = déplacer
file-action-import = importer
file-action-save = préserver
file-action-save-notes = préserver les notes
file-action-remove-folder = retirer le dossier
file-action-make-folder = créer le dossier

stage-listing = Recensement des fichiers
stage-comparing = Comparaison des contenus
stage-hashing = Lecture des fichiers
stage-looking = Recherche de copies proches
stage-waiting = En attente d’un autre Twinfold
stage-changing = Vérification et modification des fichiers
stage-undoing = Restauration des fichiers

run-recovered =
    { $steps ->
        [one] L’opération { $run } a été interrompue. Twinfold a vérifié { $steps } étape en suspens et remis de l’ordre ; elle peut être annulée.
       *[other] L’opération { $run } a été interrompue. Twinfold a vérifié { $steps } étapes en suspens et remis de l’ordre ; elle peut être annulée.
    }
run-not-recorded = Les résultats n’ont pas pu être enregistrés et le seront au prochain démarrage : { $cause }
run-kept-by-litter =
    { $folders ->
        [one] Laissé en place : { $folders } dossier ne contenant que des vignettes et des réglages d’affichage, comme { $example } : { $cause }.
       *[other] Laissés en place : { $folders } dossiers ne contenant que des vignettes et des réglages d’affichage, comme { $example } : { $cause }.
    }
run-hidden-trash = Certains sont allés dans { $folder }, que la corbeille de votre bureau risque de ne pas afficher ni vider.
run-folder-not-as-before = Le dossier { $folder } est restauré sans sa date ou ses permissions d’origine : { $cause }.
run-edited-copy = Le fichier { $path } a été modifié après l’opération et reste là. Celui de l’ancien emplacement n’a pas cette modification.
run-edited-links =
    { $files ->
        [one] { $files } fichier lié avait été modifié depuis. Chaque modification subsiste dans la copie conservée, comme { $example }.
       *[other] { $files } fichiers liés avaient été modifiés depuis. Chaque modification subsiste dans la copie conservée, comme { $example }.
    }
run-files-not-as-before =
    { $files ->
        [one] { $files } fichier n’est pas tout à fait comme avant ; { $example } est { $remark }. Le détail est dans l’historique.
       *[other] { $files } fichiers ne sont pas tout à fait comme avant ; { $example } est { $remark }. Le détail est dans l’historique.
    }

misfit-fixed-source = impossible de vider { $folder } : { $cause }. Autorisez-y l’écriture ou demandez-le à son propriétaire ; rien n’a été modifié
misfit-fixed-target = impossible de mettre quoi que ce soit dans { $folder } : { $cause }. Choisissez un autre dossier ; rien n’a été modifié
misfit-no-room = les fichiers demandent { $needed } dans { $folder }, où il ne reste que { $free }. Faites de la place ou choisissez un autre disque ; rien n’a été modifié
misfit-too-many = { $needed } fichiers et dossiers doivent aller dans { $folder }, dont le disque n’en accepte plus que { $free }. Faites de la place ou choisissez un autre disque ; rien n’a été modifié
misfit-too-large = { $file } fait { $size }, ce qui est trop pour un seul fichier sur ce disque. Choisissez un autre disque ; rien n’a été modifié
misfit-symlink = { $path } est un lien symbolique, ce que ce disque n’accepte pas. Choisissez un autre disque ou retirez le lien ; rien n’a été modifié
misfit-device = { $path } est un périphérique, qui ne peut être ni préservé ni recréé. Sortez-le d’abord du dossier ; rien n’a été modifié
misfit-name = le nom de { $path } n’est pas autorisé sur ce disque. Choisissez un autre nom ou un autre disque ; rien n’a été modifié
misfit-fixed-name = { $path } ne peut pas porter ce nom à destination, et un autre nom casserait son dépôt, son paquet ou sa base de données. Choisissez un autre disque ou un dossier vide ; rien n’a été modifié
misfit-taken = { $path } n’est pas vide : impossible d’y préserver un dépôt, un paquet ou une base de données. Choisissez un nouveau dossier ; rien n’a été modifié
misfit-would-not-last = { $path } est dans une corbeille, un coffre ou les données de Twinfold, où les fichiers ne dureraient pas ; rien n’a été modifié
misfit-vault-would-go = { $path } est dans le dossier à retirer ; rien n’a été modifié
obstacle-trash-is-full = { $cause } ; rien n’a été modifié. Videz la corbeille ou retirez moins de fichiers à la fois
obstacle-fixed-folder = { $folder } n’est pas modifiable
undo-no-room = la restauration demande { $needed } sur le volume de { $folder }, où il ne reste que { $free } ; rien n’a été modifié. Faites de la place ou ne restaurez que certains fichiers
undo-nothing-for-path = il n’y a rien à annuler pour ce chemin
undo-nothing = il n’y a rien à annuler
undo-nothing-for-path-in-run = il n’y a rien à annuler pour ce chemin dans l’opération { $run }
undo-nothing-in-run = il n’y a rien à annuler dans l’opération { $run }

blob-damaged = il est endommagé
blob-damaged-from = il est endommagé ; c’était { $origin }
blob-missing = il est manquant
blob-missing-from = il est manquant ; c’était { $origin }
