help-merge = Déplacer dans un dossier ce qui lui manque d’un autre, puis retirer cet autre
help-merge-folder = Le dossier à retirer
help-merge-into = Le dossier qui reste et reçoit ce qui lui manque
help-retire-skip-caches = Ne pas préserver les caches et fichiers temporaires ; ils vont à la corbeille, quelle que soit l’action
merge-way-out = S’il contient des fichiers ordinaires, indiquez-le avec { $option }

merge-same = { $folder } et { $into } sont le même dossier : il n’y a rien à fusionner
merge-nested = { $inner } est dans { $outer } ; seuls deux dossiers séparés peuvent être fusionnés
merge-unlisted = impossible de comparer { $folder } : il est illisible, ou c’est une corbeille, un dossier de Twinfold, ou l’autre dossier sous un autre chemin
merge-into-synced = rien n’est fusionné dans { $into } : il est synchronisé, et les fichiers arriveraient sur tous les appareils qui le partagent
merge-into-needed = rien n’est fusionné dans { $into } : un programme ou le système le gère, ou vous l’avez déclaré nécessaire
merge-into-thing = rien n’est fusionné dans { $into } : il appartient à un programme, un projet ou une bibliothèque, que d’autres fichiers pourraient casser
merge-thing-into-others = { $folder } est un programme, un projet ou une bibliothèque qui ne fonctionne qu’en entier, et n’est donc pas mélangé à d’autres fichiers

merge-clashes =
    { $count ->
        [one] { $count } nom est déjà pris par un élément différent. Les deux sont conservés.
       *[other] { $count } noms sont déjà pris par des éléments différents. Les deux sont conservés à chaque fois.
    }
merge-clash = { $path } arrive sous le nom { $to }
merge-question =
    { $count ->
        [0] Rien ne manque dans { $into }. Retirer { $folder } ?
        [one] Déplacer { $count } fichier vers { $into } et retirer { $folder } ?
       *[other] Déplacer { $count } fichiers vers { $into } et retirer { $folder } ?
    }

merge-title = Fusionner deux dossiers
merge-explanation = Un dossier reçoit de l’autre tout ce qui lui manque, puis l’autre est retiré. Rien n’est écrasé.
merge-rule-new = Ce qui est nouveau est déplacé
merge-rule-new-detail = Chaque fichier garde sa place dans l’arborescence, avec ses retouches et légendes.
merge-rule-both = Ce qui est commun est conservé une fois
merge-rule-both-detail = La copie superflue va à la corbeille, quel que soit son nom.
merge-rule-clash = Un nom, deux fichiers
merge-rule-clash-detail = Les deux sont conservés, et vous les voyez d’abord côte à côte.
merge-side-goes = Dossier à retirer
merge-side-stays = Dossier qui reste
merge-side-hint = Saisissez ou déposez un dossier
merge-side-use = Utiliser
merge-side-choose = Choisir…
merge-choose-goes = Choisir le dossier à retirer
merge-choose-stays = Choisir le dossier qui reste
merge-change-goes = Changer le dossier à retirer
merge-change-stays = Changer le dossier qui reste
merge-goes = À retirer
merge-stays = Reste
merge-stays-with =
    { $count ->
        [one] Reste, avec { $count } fichier
       *[other] Reste, avec { $count } fichiers
    }
merge-turn-round = Inverser
merge-comparing = Comparaison des deux dossiers
merge-only-here = Seulement dans { $folder }
merge-in-both = Dans les deux
merge-will-move = { $amount }, à déplacer
merge-will-go = { $amount }, à conserver une fois
merge-will-stay = { $amount }, à laisser en place
merge-amount =
    { $count ->
        [one] { $count } fichier, { $size }
       *[other] { $count } fichiers, { $size }
    }
merge-repeats =
    { $count ->
        [one] { $count } fichier y est en double et n’est déplacé qu’une fois.
       *[other] { $count } fichiers y sont en double et ne sont déplacés qu’une fois.
    }
merge-nothing-here = Rien
merge-arrives-as = arrive sous le nom { $name }
merge-two-called = Deux éléments s’appellent { $name }
merge-first-arrives-as = Le premier arrive sous le nom { $name }
merge-compare-clash = Comparer les deux éléments nommés { $name }
merge-clash-list = Noms déjà pris
merge-ask = Fusionner dans { $into }…
merge-run = Fusionner
merge-leave = Ne pas y toucher

sort-personal =
    { $count ->
        [one] { $count } fichier personnel
       *[other] { $count } fichiers personnels
    }
sort-program-data =
    { $count ->
        [one] { $count } fichier de paramètres et de courrier
       *[other] { $count } fichiers de paramètres et de courrier
    }
sort-program-data-after-files = { $count } de paramètres et de courrier
sort-cache =
    { $count ->
        [one] { $count } fichier de cache ou temporaire
       *[other] { $count } fichiers de cache ou temporaires
    }
sort-list = { $list }, { $next }
sort-unsaved =
    { $count ->
        [one] { $count } fichier n’est pas préservé. Il va à la corbeille et sera définitivement perdu quand elle sera vidée.
       *[other] { $count } fichiers ne sont pas préservés. Ils vont à la corbeille et seront définitivement perdus quand elle sera vidée.
    }
sort-only-second-copy =
    { $count ->
        [one] C’est la seule copie de secours de { $count } fichier.
       *[other] C’est la seule copie de secours de { $count } fichiers.
    }
sort-search = Rechercher dans ce qui n’existe qu’ici
sort-no-match = Aucun nom ne correspond parmi ce qui n’existe qu’ici.
sort-tick = Conserver { $name }
sort-unticked =
    { $count ->
        [one] { $count } fichier non coché va à la corbeille.
       *[other] { $count } fichiers non cochés vont à la corbeille.
    }
sort-with-copies =
    { $count ->
        [one] Cela inclut { $count } fichier qui a une copie, mais va avec d’autres qui n’en ont pas.
       *[other] Cela inclut { $count } fichiers qui ont une copie, mais vont avec d’autres qui n’en ont pas.
    }
