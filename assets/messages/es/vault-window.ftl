vault-offer = Elimine definitivamente, y aun así podrá restaurar
vault-offer-detail = Una bóveda guarda una copia de todo lo que quite. ¿No hay espacio aquí? Puede estar en otro equipo.
vault-set-up = Configurar una bóveda…
vault-in-use = Bóveda: { $place }
vault-in-use-folder = Antes se guarda allí una copia de todo lo que quite.
vault-in-use-remote = Una copia de todo lo que quite sale de este equipo hacia { $host }.
vault-test = Probar
vault-verify = Buscar daños
vault-prune = Purgar contenidos antiguos
vault-prune-field = Antigüedad para purgar
vault-prune-hint = Más antiguos que, p. ej., 90 días
vault-prune-look = Ver qué se purgaría…
vault-change = Cambiar…
vault-give-up = Dejar de usarla
vault-given-up = Ya no irán más copias a la bóveda. Lo que contiene sigue allí y aún se puede restaurar.

vault-title = ¿Dónde debe estar la bóveda?
vault-explanation = Antes de quitar cada archivo se guarda allí una copia, para que pueda restaurarlo.
vault-address = Carpeta o dirección de la bóveda
vault-choose-folder = Elegir una carpeta para la bóveda
vault-example-folder = Una carpeta, mejor en otra unidad
vault-example-server = Otro equipo que ejecute «twinfold vault serve»: http://host:port o https://host
vault-example-bucket = Un bucket de cualquier almacén compatible con S3: s3://bucket/prefix
vault-no-scheme = Esa carpeta no existe. Si se refiere a un servidor, ponga http:// o https:// delante de su nombre.
vault-token = Token
vault-token-hint = El servidor indica dónde está al iniciarse
vault-token-saved = Déjelo vacío para mantener el token guardado
vault-token-from-environment = Déjelo vacío para usar el token de TWINFOLD_VAULT_TOKEN
vault-token-wanted = Escriba el token del servidor.
vault-token-overridden = Este token no se usaría: TWINFOLD_VAULT_TOKEN contiene otro, que tiene prioridad. Vacíe el campo o inicie Twinfold sin esa variable.
vault-endpoint = Endpoint
vault-endpoint-hint = Déjelo vacío para Amazon S3
vault-region = Región
vault-region-hint = Déjelo vacío para us-east-1
vault-key-id = ID de clave
vault-secret-key = Clave secreta
vault-key-hint = Tal como la indicó su proveedor
vault-key-saved = Déjelo vacío para mantener la guardada
vault-from-environment = Déjelo vacío para usar la variable AWS_*
vault-keys-wanted = Escriba el ID de clave y la clave secreta.
vault-keys-overridden = Estas claves no se usarían: AWS_ACCESS_KEY_ID y AWS_SECRET_ACCESS_KEY contienen otras, que tienen prioridad. Vacíe los campos o inicie Twinfold sin esas variables.
vault-use = Usar
vault-testing = Probando la bóveda
vault-works = La bóveda funciona.
vault-fails = No se puede usar la bóveda: { $cause }.
vault-adopted = La bóveda funciona. A partir de ahora, una copia de todo lo que quite irá a { $place }.

vault-will-leave = Las copias de los archivos que quite, y sus nombres, saldrán de este equipo hacia { $host }.
vault-run-leaves = Una copia de cada archivo, con su nombre, saldrá de este equipo hacia la bóveda de { $host }.
vault-stored-plain = Allí se guardan sin cifrar: quien administre ese equipo puede leerlos.
vault-travels-plain = Allí se guardan sin cifrar. Por http:// también viajan sin cifrar, así que otras personas de la red pueden leerlos.
vault-run-sending = Cada archivo se copia antes a la bóveda de { $host }.

vault-release-question =
    { $count ->
        [one] ¿Dejar de conservar { $count } contenido antiguo para este equipo?
       *[other] ¿Dejar de conservar { $count } contenidos antiguos para este equipo?
    }
vault-release = Dejar de conservarlos
vault-released =
    { $count ->
        [one] { $count } contenido antiguo se conserva ahora solo para otros equipos.
       *[other] { $count } contenidos antiguos se conservan ahora solo para otros equipos.
    }
