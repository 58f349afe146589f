usage-no-folder = indiquez au moins un dossier, comme ~ ou .
usage-no-display = aucun affichage ne permet d’ouvrir la fenêtre. Pour lister les copies ici, lancez `twinfold scan FOLDER`
usage-output-is-folder = { $path } est un dossier ; --output attend un fichier
usage-output-in-run = --output { $path } est un fichier ou un dossier concerné par cette opération
usage-flag-needs-action = { $flag } ne s’utilise qu’avec --action { $action }
usage-bad-overrule = --overrule attend leftover:DIR, filed:DIR, needed:DIR ou auto:DIR, et non { $typed }
usage-several-sums = --format sum ne contient qu’une somme de contrôle par fichier ; choisissez-en une avec --hash
usage-catalog-name-taken = « { $name } » répertorie un autre dossier ; choisissez un autre nom, ou utilisez `catalog refresh` si c’est le même disque à un nouvel emplacement

cli-standard-input = entrée standard
cli-standard-output = sortie standard
cli-if-it-moved = S’il a été déplacé :  twinfold protect moved OLD NEW
cli-if-it-is-gone = S’il n’existe plus :  twinfold protect remove OLD
cli-list-not-written = la liste des modifications n’a pas été écrite : { $cause }
cli-needs-yes = Rien n’a été modifié. Ajoutez --yes pour continuer.
cli-yes-or-no = { $question } [o/N]
cli-yes-words = o oui
cli-nothing-to-do = Il n’y a rien à faire.
cli-to-put-back = Pour restaurer : twinfold undo { $run }
cli-scanned =
    { $groups ->
        [one] { $groups } groupe de copies parmi { $files }. Vous pouvez récupérer { $space }.
       *[other] { $groups } groupes de copies parmi { $files }. Vous pouvez récupérer { $space }.
    }
cli-scan-stopped = { $summary } L’analyse a été arrêtée : il peut y en avoir d’autres.
cli-intentional =
    { $count ->
        [one] Laissé en place : { $count } groupe marqué comme voulu dans la fenêtre.
       *[other] Laissés en place : { $count } groupes marqués comme voulus dans la fenêtre.
    }
cli-protected-away = Le dossier protégé { $folder } est absent ; son disque semble débranché.
cli-overruled-leftover = Désormais, les copies dans { $folder } comptent comme des résidus.
cli-overruled-filed = Désormais, les copies dans { $folder } comptent comme classées.
cli-overruled-needed = Désormais, les copies dans { $folder } comptent comme nécessaires.
cli-overruled-auto = Désormais, les copies dans { $folder } sont jugées d’après les indices.
cli-overlaps =
    { $count ->
        [one] { $count } dossier ayant des copies ailleurs. Si deux dossiers contiennent les copies l’un de l’autre, un seul peut être retiré.
       *[other] { $count } dossiers ayant des copies ailleurs. Si deux dossiers contiennent les copies l’un de l’autre, un seul peut être retiré.
    }
cli-missing-checks-too = { $skipped } `twinfold missing` les vérifie aussi.
cli-retire = Retirer { $folder } ?
cli-save-and-retire =
    { $count ->
        [one] Préserver { $count } fichier et retirer { $folder } ?
       *[other] Préserver { $count } fichiers et retirer { $folder } ?
    }
cli-no-runs = Twinfold n’a encore modifié aucun fichier.
cli-undo-question =
    { $count ->
        [one] Restaurer { $count } fichier de l’opération { $run } ?
       *[other] Restaurer { $count } fichiers de l’opération { $run } ?
    }
cli-undo-stays-next = L’opération { $run } reste la prochaine à annuler. Pour une opération antérieure, indiquez son numéro.
cli-none-protected = Aucun dossier n’est protégé. Pour en protéger un : twinfold protect add DIR
cli-protected = Le dossier { $folder } est protégé.
cli-protected-instead = Le dossier { $folder } est protégé à sa place.
cli-released = Le dossier { $folder } n’est plus protégé.
cli-recorded = { $name } : { $facts }. Données lues : { $size }.
cli-imported = { $name } : { $facts }.
cli-nothing-that-old = Rien d’aussi ancien dans le coffre.
cli-archives =
    { $count ->
        [one] { $count } archive déjà extraite.
       *[other] { $count } archives déjà extraites.
    }
