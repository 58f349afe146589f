overview-nothing-to-get-back = Il n’y a rien à récupérer.
overview-all-your-call = Pour tout ceci, à vous de voir.
overview-rest-your-call = Pour le reste, à vous de voir.
overview-looking-for-near = Recherche de copies proches…
section-leftovers-and-backups =
    { $count ->
        [one] Des copies que personne n’a classées exprès. { $count } autre est dans une sauvegarde ci-dessous.
       *[other] Des copies que personne n’a classées exprès. { $count } autres sont dans les sauvegardes ci-dessous.
    }

map-everything = Tout ce qui a été analysé
map-back = Retour
map-see-copies = Voir ses copies
map-can-go = Peut partir
map-stays = Reste
map-spare = { $size } à récupérer
map-rest =
    { $count ->
        [one] { $count } plus petit
       *[other] { $count } plus petits
    }
map-tile = { $place } : { $spare } à récupérer sur { $size }
map-tile-stays = { $place } : { $size }, tout reste

card-open = Ouvrir : { $headline }
card-amount = { $size } sur cette fiche
card-more-files = +{ $count }
card-folded =
    { $count ->
        [one] { $count } fiche plus petite
       *[other] { $count } fiches plus petites
    }
card-folded-detail = Cliquez pour les voir une à une.
card-backup-little = { $folder } : son contenu existe peu ou pas ailleurs.
card-backup-leftovers =
    { $count ->
        [one] { $count } résidu en sera retiré si vous retirez tous les résidus
       *[other] Ses { $count } résidus seront retirés si vous retirez tous les résidus
    }
card-merge = Fusionner…
card-remove-here = Retirer d’ici…
card-filed-twice =
    { $count ->
        [one] { $count } autre copie est classée deux fois.
       *[other] { $count } autres copies sont classées deux fois.
    }
card-filed-twice-detail = Le tableau indique lesquelles ; cochez celles qui peuvent partir.
card-photos =
    { $count ->
        [one] { $count } photo est une version inférieure d’une autre.
       *[other] { $count } photos sont des versions inférieures d’autres photos.
    }
card-versions-detail = La version qui reste a tout ce qu’elles ont. Vous voyez chacune avant son retrait.
card-compare-versions = Les comparer
card-more-archives =
    { $count ->
        [one] { $count } archive plus petite est aussi déjà extraite.
       *[other] { $count } archives plus petites sont aussi déjà extraites.
    }
card-more-archives-detail = Chacune figure dans Copies proches.

column-savings = À récupérer
column-sort-by-savings = Trier par espace à récupérer
preview-taken = Prise le
preview-camera = Appareil
preview-details = Détails
picker-folders = Choisir les dossiers à analyser
picker-folder = Choisir un dossier
picker-file = Choisir un fichier
