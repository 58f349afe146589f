window-cannot-open = impossible d’ouvrir la fenêtre : { $cause }. `twinfold scan FOLDER` n’en a pas besoin
window-menu = Menu
window-name = Twinfold
window-progress = Progression
window-choice = { $name } : { $choice }
tab-start = Accueil
tab-overview = Synthèse
tab-files = Fichiers
tab-near = Copies proches
tab-drives = Disques
tab-history = Historique
theme-system = Thème : comme le système
theme-light = Thème : clair
theme-dark = Thème : sombre
banner-dismiss = Fermer
banner-undo = Annuler
banner-details = Détails de l’erreur
button-show-which = Voir la liste
button-stop = Arrêter
button-cancel = Annuler
button-close = Fermer
button-untick-all = Tout décocher
button-remove-copies =
    { $count ->
        [one] Retirer { $count } copie…
       *[other] Retirer { $count } copies…
    }
button-open = Ouvrir
button-show-in-folder = Afficher dans le dossier
button-copy-path = Copier le chemin
list-other-folders =
    { $count ->
        [one] { $count } autre dossier
       *[other] { $count } autres dossiers
    }
list-folder-holds =
    { $count ->
        [one] { $count } fichier, { $size }
       *[other] { $count } fichiers, { $size }
    }
picture-dimensions = { $width } × { $height }

hold-lost = Où est le dossier protégé { $folder } ?
hold-lost-detail = Il a peut-être été déplacé, remplacé ou supprimé. Rien n’est modifié sur son disque sans votre réponse.
hold-lost-others =
    { $count ->
        [one] { $count } autre dossier est aussi introuvable.
       *[other] { $count } autres dossiers sont aussi introuvables.
    }
hold-lost-field = Son emplacement actuel
hold-lost-protect = Le protéger là
hold-lost-find = Le chercher…
hold-lost-release = Ne plus le protéger
hold-settings-set-aside = Aucun fichier n’est modifié tant que vous n’avez pas examiné vos anciens paramètres
hold-settings-unreadable = Aucun fichier n’est modifié tant que les paramètres sont illisibles
hold-settings-trouble = { $file } { $trouble }.
hold-settings-remedy = { $remedy } Vous pouvez toujours analyser et consulter.
hold-settings-retry = Réessayer
hold-settings-show = Afficher le fichier

start-title = Trouvez les copies. Récupérez l’espace.
start-promise = Une analyse ne modifie rien. Vous décidez de ce qui part, et vous pouvez le restaurer.
start-reopening = Ouverture de votre dernier tri…
start-folder-hint = Saisissez ou déposez un dossier, comme ~/Images
start-drop-here = Déposez-le ici
start-folder-field = Chemin du dossier
start-add = Ajouter
start-scan-chosen =
    { $count ->
        [one] Analyser { $count } dossier
       *[other] Analyser { $count } dossiers
    }
start-folder-lost = { $folder } (introuvable)
start-folder-away = { $folder } (disque débranché)
start-folder-always = { $folder } (à chaque analyse)
start-take-off = Enlever { $folder } de la liste
start-protected = Protégé
start-protect = Protéger { $folder }
start-protect-hint = Rien n’y est jamais retiré ni modifié
start-recent = Analyses récentes
start-home-folder = Dossier personnel
start-scan-again = Analyser de nouveau { $folders }
options-title = Options
options-size = Taille de fichier
options-skip = Ignorer
options-reach = Étendue
options-digest = Vérifier avec
options-index = Index
options-smallest = Taille minimale
options-smallest-hint = 1 octet
options-size-to = à
options-largest = Taille maximale
options-largest-hint = sans limite
options-patterns-hint = Un motif par ligne, comme *.iso ou ~/Travail
options-patterns = Motifs à ignorer
options-everything = Dossiers cachés, dépendances et paquets
options-one-drive = Un seul disque
options-remember = Mémoriser les fichiers, pour réanalyser plus vite
options-clear-index = Vider l’index ({ $size })
options-clear-index-name = Vider l’index
options-match-anywhere = Comparer partout
options-match-across = Seulement entre ces dossiers
options-match-within = Seulement dans chacun

