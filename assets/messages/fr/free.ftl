skip-changed-in-trash = il a changé depuis que Twinfold l’a mis à la corbeille
skip-keeper-would-not-last = sa copie conservée est elle-même dans une corbeille ou un coffre
skip-no-copy = il n’a pas de copie exacte et ne pourrait donc pas être restauré une fois supprimé
skip-gone-for-good = il a été supprimé de la corbeille et est définitivement perdu
stage-freeing = Dernière comparaison et suppression
file-status-kept = conservé
file-status-freed = libéré
file-status-gone = perdu définitivement
file-in-run = opération { $run }
run-status-gone = perdu définitivement
run-with-freed =
    { $count ->
        [one] { $title }, { $count } libéré
       *[other] { $title }, { $count } libérés
    }
run-with-gone =
    { $count ->
        [one] { $title }, { $count } perdu définitivement
       *[other] { $title }, { $count } perdus définitivement
    }

free-space-to-come = Espace libre : { $now } maintenant, { $then } après leur suppression.
free-space-to-come-on = Espace libre sur { $drive } : { $now } maintenant, { $then } après leur suppression.
free-space-gained = Espace libre : { $before } avant, { $now } maintenant.
free-space-gained-on = Espace libre sur { $drive } : { $before } avant, { $now } maintenant.
free-deleted-copies =
    { $count ->
        [one] Espace libéré : { $size }. { $count } copie a été supprimée de la corbeille, mais peut encore être restaurée.
       *[other] Espace libéré : { $size }. { $count } copies ont été supprimées de la corbeille, mais peuvent encore être restaurées.
    }
free-deleted-for-good =
    { $count ->
        [one] { $count } fichier sans copie ({ $size }) est définitivement perdu.
       *[other] { $count } fichiers sans copie ({ $size }) sont définitivement perdus.
    }
free-deleted-nothing = Rien n’a été supprimé.
free-skipped =
    { $count ->
        [one] { $count } reste dans la corbeille : { $reason }.
       *[other] { $count } restent dans la corbeille : { $reason }.
    }
free-cannot-come-back =
    { $count ->
        [one] { $count } fichier n’a pas de copie exacte. Une fois supprimé, il ne pourra plus jamais être restauré.
       *[other] { $count } fichiers n’ont pas de copie exacte. Une fois supprimés, ils ne pourront plus jamais être restaurés.
    }

help-free = Supprimer définitivement ce que Twinfold a mis à la corbeille, pour récupérer l’espace
help-free-run = Son numéro dans `twinfold history` ; par défaut, toutes les opérations
help-free-without-copy = Supprimer aussi les copies proches, archives, caches, vignettes et réglages d’affichage, qui ne pourront plus être restaurés. --yes ne l’implique pas
help-history-search = Lister, pour toutes les opérations, les fichiers dont le nom contient ces mots
cli-to-free = Pour libérer l’espace maintenant : twinfold free { $run }
cli-free-question =
    { $count ->
        [one] Supprimer { $count } fichier ({ $size }) de la corbeille ?
       *[other] Supprimer { $count } fichiers ({ $size }) de la corbeille ?
    }
cli-free-awaits-consent =
    { $count ->
        [one] { $count } fichier n’a pas de copie exacte et reste dans la corbeille. Pour le perdre définitivement, ajoutez --also-without-copy.
       *[other] { $count } fichiers n’ont pas de copie exacte et restent dans la corbeille. Pour les perdre définitivement, ajoutez --also-without-copy.
    }
search-finds-nothing = Aucun fichier de l’historique n’a « { $name } » dans son nom.

ending-free-now = Libérer { $size } maintenant
ending-free-hint = Chaque copie est comparée une dernière fois à celle que vous conservez, puis supprimée de la corbeille. Elle pourra encore être restaurée.
ending-for-good = Supprimer définitivement…
ending-without-copy =
    { $count ->
        [one] { $count } fichier ({ $size }) reste dans la corbeille, faute de copie exacte.
       *[other] { $count } fichiers ({ $size }) restent dans la corbeille, faute de copie exacte.
    }
ending-copied-to = Copié dans { $folder }
ending-saved-in = Préservé dans { $folder }
ending-moved-to = Déplacé vers { $folder }
ending-show = Afficher
ending-show-folder = Afficher { $folder }
for-good-title =
    { $count ->
        [one] Supprimer définitivement { $count } fichier ({ $size }) ?
       *[other] Supprimer définitivement { $count } fichiers ({ $size }) ?
    }
for-good-delete =
    { $count ->
        [one] Supprimer définitivement { $count } fichier
       *[other] Supprimer définitivement { $count } fichiers
    }
for-good-keep = Laisser dans la corbeille
for-good-copies-too =
    { $count ->
        [one] L’espace de { $count } copie exacte est aussi libéré.
       *[other] L’espace de { $count } copies exactes est aussi libéré.
    }

history-search = Rechercher un fichier par son nom
history-search-advice = Essayez une partie du nom. Pour chercher par dossier, ajoutez une barre oblique : Téléchargements/
history-search-has-more = Voici les { $count } plus récents. Précisez le nom pour en voir d’autres.
history-earlier-runs = Afficher les opérations antérieures
history-whole-trash =
    { $count ->
        [one] { $count } fichier ({ $size }) est encore dans la corbeille
       *[other] { $count } fichiers ({ $size }) sont encore dans la corbeille
    }
history-in-trash =
    { $count ->
        [one] Encore dans la corbeille : { $count } fichier ({ $size })
       *[other] Encore dans la corbeille : { $count } fichiers ({ $size })
    }
history-count-without-copy = { $count } sans copie
history-count-staying =
    { $count ->
        [one] { $count } modifié ou inaccessible
       *[other] { $count } modifiés ou inaccessibles
    }
history-count-freed =
    { $count ->
        [one] { $count } libéré
       *[other] { $count } libérés
    }
history-count-gone =
    { $count ->
        [one] { $count } perdu définitivement
       *[other] { $count } perdus définitivement
    }
history-gone-for-good = Perdu définitivement
history-free-run = Libérer { $size } de l’opération { $run }
history-for-good-run = Supprimer définitivement des fichiers de l’opération { $run }…
history-take-out = Retirer
history-take-out-run = Retirer ce que l’opération { $run } a importé
history-take-out-file = Retirer le fichier ajouté { $path }
history-taken-out = Retiré
history-count-taken-out =
    { $count ->
        [one] { $count } retiré
       *[other] { $count } retirés
    }
history-not-taken-out = Reste : { $reason }
