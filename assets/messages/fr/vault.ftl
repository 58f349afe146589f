remote-no-token = il lui faut son jeton ; définissez TWINFOLD_VAULT_TOKEN, ou saisissez le jeton dans la fenêtre
remote-no-keys = il lui faut ses clés ; définissez AWS_ACCESS_KEY_ID et AWS_SECRET_ACCESS_KEY, avec AWS_ENDPOINT_URL pour tout stockage autre que celui d’Amazon, ou saisissez-les dans la fenêtre
remote-away = le serveur est injoignable
remote-too-slow = le serveur est trop lent ou ne répond plus
remote-busy = le serveur est resté surchargé, ou a échoué à plusieurs reprises
remote-refused = le serveur n’accepte pas le jeton ou les clés
remote-full = le serveur n’a plus de place
remote-not-a-vault = ce qui répond à cette adresse n’est pas un coffre Twinfold
remote-no-bucket = ce bucket n’existe pas dans le stockage
remote-being-pruned = un autre ordinateur est en train de supprimer ce contenu du coffre ; réessayez plus tard
remote-not-kept = le coffre n’a pas ce qui vient de lui être confié
remote-untrusted = la connexion n’est pas sécurisée : { $cause }
remote-answered = le serveur a répondu { $answer }
skip-not-fetched = il n’a pas pu être obtenu du coffre : { $cause }

address-malformed = l’adresse du coffre n’est pas une URL valide : { $cause }
address-unknown-kind = un coffre n’est pas accessible par { $kind }:// ; indiquez un dossier, ou une adresse commençant par http://, https:// ou s3://
address-may-hold-secret = l’adresse d’un coffre n’admet ni nom d’utilisateur, ni mot de passe, ni requête, et s3:// n’admet pas de port ; le jeton, les clés et le point d’accès s’indiquent à part
address-bad-bucket = une adresse S3 est de la forme s3://bucket/prefix
address-bad-region = { $region } n’est pas un nom de région
malformed-vault-keys = { $path } : illisible, les coffres sur d’autres machines sont donc inutilisables : { $flaw }

pruning-others-need =
    { $count ->
        [one] { $count } ancien contenu reste, car un autre ordinateur en a encore besoin. Il partira quand cet ordinateur fera sa purge.
       *[other] { $count } anciens contenus restent, car d’autres ordinateurs en ont encore besoin. Ils partiront quand ces ordinateurs feront leur purge.
    }
pruning-release-question = Ne plus les conserver pour cet ordinateur ?
pruning-all-computers = Les autres ordinateurs perdent eux aussi la protection du coffre pour ces contenus.
help-vault-all-computers = Supprimer aussi les anciens contenus déposés par d’autres ordinateurs, par exemple un ordinateur qui n’existe plus