scanning-paused = En pause. Rien n’est modifié.
scanning-stage = { $stage }. Rien n’est modifié.
scanning-stop = Arrêter et voir les résultats
scanning-resume = Reprendre
scanning-pause = Pause
changing-starting = Démarrage
changing-promise = Ce qui est déjà fait peut être annulé.

overview-looked-at =
    { $count ->
        [one] Twinfold a examiné { $count } fichier.
       *[other] Twinfold a examiné { $count } fichiers.
    }
overview-adding-up-detail = Les copies déjà trouvées sont dans l’onglet Fichiers.
overview-adding-up = Calcul du total des dossiers
overview-no-leftovers = Il n’y a aucun résidu.
overview-headline = Vous pouvez récupérer { $size }.
overview-remove-leftovers = Retirer tous les résidus…
overview-see-files = Voir tous les fichiers
overview-leftovers-among =
    { $count ->
        [one] Sur { $files } fichiers, { $count } résidu occupe { $size }.
       *[other] Sur { $files } fichiers, { $count } résidus occupent { $size }.
    }
overview-kind = { $kind } { $size }
overview-unchecked-archives =
    { $count ->
        [one] { $count } archive n’a pas pu être vérifiée
       *[other] { $count } archives n’ont pas pu être vérifiées
    }
overview-unchecked-title = Archives laissées en place
empty-looking = Recherche de copies
empty-looking-detail = Elles apparaissent ici dès qu’elles sont avérées, les plus grosses d’abord.
empty-unreadable =
    { $count ->
        [one] { $count } élément illisible.
       *[other] { $count } éléments illisibles.
    }
empty-none-left = Il ne reste aucun fichier en double
empty-none-found = Aucune copie trouvée
section-leftovers = Résidus
section-leftovers-meaning = Des copies que personne n’a classées exprès.
section-your-call = À vous de voir
section-your-call-meaning = D’anciennes sauvegardes, et des copies qui ont peut-être une raison d’être là.
section-near = Copies proches
section-near-meaning = Pas strictement identiques, mais l’une des deux vous suffit peut-être.
section-left-alone = Laissées en place
section-left-alone-meaning = Ces copies sont nécessaires là où elles sont.
section-overrules = Vos indications
section-overrules-meaning = Elles valent pour toutes les analyses, et en ligne de commande.
section-show-fewer = Afficher moins
card-button-name = { $label } ({ $about })
card-treat-as = Traiter comme…
card-two-names = { $first } et { $second }
card-many-names =
    { $count ->
        [one] { $first }, { $second } et { $count } autre
       *[other] { $first }, { $second } et { $count } autres
    }
card-review-folder = Examiner le dossier
card-numbered =
    { $count ->
        [one] { $folder } : { $count } copie numérotée.
       *[other] { $folder } : { $count } copies numérotées.
    }
card-copy-names =
    { $count ->
        [one] { $folder } : { $count } fichier nommé comme une copie.
       *[other] { $folder } : { $count } fichiers nommés comme des copies.
    }
card-left-lying =
    { $count ->
        [one] { $folder } : { $count } copie qui traîne.
       *[other] { $folder } : { $count } copies qui traînent.
    }
card-in-backup =
    { $count ->
        [one] { $folder } : { $count } copie dans une sauvegarde.
       *[other] { $folder } : { $count } copies dans une sauvegarde.
    }
card-unsorted =
    { $count ->
        [one] { $folder } : { $count } copie en vrac.
       *[other] { $folder } : { $count } copies en vrac.
    }
card-folder-copy = { $folder } : une copie du dossier { $original }.
card-said-leftovers =
    { $count ->
        [one] { $folder } : { $count } résidu, selon votre indication.
       *[other] { $folder } : { $count } résidus, selon votre indication.
    }
