### copy: copie; kept copy: copie conservée; tick: cocher, coche; get back: récupérer; leftover: résidu; spare: superflu;
### filed: classé; needed: nécessaire; your call: à vous de voir; left alone: laissé en place; run: opération; undo: annuler;
### put back: restaurer; free: libérer; vault: coffre; content: contenu; catalogue: catalogue; record: répertorier;
### near copy: copie proche; lesser version: version inférieure; bring in: importer; merge: fusionner; protect: protéger;
### hard link: lien physique; symbolic link: lien symbolique; clone: clone; scan: analyse; review: tri; digest: empreinte;
### save (from a folder that goes): préserver; backup: sauvegarde; drive: disque; card (on the Overview): fiche.
### Move to the Trash: mettre à la corbeille; delete for good: supprimer définitivement; remove, retire: retirer.

size =
    { $amount } { $unit ->
       *[B] o
        [kB] ko
        [MB] Mo
        [GB] Go
        [TB] To
        [PB] Po
        [EB] Eo
    }
seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
date-out-of-range = hors limites

files =
    { $count ->
        [one] { $count } fichier
       *[other] { $count } fichiers
    }
copies =
    { $count ->
        [one] { $count } copie
       *[other] { $count } copies
    }