cli-look-alikes =
    { $groups ->
        [one] { $groups } groupe de photos semblables parmi { $photos } ; il a fallu en décoder { $decoded }.
       *[other] { $groups } groupes de photos semblables parmi { $photos } ; il a fallu en décoder { $decoded }.
    }
cli-different-photos =
    { $count ->
        [one] { $count } photo différente
       *[other] { $count } photos différentes
    }

help-exit-status = Code de sortie : 0 terminé ; 1 terminé, mais des fichiers étaient illisibles ou ont été ignorés ; 2 exécution impossible.
help-about = Trouver les fichiers en double et récupérer l’espace, en pouvant tout annuler
help-strictness-strict = Seulement les versions qui montrent la même chose
help-strictness-normal = Aussi les retouches légères et les autres prises
help-strictness-loose = Aussi les retouches plus fortes
help-sources-paths = Dossiers ou fichiers
help-sources-files0-from = Lire aussi dans un fichier des chemins séparés par NUL, comme ceux de `find -print0` ; `-` désigne l’entrée standard
help-filters-exclude = Ignorer ce chemin, ou ce qui correspond à un motif comme *.iso ou .js,.css ; répétable
help-filters-min-size = Ignorer les fichiers plus petits, par exemple 10Mo, 1,5 Gio ou 4k [par défaut : 1]
help-filters-max-size = Ignorer les fichiers plus gros
help-filters-one-file-system = Ne pas entrer dans d’autres systèmes de fichiers
help-filters-everything = Entrer aussi dans les dossiers cachés, les données des dépôts, les dossiers de dépendances et les paquets
help-reading-threads = Nombre de fichiers à lire à la fois, de 1 à 256
help-reading-no-index = Ne pas utiliser ni mettre à jour l’index des analyses précédentes
help-reading-disk = Traiter tous les disques comme étant de ce type, quoi qu’en dise le système
help-proving-hash = L’empreinte qui prouve un groupe
help-catalog-add = Répertorier un disque ou un dossier ; si le nom existe, ne lire que ce qui a changé
help-catalog-refresh = Le répertorier à nouveau, en ne lisant que ce qui a changé
help-catalog-path = Son emplacement actuel, s’il a changé
help-catalog-list = Lister les catalogues
help-catalog-remove = Oublier un catalogue, sans toucher à son disque
help-catalog-export = Écrire un catalogue dans un seul fichier
help-catalog-filter = N’écrire qu’un filtre de Bloom des empreintes, sans aucun nom
help-catalog-import = Importer un catalogue ou un filtre exporté
help-catalog-name = Le nom à lui donner ici
help-vault-flag-vault = Chercher aussi dans ce coffre ; ceux utilisés par des opérations sont déjà connus
help-find-wanted = Un fichier, ou une empreinte ou son début
help-cat-digest = Une empreinte ou son début
help-format-sum = Tel que le lisent `sha256sum -c` et ses semblables
help-hash-hash = Les sommes de contrôle à calculer, en une seule lecture
help-action-delete = Supprimer définitivement ; l’annulation recrée le fichier à partir de la copie conservée
help-action-hardlink = Remplacer par un lien physique ; modifier l’un les modifie tous
help-action-reflink = Partager les blocs de la copie conservée, si le volume le permet ; les modifications restent séparées
help-action-symlink = Remplacer par un lien symbolique
help-action-move = Déplacer vers le dossier indiqué par --to, en gardant l’arborescence
help-clean-report = Agir d’après le JSON d’une analyse précédente ; `-` désigne l’entrée standard
help-clean-action = Que faire des copies en trop
help-clean-to = Où `--action move` les met
help-clean-absolute = Créer des liens symboliques absolus plutôt que relatifs
help-clean-remove-empty-folders = Retirer aussi les dossiers ainsi vidés
help-clean-leftovers = Seulement ce que la fenêtre retire en un clic : laisser les copies classées deux fois
help-clean-keep = Quelle copie reste, dans l’ordre : folder:DIR, pattern:GLOB, original, oldest, newest, shortest
help-clean-matching = Avec plusieurs dossiers, quels fichiers comptent comme copies les uns des autres
help-consent-protect = Ne jamais rien modifier dans ce dossier ; répétable
help-consent-overrule = Indiquer ce que sont désormais les copies d’un dossier : leftover:DIR, filed:DIR, needed:DIR ou auto:DIR
help-consent-every-copy = Retirer aussi des copies des programmes, sites, boîtes aux lettres et dossiers synchronisés, au risque de les casser
help-consent-vault = Mettre d’abord une copie de chaque contenu dans ce coffre : un dossier existant, http(s)://host:port ou s3://bucket/prefix
help-consent-yes = Continuer sans demander de confirmation
help-missing-within = Où chercher des copies ; répétable
help-missing-catalog = Un catalogue ou un filtre où chercher ; répétable
help-retire-save-to = Où vont les fichiers qui n’existent que dans le dossier, avec leur arborescence
help-retire-action = Comment retirer les autres fichiers
help-history-run = Lister les fichiers de cette opération
help-undo-run = Son numéro dans `twinfold history` ; par défaut, la dernière non annulée
help-undo-files = Ne restaurer que ce fichier, ou ce que contenait ce dossier ; répétable
help-paths = Ouvrir la fenêtre et analyser ces dossiers
help-verbose = Décrire ce qui se passe sur la sortie d’erreur, et le noter dans le journal
help-scan = Lister les groupes de fichiers identiques
help-clean = Choisir une copie à conserver dans chaque groupe, et agir sur les autres
help-history = Lister les opérations passées, ou les fichiers de l’une d’elles
help-undo = Annuler une opération
help-folders = Lister les dossiers dont le contenu existe ailleurs, les plus gros d’abord
help-missing = Lister les fichiers d’un dossier qui n’ont aucune copie ailleurs
help-retire = Préserver ce qui n’existe que dans un dossier, puis retirer ce dossier
help-protect = Empêcher toute modification de certains dossiers
help-hash = Lister les sommes de contrôle de chaque fichier
help-catalog = Répertorier des disques, pour les consulter même débranchés
help-find = Lister tous les emplacements connus d’un contenu
help-cat = Écrire un contenu, vérifié, à partir de toute copie accessible
help-vault = Gérer un coffre
help-similar = Lister les versions d’une même photo, d’un même morceau ou d’une même vidéo, ou retirer les versions inférieures
help-archives = Lister les archives déjà extraites
help-completions = Afficher les complétions pour un shell
help-manual = Écrire les pages de manuel dans un dossier
help-destination-output = Écrire le résultat dans ce fichier
help-protect-list = Lister les dossiers protégés, en signalant ceux qui sont débranchés ou introuvables
help-protect-add = Ne jamais rien modifier dans ces dossiers, ni ici ni dans la fenêtre
help-protect-moved = Indiquer où se trouve à présent un dossier protégé introuvable
help-protect-remove = Ne plus protéger un dossier
help-format-fdupes = Les chemins seuls, avec une ligne vide après chaque groupe
help-scan-details = Indiquer aussi ce que chaque étape a écarté
help-similar-strictness = Le degré de ressemblance exigé entre deux versions
help-target-dir = Le coffre : un dossier, http(s)://host:port ou s3://bucket/prefix
help-vault-list = Lister ses contenus, les plus anciens d’abord
help-vault-verify = Lire chaque contenu, et lister ceux qui sont endommagés ou manquants
help-vault-prune = Supprimer les anciens contenus, après avoir indiqué les opérations qui perdent leur protection
help-vault-older-than = Par exemple 30j, 8 semaines ou 1 an ; un nombre seul compte des jours