card-set-aside =
    { $count ->
        [one] { $count } copie mise de côté par une opération précédente.
       *[other] { $count } copies mises de côté par une opération précédente.
    }
card-elsewhere =
    { $count ->
        [one] { $count } copie dans d’autres dossiers.
       *[other] { $count } copies dans d’autres dossiers.
    }
card-backup-verdict = { $folder } : { $verdict }
card-backup-share = { $folder } : { $percent } % de son contenu, en taille, existe ailleurs.
card-backup-advice = Préservez ce qui n’existe que là, et retirez le reste
card-whole-copy = { $copy } contient les mêmes fichiers que { $original }.
card-whole-copy-advice = C’est { $thing } : tout part ou tout reste
card-second-names =
    { $count ->
        [one] { $folder } contient { $count } fichier sous un second nom.
       *[other] { $folder } contient { $count } fichiers sous un second nom.
    }
card-pair =
    { $count ->
        [one] { $first } et { $second } ont { $count } fichier en commun.
       *[other] { $first } et { $second } ont { $count } fichiers en commun.
    }
card-remove-from = Retirer de { $folder }…
card-unpacked-at-home = L’archive { $archive } est déjà extraite dans votre dossier personnel.
card-unpacked = L’archive { $archive } est déjà extraite dans { $folder }.
card-unpacked-scattered = L’archive { $archive } est déjà extraite.
card-unpacked-detail =
    { $count ->
        [one] { $archive } contient { $count } fichier, qui s’y trouve bien
       *[other] { $archive } contient { $count } fichiers, qui s’y trouvent tous
    }
card-trash-archive = Archive à la corbeille…
card-needed-amount =
    { $count ->
        [one] { $count } copie, { $size }
       *[other] { $count } copies, { $size }
    }
card-share-space = Partager leur espace…
card-synced = { $folder } est un dossier synchronisé : ce qui en est retiré disparaît pour tout le monde.
card-thing = { $folder } est { $thing }.
card-protected = Le dossier { $folder } est protégé.
card-said-needed = { $folder } est nécessaire, selon votre indication.
card-file-stays = { $folder } : { $file } reste ({ $reason }).
card-treated-as-leftovers = { $folder } : ses copies sont traitées comme des résidus.
card-treated-as-filed = { $folder } : ses copies sont traitées comme classées exprès.
card-treated-as-needed = { $folder } : ses copies sont traitées comme nécessaires.
card-back-to-automatic = Revenir à l’automatique

table-mark-leftovers = Cocher les copies en trop
table-redo = Rétablir les coches
table-mark-filed = Et celles classées deux fois
table-mark-filed-hint = Coche les résidus et les copies classées à deux endroits. Les copies nécessaires restent.
table-undo = Annuler les coches
table-more = Plus
table-keep-rules = Règles de conservation…
table-export = Exporter ce qui est affiché…
table-collapse-all = Replier tous les groupes
table-expand-all = Déplier tous les groupes
table-summary =
    { $count ->
        [one] { $count } groupe, { $spare } à récupérer
       *[other] { $count } groupes, { $spare } à récupérer
    }
table-summary-ticked =
    { $count ->
        [one] { $count } copie cochée, { $size } sur { $spare }
       *[other] { $count } copies cochées, { $size } sur { $spare }
    }
table-left-out =
    { $skipped ->
        [one] { $skipped } ignoré
       *[other] { $skipped } ignorés
    }, { $unreadable ->
        [one] { $unreadable } illisible
       *[other] { $unreadable } illisibles
    }
table-remove = Retirer des copies…
table-nothing-passes = Aucun groupe ne correspond au filtre
table-name = Copies
column-size = Taille
column-modified = Modifié
column-name = Nom
column-sort-by-name = Trier par nom
column-folder = Dossier
column-sort-by-folder = Trier par dossier
column-sort-by-size = Trier par taille
column-sort-by-modified = Trier par date de modification
row-skipped = Ignoré : { $reason }
row-tick = Cocher { $path }
row-leftover = Résidu : { $evidence }
row-filed-twice = Classée deux fois
row-filed-twice-because = Classée deux fois : { $evidence }
row-protected = Protégée
row-chosen = Conservée : votre choix
row-needed = Nécessaire : { $evidence }
row-expand = Déplier { $name }
row-collapse = Replier { $name }
row-nothing-spare = rien à récupérer
row-spare = { $size } à récupérer
row-ticked =
    { $count ->
        [one] { $count } cochée
       *[other] { $count } cochées
    }
