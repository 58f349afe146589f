remote-no-token = necesita su token; defina TWINFOLD_VAULT_TOKEN o escriba el token en la ventana
remote-no-keys = necesita sus claves; defina AWS_ACCESS_KEY_ID y AWS_SECRET_ACCESS_KEY, con AWS_ENDPOINT_URL si el almacén no es el de Amazon, o escríbalas en la ventana
remote-away = no se puede conectar con el servidor
remote-too-slow = el servidor es demasiado lento o dejó de responder
remote-busy = el servidor siguió demasiado ocupado o falló una y otra vez
remote-refused = el servidor no acepta el token o las claves
remote-full = al servidor no le queda espacio
remote-not-a-vault = lo que responde en esa dirección no es una bóveda de Twinfold
remote-no-bucket = el almacén no tiene ese bucket
remote-being-pruned = otro equipo está purgando este contenido de la bóveda; inténtelo más tarde
remote-not-kept = la bóveda no tiene lo que se le acaba de enviar
remote-untrusted = la conexión no es segura: { $cause }
remote-answered = el servidor respondió { $answer }
skip-not-fetched = no se pudo obtener de la bóveda: { $cause }

address-malformed = la dirección de la bóveda no es una URL válida: { $cause }
address-unknown-kind = no se puede acceder a una bóveda por { $kind }://; indique una carpeta o una dirección que empiece por http://, https:// o s3://
address-may-hold-secret = la dirección de una bóveda no admite usuario, contraseña ni consulta, y s3:// no admite puerto; el token, las claves y el endpoint se indican aparte
address-bad-bucket = una dirección S3 tiene la forma s3://bucket/prefix
address-bad-region = { $region } no es el nombre de una región
malformed-vault-keys = { $path }: no se puede leer, así que no se pueden usar bóvedas de otros equipos: { $flaw }

pruning-others-need =
    { $count ->
        [one] { $count } contenido antiguo se queda, porque otro equipo aún lo necesita. Se eliminará cuando ese equipo purgue.
       *[other] { $count } contenidos antiguos se quedan, porque otros equipos aún los necesitan. Se eliminarán cuando esos equipos purguen.
    }
pruning-release-question = ¿Dejar de conservarlos para este equipo?
pruning-all-computers = Los demás equipos también pierden la protección de la bóveda para estos contenidos.
help-vault-all-computers = Purga también los contenidos antiguos que guardaron otros equipos, como uno que ya no existe
