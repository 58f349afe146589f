vault-offer = Supprimer définitivement, et pouvoir encore restaurer
vault-offer-detail = Un coffre garde une copie de tout ce que vous retirez. Pas de place ici ? Il peut être sur une autre machine.
vault-set-up = Configurer un coffre…
vault-in-use = Coffre : { $place }
vault-in-use-folder = Une copie de tout ce que vous retirez y est d’abord placée.
vault-in-use-remote = Une copie de tout ce que vous retirez quitte cet ordinateur pour { $host }.
vault-test = Tester
vault-verify = Vérifier l’intégrité
vault-prune = Supprimer les anciens contenus
vault-prune-field = Âge des contenus à supprimer
vault-prune-hint = Plus anciens que, par ex. 90 jours
vault-prune-look = Voir ce qui partirait…
vault-change = Changer…
vault-give-up = Ne plus l’utiliser
vault-given-up = Plus aucune copie ne va dans le coffre. Ce qu’il contient y reste et peut encore être restauré.

vault-title = Où placer le coffre ?
vault-explanation = Une copie de chaque fichier y est placée avant son retrait, pour que vous puissiez le restaurer.
vault-address = Dossier ou adresse du coffre
vault-choose-folder = Choisir un dossier pour le coffre
vault-example-folder = Un dossier, de préférence sur un autre disque
vault-example-server = Un autre ordinateur qui exécute « twinfold vault serve » : http://host:port ou https://host
vault-example-bucket = Un bucket de tout stockage compatible S3 : s3://bucket/prefix
vault-no-scheme = Ce dossier n’existe pas. S’il s’agit d’un serveur, mettez http:// ou https:// devant son nom.
vault-token = Jeton
vault-token-hint = Le serveur indique où le trouver à son démarrage
vault-token-saved = Laissez vide pour garder le jeton enregistré
vault-token-from-environment = Laissez vide pour utiliser le jeton de TWINFOLD_VAULT_TOKEN
vault-token-wanted = Saisissez le jeton du serveur.
vault-token-overridden = Ce jeton ne serait pas utilisé : TWINFOLD_VAULT_TOKEN en contient un autre, prioritaire. Videz le champ, ou lancez Twinfold sans cette variable.
vault-endpoint = Point d’accès
vault-endpoint-hint = Laissez vide pour Amazon S3
vault-region = Région
vault-region-hint = Laissez vide pour us-east-1
vault-key-id = ID de clé
vault-secret-key = Clé secrète
vault-key-hint = Donnée par votre fournisseur
vault-key-saved = Laissez vide pour garder la valeur enregistrée
vault-from-environment = Laissez vide pour utiliser la variable AWS_*
vault-keys-wanted = Saisissez l’ID de clé et la clé secrète.
vault-keys-overridden = Ces clés ne seraient pas utilisées : AWS_ACCESS_KEY_ID et AWS_SECRET_ACCESS_KEY en contiennent d’autres, prioritaires. Videz les champs, ou lancez Twinfold sans ces variables.
vault-use = Utiliser
vault-testing = Test du coffre
vault-works = Le coffre fonctionne.
vault-fails = Le coffre est inutilisable : { $cause }.
vault-adopted = Le coffre fonctionne. Désormais, une copie de tout ce que vous retirez va dans { $place }.

vault-will-leave = Des copies des fichiers que vous retirez, ainsi que leurs noms, quitteront cet ordinateur pour { $host }.
vault-run-leaves = Une copie de chaque fichier, avec son nom, quittera cet ordinateur pour le coffre situé sur { $host }.
vault-stored-plain = Les copies y sont stockées sans chiffrement : quiconque gère cette machine peut les lire.
vault-travels-plain = Les copies y sont stockées sans chiffrement. Avec http://, elles circulent aussi sans chiffrement : d’autres personnes sur le réseau peuvent les lire.
vault-run-sending = Chaque fichier est d’abord copié dans le coffre situé sur { $host }.

vault-release-question =
    { $count ->
        [one] Ne plus conserver { $count } ancien contenu pour cet ordinateur ?
       *[other] Ne plus conserver { $count } anciens contenus pour cet ordinateur ?
    }
vault-release = Ne plus les conserver
vault-released =
    { $count ->
        [one] { $count } ancien contenu est désormais conservé uniquement pour d’autres ordinateurs.
       *[other] { $count } anciens contenus sont désormais conservés uniquement pour d’autres ordinateurs.
    }