row-kept = Conservée : { $reason }
row-hard-link = Lien physique
row-locked = Impossible de la cocher : { $reason }
row-last-copy = La dernière copie reste toujours
filter-title = Filtres
filter-search = Rechercher noms et dossiers
filter-showing = Groupes affichés : { $shown } sur { $count }.
filter-clear = Effacer le filtre
filter-kind = Type
filter-size = Taille
filter-date = Date
filter-folder = Dossier
filter-ticks = Coches
filter-any-kind = Tout type
filter-any-size = Toute taille
filter-least-size = { $size } ou plus
filter-any-date = Toute date
filter-last-month = 30 derniers jours
filter-last-year = 12 derniers mois
filter-over-a-year = Plus d’un an
filter-over-five-years = Plus de cinq ans
filter-any-folder = Tout dossier
filter-any-ticks = Coché ou non
filter-with-ticks = Avec coches
filter-without-ticks = Sans coches
preview-close = Fermer l’aperçu
preview-verdict = Cette copie
preview-path = Chemin
preview-picture = Image
preview-failed = Aucun aperçu : { $reason }
preview-none = Aucun aperçu

menu-show-intentional =
    { $count ->
        [one] Réafficher { $count } groupe de copies voulues
       *[other] Réafficher { $count } groupes de copies voulues
    }
menu-mark-elsewhere = Tout conserver ici, cocher les copies situées ailleurs
menu-mark-here = Cocher ici tout ce qui a une copie
menu-only-folder = N’afficher que ce dossier
menu-remove-elsewhere = Tout conserver ici, retirer les copies situées ailleurs…
menu-check-folder = Puis-je supprimer ce dossier ?
menu-release = Ne plus protéger ce dossier
menu-protect = Protéger ce dossier
menu-judge-automatically = Juger ses copies automatiquement
menu-treat-as-leftovers = Traiter ses copies comme des résidus
menu-treat-as-filed = Traiter ses copies comme classées exprès
menu-treat-as-needed = Traiter ses copies comme nécessaires
menu-intentional = Ces copies sont voulues
menu-keep-only = Conserver celle-ci, cocher ses copies
menu-tick-selected = Cocher les lignes sélectionnées
menu-untick-selected = Décocher les lignes sélectionnées
menu-folder = Dossier { $name }

confirm-near-warning = Les fichiers retirés n’ont pas de copie exacte. S’ils sont ensuite supprimés de leur destination, aucune annulation ne pourra les recréer.
confirm-near-check = Un fichier n’est déplacé que si lui-même et ce qui reste à sa place sont inchangés.
confirm-share =
    { $count ->
        [one] Partager l’espace de { $count } copie ({ $size }) ?
       *[other] Partager l’espace de { $count } copies ({ $size }) ?
    }
confirm-share-detail = Chaque fichier reste où il est et fonctionne comme avant.
confirm-copies-check = Chacune est d’abord comparée de nouveau à sa copie conservée.
confirm-copies-delete =
    { $count ->
        [one] Supprimer définitivement { $count } copie ({ $size }) ?
       *[other] Supprimer définitivement { $count } copies ({ $size }) ?
    }
confirm-copies-clone =
    { $count ->
        [one] Remplacer { $count } copie ({ $size }) par un clone ?
       *[other] Remplacer { $count } copies ({ $size }) par des clones ?
    }
confirm-copies-hard-link =
    { $count ->
        [one] Remplacer { $count } copie ({ $size }) par un lien physique ?
       *[other] Remplacer { $count } copies ({ $size }) par des liens physiques ?
    }
