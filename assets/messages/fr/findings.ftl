problem-may-be-mirrored = { $other } est peut-être ce même fichier, vu par un autre chemin
problem-changed-since-scan = il a changé depuis l’analyse
problem-changed-while-read = il a changé pendant sa lecture
problem-never-entered = c’est un point de montage, un élément du cloud, la corbeille ou des données de Twinfold : impossible de le vérifier
problem-too-deep =
    { $levels ->
        [one] il est à plus de { $levels } niveau de dossiers
       *[other] il est à plus de { $levels } niveaux de dossiers
    }
problem-gone = il n’est plus là
problem-picture-too-large = l’image est trop grande : { $width } × { $height } pixels prendraient plus de { $limit }
problem-undecodable = impossible de décoder l’image : { $fault }
problem-decoder-gave-up = le décodeur a abandonné
problem-picture-without-frame = elle ne contient aucune vue
problem-picture-cut-short = elle est tronquée
problem-picture-unknown-format = son contenu n’est dans aucun format lu par Twinfold
problem-picture-unknown-variety = Twinfold ne lit pas cette variante de son format
problem-decoder-not-started = impossible de lancer le décodeur : { $cause }
problem-picture-without-preview = le fichier RAW n’a pas d’aperçu
problem-picture-further-frames = seule sa première vue est lisible
problem-picture-out-of-memory = il faut plus de { $limit } de mémoire
problem-picture-too-slow =
    { $seconds ->
        [1] il faut plus d’une seconde
        [one] il faut plus de { $seconds } seconde
       *[other] il faut plus de { $seconds } secondes
    }

scan-note-root-excluded = Le dossier { $folder } n’a pas été analysé, car il est exclu.
scan-note-roots-excluded =
    { $others ->
        [one] { $folder } et { $others } autre dossier n’ont pas été analysés, car ils sont exclus.
       *[other] { $folder } et { $others } autres dossiers n’ont pas été analysés, car ils sont exclus.
    }
scan-note-index-unused = L’index n’a pas été utilisé : { $error }

pattern-quoted = « { $text } »
pattern-items = { $list } et { $item }
pattern-exclude-unmatched = Rien ne correspond au motif d’exclusion { $pattern }.
pattern-keep-unmatched = Rien ne correspond au motif de conservation { $pattern }.
pattern-exclude-items-unmatched = Dans le motif d’exclusion { $pattern }, rien ne correspond à { $items }.
pattern-keep-items-unmatched = Dans le motif de conservation { $pattern }, rien ne correspond à { $items }.

omission-hidden = fichiers et dossiers cachés
omission-version-control = données de gestion de versions
omission-dependencies = dossiers de dépendances et de cache
omission-bundle = paquets d’applications et photothèques
omission-trash = corbeilles
omission-own-data = données de Twinfold
omission-empty = fichiers vides
omission-too-small = fichiers sous la taille minimale
omission-too-large = fichiers dépassant la taille maximale
omission-excluded = exclus par un motif
omission-symlink = liens symboliques
omission-special = tubes, périphériques et dossiers système
omission-cloud-placeholder = fichiers présents uniquement dans le cloud
omission-other-file-system = dossiers sur d’autres systèmes de fichiers
omission-seen-already = autres chemins vers un élément déjà analysé
omission-litter = caches de vignettes et réglages de dossiers

file-kind-photo = Photos
file-kind-video = Vidéos
file-kind-audio = Audio
file-kind-document = Documents
file-kind-archive = Archives
file-kind-code = Code
file-kind-other = Autres

rule-reason-in-folder = dans { $folder }
rule-reason-matches = correspond à { $pattern }
rule-reason-original = nom d’origine
rule-reason-oldest = la plus ancienne
rule-reason-newest = la plus récente
rule-reason-shortest = chemin le plus court

objection-holds-home = impossible de retirer { $folder } : il contient votre dossier personnel
objection-whole-drive = impossible de retirer { $folder } : c’est un disque entier
objection-protected = impossible de retirer { $folder } : il est protégé ou contient un dossier protégé
objection-relied-on = impossible de retirer { $folder } : il { $reliance }
objection-kept = impossible de retirer { $folder } : vous avez choisi de conserver { $file }
reliance-way-out = Si rien n’en dépend, retirez-le avec { $option }

