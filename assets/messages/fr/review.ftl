review-fault = Une erreur interne a interrompu Twinfold.
review-fault-ticks-saved = Une erreur interne a interrompu Twinfold. Vos coches sont enregistrées.
review-job-panicked = une erreur interne de Twinfold a mis fin à cette tâche

review-settings-mended = Les paramètres sont de nouveau en ordre.
review-settings-still-unusable = Les paramètres sont toujours inutilisables.
review-now-protected = Le dossier { $folder } est maintenant protégé.
review-overrule-noted = C’est noté pour { $folder }. Vous pouvez revenir sur ce choix en bas de la Synthèse.
review-overrule-taken-back = Les copies dans { $folder } sont de nouveau jugées automatiquement.
review-index-cleared = L’index est vide. La prochaine analyse relira tous les fichiers.

review-scan-stopped = L’analyse a été arrêtée. Ces copies sont avérées, mais il peut y en avoir d’autres.
review-no-leftovers-to-tick = Il n’y a plus de résidus à cocher. Les autres copies sont classées deux fois, ou nécessaires.
review-nothing-to-tick = Il n’y a plus rien à cocher. Les autres copies sont nécessaires, ou vous avez choisi de les conserver.
review-reopened = Voici votre dernier tri. Une nouvelle analyse trouvera les copies plus récentes.
review-reopened-with-changes =
    Voici votre dernier tri. { $files ->
        [one] { $files } fichier a
       *[other] { $files } fichiers ont
    } changé ou disparu depuis : { $ticks ->
        [one] { $ticks } coche a été enlevée
       *[other] { $ticks } coches ont été enlevées
    }.

review-nothing-can-go = Rien ne peut en être retiré : ses copies sont nécessaires, conservées par votre choix ou déjà parties.
review-archive-kept = Vous avez choisi de conserver cette archive, dans l’onglet Fichiers.
review-no-target = Saisissez ou choisissez le dossier.
review-target-not-text = le nom de ce dossier n’est pas un texte valide ; choisissez-en un autre
review-nothing-changed = Rien n’a été modifié.

review-dropped-there-already = il est déjà dans ce dossier
review-dropped-copies-there = ses autres copies sont dans ce dossier, qui risque d’être vidé
review-dropped-database-goes-whole = il fait partie d’une base de données, qui ne part qu’en entier et seulement s’il en reste une identique
review-dropped-database-needs-own = il fait partie d’une base de données, qui doit avoir ses propres fichiers

review-holds-home = il contient tout votre dossier personnel. Choisissez un dossier dans celui-ci, ou sur un autre disque.
review-saved-from = Préservé de { $folder }

review-catalog-recorded = { $name } : { $facts }. Données lues : { $size }.
review-catalog-imported = { $name } : { $facts }.
review-catalog-exported = Le fichier { $file } a été écrit.
review-catalog-forgotten = Le catalogue { $name } est oublié.
review-checksums-written =
    { $files ->
        [one] Les sommes de contrôle de { $files } fichier ont été écrites dans { $file }.
       *[other] Les sommes de contrôle de { $files } fichiers ont été écrites dans { $file }.
    }

review-exported =
    { $groups ->
        [one] { $groups } groupe écrit dans { $file }.
       *[other] { $groups } groupes écrits dans { $file }.
    }
review-file-exists = { $file } existe déjà. Choisissez un autre nom.
review-not-opened = Impossible d’ouvrir { $file } : { $cause }
review-no-picker = Ce bureau ne propose pas de sélecteur de fichiers. Saisissez ou collez le chemin.