confirm-copies-symlink =
    { $count ->
        [one] Remplacer { $count } copie ({ $size }) par un lien symbolique ?
       *[other] Remplacer { $count } copies ({ $size }) par des liens symboliques ?
    }
confirm-copies-move =
    { $count ->
        [one] Déplacer { $count } copie ({ $size }) vers un autre dossier ?
       *[other] Déplacer { $count } copies ({ $size }) vers un autre dossier ?
    }
confirm-copies-trash =
    { $count ->
        [one] Mettre { $count } copie ({ $size }) à la corbeille ?
       *[other] Mettre { $count } copies ({ $size }) à la corbeille ?
    }
confirm-photos-move =
    { $count ->
        [one] Déplacer { $count } photo ({ $size }) vers un autre dossier ?
       *[other] Déplacer { $count } photos ({ $size }) vers un autre dossier ?
    }
confirm-photos-trash =
    { $count ->
        [one] Mettre { $count } photo ({ $size }) à la corbeille ?
       *[other] Mettre { $count } photos ({ $size }) à la corbeille ?
    }
confirm-archives-move =
    { $count ->
        [one] Déplacer { $count } archive ({ $size }) vers un autre dossier ?
       *[other] Déplacer { $count } archives ({ $size }) vers un autre dossier ?
    }
confirm-archives-trash =
    { $count ->
        [one] Mettre { $count } archive ({ $size }) à la corbeille ?
       *[other] Mettre { $count } archives ({ $size }) à la corbeille ?
    }
confirm-retire = Retirer { $folder } ?
confirm-save-and-retire =
    { $count ->
        [one] Préserver { $count } fichier et retirer { $folder } ?
       *[other] Préserver { $count } fichiers et retirer { $folder } ?
    }
confirm-save-detail = Ce qui n’existe que là est déplacé vers ce dossier, avec son arborescence :
confirm-save-field = Dossier où les préserver
confirm-retire-check =
    { $count ->
        [1] L’autre copie ({ $size }) est d’abord comparée de nouveau à sa copie conservée.
       *[other] Chacune des { $count } autres copies ({ $size }) est d’abord comparée de nouveau à sa copie conservée.
    }
confirm-choose-trash = Mettre à la corbeille
confirm-trash-meaning = Les fichiers y restent jusqu’à ce que vous la vidiez.
confirm-choose-delete = Supprimer définitivement
confirm-delete-meaning = Libère l’espace tout de suite. Pour annuler, il faut la copie conservée.
confirm-choose-clone = Remplacer par des clones
confirm-clone-meaning = Préférable aux liens : les modifications restent séparées.
confirm-choose-hard-link = Remplacer par des liens physiques
confirm-hard-link-meaning = Tous les noms restent. Modifier un fichier les modifiera tous.
confirm-choose-symlink = Remplacer par des liens symboliques
confirm-symlink-meaning = Ils ne fonctionnent plus si la copie conservée est déplacée.
confirm-choose-move = Déplacer vers un dossier
confirm-move-meaning = Chaque fichier garde son chemin dans ce dossier.
confirm-move-field = Dossier où les déplacer
confirm-absolute-links = Utiliser des chemins absolus dans les liens
confirm-remove-emptied = Retirer aussi les dossiers ainsi vidés
confirm-use-vault = Mettre d’abord une copie de chaque fichier dans le coffre
confirm-choose-target = Choisir…
confirm-needed =
    { $count ->
        [one] { $count } copie cochée est nécessaire : { $name } ({ $reason }). Ce qui en dépend risque de ne plus fonctionner.
       *[other] { $count } copies cochées sont nécessaires, comme { $name } ({ $reason }). Ce qui en dépend risque de ne plus fonctionner.
    }
confirm-needed-title = Ces copies sont nécessaires là où elles sont
confirm-hidden =
    { $count ->
        [one] Cela inclut { $count } copie cochée que le filtre masque.
       *[other] Cela inclut { $count } copies cochées que le filtre masque.
    }