reliance-in-bundle = fait partie d’un paquet ou d’un dépôt
reliance-said-needed = contient des fichiers de { $name }, que vous avez déclaré nécessaire
reliance-synced = est un dossier synchronisé : ses fichiers disparaîtraient de tous les appareils qui les partagent
reliance-in-synced = est dans le dossier synchronisé { $name } : ses fichiers disparaîtraient de tous les appareils qui les partagent
reliance-holds-synced = contient le dossier synchronisé { $name } : ses fichiers disparaîtraient de tous les appareils qui les partagent
reliance-in-whole = fait partie de { $name }, qui ne fonctionne qu’en entier
reliance-needed-beside = va avec des fichiers voisins dans { $name }, qui en ont besoin
reliance-system = est un dossier système
reliance-snapshot = est un instantané
reliance-program-data = contient les données d’un programme
reliance-in-system = fait partie d’un dossier système, { $name }
reliance-in-snapshot = fait partie d’un instantané, { $name }
reliance-in-program-data = fait partie des données d’un programme, { $name }

input-size-ambiguous = « { $typed } » est ambigu : la virgule peut séparer les milliers ou les décimales. Omettez-la ou utilisez un point
input-not-a-size = « { $typed } » n’est pas une taille. Essayez 10Mo, 1,5 Gio ou 4k
input-size-too-large = « { $typed } » est trop grand : une taille doit être inférieure à 16 Eio
input-age-unclear = « { $typed } » n’est pas une durée claire. Essayez 30j, 8 semaines, 6 mois ou 1 an
input-path-empty = le chemin est vide
input-not-a-folder = { $path } n’est pas un dossier
input-up-from-missing = { $path } remonte depuis un dossier qui n’existe pas
input-bad-exclude-pattern = ce motif d’exclusion est inutilisable : { $detail }
input-bad-keep-pattern = ce motif de conservation est inutilisable : { $detail }
input-unknown-rule = « { $typed } » n’est pas une règle de conservation ; les règles sont folder:DIR, pattern:GLOB, original, oldest, newest et shortest
input-sizes-crossed = la taille minimale ({ $least }) dépasse la taille maximale ({ $most })
input-no-threads =
    { $count ->
        [one] impossible de lancer { $count } fil d’exécution : { $detail }
       *[other] impossible de lancer { $count } fils d’exécution : { $detail }
    }

inventory-not-outside = { $inner } n’est pas en dehors de { $folder } et ne peut donc pas en contenir les copies
inventory-unreadable = impossible de vérifier { $folder } : { $cause }
inventory-passed-over = impossible de vérifier { $folder } : c’est une corbeille, un dossier de Twinfold ou l’un de ceux auxquels il est comparé
inventory-must-stay = { $objection } ; rien n’a été modifié
inventory-unchecked = impossible de vérifier { $path } : { $cause } ; rien n’a été modifié
inventory-saving-inside = préserver les fichiers dans { $target } les mettrait dans le dossier à retirer ; rien n’a été modifié

recording-unreadable = { $root } est illisible, ou c’est une corbeille ou un coffre
recording-other-drive = { $root } ne ressemble pas à ce que « { $catalog } » a répertorié ; son disque est-il branché ? Pour repartir de zéro, retirez d’abord le catalogue
recording-drive-away = { $root } est introuvable ; le disque de « { $catalog } » est-il branché ?
recording-of-filter = « { $catalog } » est un filtre, qui n’a pas de dossier à relire

sought-neither-file-nor-digest = « { $typed } » n’est ni un fichier ni une empreinte de 1 à 64 chiffres hexadécimaux
sought-not-regular = { $path } est un dossier ou un périphérique, or seul un fichier peut être recherché
sought-unknown = aucun contenu connu n’a d’empreinte commençant par { $typed }
sought-ambiguous = { $typed } est ambigu ; c’est le début de ces empreintes :
sought-ambiguous-more = et d’autres
sought-out-of-reach = aucune copie exacte de { $digest } n’est accessible ; `twinfold find` indique où ce contenu a été vu

absent-catalogs = { $list } ou { $name }
absent-none = Tout le contenu de { $folder } était sur { $catalogs } à la date du catalogue.
absent-some =
    { $absent ->
        [one] Dans { $folder }, { $absent } fichier n’est pas sur { $catalogs }.
       *[other] Dans { $folder }, { $absent } fichiers ne sont pas sur { $catalogs }.
    }
absent-by-filter =
    { $folder } comparé à { $catalogs } : { $absent ->
        [one] { $absent } fichier en est absent
       *[other] { $absent } fichiers en sont absents
    } à coup sûr ; { $likely ->
        [one] { $likely } fichier s’y trouve
       *[other] { $likely } fichiers s’y trouvent
    } probablement.
absent-with-unchecked =
    { $count ->
        [one] { $verdict } { $count } élément n’a pas pu être vérifié.
       *[other] { $verdict } { $count } éléments n’ont pas pu être vérifiés.
    }
absent-not-safe = Le retirer serait risqué : il { $reliance }.

matching-help-across = Seulement les fichiers de dossiers choisis différents
matching-help-within = Seulement les fichiers d’un même dossier choisi