confirm-skipped =
    { $count ->
        [one] { $count } sera ignoré : { $reason }.
       *[other] { $count } seront ignorés : { $reason }.
    }
confirm-skipped-variously =
    { $count ->
        [one] { $count } sera ignoré : { $reason }, entre autres raisons.
       *[other] { $count } seront ignorés : { $reason }, entre autres raisons.
    }
confirm-skipped-title = Ces fichiers seront ignorés
confirm-run-delete = Supprimer
confirm-run-retire = Retirer le dossier
confirm-run-trash = Mettre à la corbeille
confirm-run-move = Déplacer
confirm-run-replace = Remplacer

check-title = Puis-je supprimer un dossier ?
check-explanation = Twinfold vérifie que chacun de ses fichiers, même caché, existe ailleurs, quel que soit son nom.
check-field = Dossier à vérifier
check-hint = Saisissez ou déposez un dossier, comme ~/Ancien portable
check-start = Vérifier
check-choose = Choisir un dossier…
check-running = Vérification de tout le contenu de { $folder }
check-progress = Rien n’est modifié. { $stage } : { $progress }
check-remove = Retirer le dossier…
check-save-and-remove =
    { $count ->
        [one] Préserver { $count } fichier et retirer le dossier…
       *[other] Préserver { $count } fichiers et retirer le dossier…
    }
check-leave = Ne pas y toucher
check-home-folder = votre dossier personnel
check-scope =
    { $count ->
        [one] Le dossier { $folder } contient { $count } fichier ({ $size }), fichiers cachés et vides compris. Il a été comparé à { $others }.
       *[other] Le dossier { $folder } contient { $count } fichiers ({ $size }), fichiers cachés et vides compris. Il a été comparé à { $others }.
    }
check-places = Où sont ses fichiers
check-places-of-rest = Où sont les autres
check-as-plain-files = Rien n’en dépend : vérifier comme de simples fichiers
check-saved-with-others = a une copie, mais va avec d’autres qui n’en ont pas
check-open-file = Ouvrir { $name }

compare-title = Côte à côte
compare-zoom-out = Zoom arrière
compare-zoom-in = Zoom avant
compare-fit = Ajuster
compare-zoom = Zoom { $percent } %
compare-help = Molette pour zoomer ; faites glisser ou utilisez les flèches pour vous déplacer.
compare-loading = Chargement…

drives-choose = Choisir : { $field }
drives-explanation = Répertoriez un disque une fois, puis consultez-le même débranché.
drives-all-catalogues = Avec tous les catalogues
drives-backup = Sauvegarde
drives-checksums-title = Sommes de contrôle
drives-checksums-explanation = Écrit dans votre dossier personnel une liste pour sha256sum -c et ses semblables.
drives-checksums-field = Dossier à lister
drives-checksums-hint = Un dossier ou un fichier
drives-checksums-write = Écrire
drives-checksum = Somme de contrôle
drives-record-field = Disque à répertorier
drives-record-hint = Un disque ou un dossier
drives-record = Répertorier
drives-import-field = Catalogue à importer
drives-import-hint = Un catalogue ou un filtre exporté
drives-import = Importer
drives-more = Autres actions pour { $name }
drives-refresh = Actualiser
drives-refresh-named = Actualiser { $name }
drives-export = Exporter vers le dossier personnel
drives-export-filter = Exporter comme filtre, sans les noms
drives-forget = Oublier ce catalogue…
drives-forget-yes = L’oublier
drives-forget-no = Le conserver
answer-prune = Les supprimer
answer-filter = { $filter } : { $answer }
answer-not-checked = Non vérifié : { $reason }
answer-nothing-to-prune = Rien d’aussi ancien dans le coffre.
answer-prune-question =
    { $count ->
        [one] Supprimer définitivement { $count } contenu ({ $size }) ?
       *[other] Supprimer définitivement { $count } contenus ({ $size }) ?
    }

history-empty-detail = Chaque opération figurera ici et pourra être annulée.
history-empty = Rien n’a encore été modifié
history-promise = La restauration n’écrase jamais un fichier.
history-put-back = Restaurer
history-put-back-run = Restaurer les fichiers de l’opération { $run }
history-files = Fichiers
history-files-of-run = Fichiers de l’opération { $run }
history-count-skipped =
    { $count ->
        [one] { $count } ignoré
       *[other] { $count } ignorés
    }
history-count-put-back =
    { $count ->
        [one] { $count } restauré
       *[other] { $count } restaurés
    }
history-put-back-file = Restaurer { $path }
history-back-in-place = Restauré
history-not-put-back = Non restauré : { $reason }

details-title = Détails de l’analyse
details-skipped = Ignorés (un dossier compte pour un)
details-unreadable = Illisibles
rules-title = Quelle copie conserver
rules-folder = Dans le dossier { $folder }
rules-pattern = Correspondant à { $pattern }
rules-original = Nom sans « copie » ni « (1) »
rules-oldest = La plus ancienne
rules-newest = La plus récente
rules-shortest = Chemin le plus court
rules-explanation = La première règle qui départage les copies l’emporte. Les règles s’appliqueront la prochaine fois que vous cocherez des copies.
rules-built-in-alone = Sans règle de votre part, les sauvegardes, Téléchargements, les dossiers temporaires et les noms de copie ne sont conservés qu’en dernier recours, et les dossiers restent entiers.
rules-built-in-after = Ensuite, les sauvegardes, Téléchargements, les dossiers temporaires et les noms de copie ne sont conservés qu’en dernier recours, et les dossiers restent entiers.
rules-add = Ajouter une règle
rules-numbered = { $number }. { $rule }
rules-remove = Retirer la règle : { $rule }
rules-move-down = Descendre : { $rule }
rules-move-up = Monter : { $rule }
rules-add-folder = Dans ce dossier
rules-add-pattern = Selon ce motif
rules-field = Dossier ou motif
rules-hint = ~/Images, ou un motif comme *.flac
log-show = Afficher le journal
log-title = Les dernières lignes du journal
log-empty = Le journal est encore vide.
log-privacy = Le journal cite vos fichiers et dossiers. Lisez-le avant de le partager.
log-copy = Copier
export-title = Exporter ce qui est affiché
export-explanation = Le CSV s’ouvre dans un tableur. Il indique les copies cochées et les copies conservées. Le JSON sert aux scripts et à la ligne de commande.
export-csv = Enregistrer en CSV
export-json = Enregistrer en JSON
export-field = Fichier à écrire
keys-title = Raccourcis clavier
keys-choose = Choisir des dossiers
keys-scan = Relancer l’analyse, ou analyser le dossier personnel
keys-stop = Arrêter l’analyse
keys-search = Rechercher
keys-untick = Tout décocher
keys-remove = Retirer ce qui est coché…
keys-undo = Annuler les coches, ou sinon l’opération du bandeau
keys-this-sheet = Cette liste
keys-basic = Tab, Entrée, Échap
keys-basic-meaning = Élément suivant, l’activer, fermer un dialogue
keys-arrows-meaning = Aller à l’élément voisin
keys-scroll = Page préc., Page suiv., Début, Fin
keys-scroll-meaning = Faire défiler
keys-screens = { $first } à { $last }
keys-screens-meaning = Aller à un écran
keys-zoom = { $plus } et -
keys-zoom-meaning = Agrandir et réduire
keys-anywhere = Partout
keys-move = ↑ ↓, Page préc., Page suiv., Début, Fin
keys-move-meaning = Se déplacer ; avec Maj, sélectionner
keys-tick = Cocher ou décocher
keys-collapse = Replier ou déplier un groupe
keys-open = Ouvrir le fichier
keys-select-all = Tout sélectionner
keys-menu = Le menu de la ligne
keys-in-table = Dans le tableau

key-space = Espace
key-enter = Entrée
key-tab = Tab
key-delete = Suppr
key-period = Point
key-plus = Plus
key-ctrl = Ctrl
key-shift = Maj
