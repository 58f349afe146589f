## The vault's card on the Drives screen.

vault-offer = Delete for good, and still get it back
vault-offer-detail = A vault keeps one copy of all that you remove. No room here? It can be on another machine.
vault-set-up = Set up a vault…
# $place is a folder or a URL.
vault-in-use = Vault: { $place }
vault-in-use-folder = One copy of all that you remove goes there first.
vault-in-use-remote = One copy of all that you remove leaves this computer for { $host }.
vault-test = Test
vault-verify = Check for damage
vault-prune = Drop old contents
vault-prune-field = Age to prune
vault-prune-hint = Older than, such as 90 days
vault-prune-look = See what would go…
vault-change = Change…
vault-give-up = Stop using it
vault-given-up = No more copies go to the vault. What it holds stays there, and can still be got back.

## The form that sets it up.

vault-title = Where should the vault be?
vault-explanation = One copy of each file goes there before the file is removed, so that you can get it back.
vault-address = Folder or address of the vault
vault-choose-folder = Choose a folder for the vault
vault-example-folder = A folder, best on another drive
# The command and the addresses are not translated.
vault-example-server = Another computer that runs “twinfold vault serve”: http://host:port or https://host
vault-example-bucket = A bucket in any S3-compatible store: s3://bucket/prefix
vault-no-scheme = There is no such folder. If you mean a server, put http:// or https:// in front of its name.
vault-token = Token
vault-token-hint = The server says where to find it when it starts
vault-token-saved = Leave empty to keep the saved token
vault-token-from-environment = Leave empty to use the token in TWINFOLD_VAULT_TOKEN
vault-token-wanted = Enter the server's token.
vault-token-overridden = This token would not be used: TWINFOLD_VAULT_TOKEN holds another, which comes first. Empty the field, or start Twinfold without that variable.
vault-endpoint = Endpoint
vault-endpoint-hint = Leave empty for Amazon S3
vault-region = Region
vault-region-hint = Leave empty for us-east-1
vault-key-id = Key ID
vault-secret-key = Secret key
vault-key-hint = As your provider gave it
vault-key-saved = Leave empty to keep the saved one
vault-from-environment = Leave empty to use the AWS_* variable
vault-keys-wanted = Enter both the key ID and the secret key.
vault-keys-overridden = These keys would not be used: AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY hold others, which come first. Empty the fields, or start Twinfold without those variables.
vault-use = Use
vault-testing = Testing the vault
vault-works = The vault works.
vault-fails = The vault cannot be used: { $cause }.
vault-adopted = The vault works. From now on, one copy of all that you remove goes to { $place }.

## That files leave this computer.

vault-will-leave = Copies of the files that you remove, and their names, will leave this computer for { $host }.
vault-run-leaves = A copy of each file, with its name, will leave this computer for the vault at { $host }.
vault-stored-plain = They are stored there unencrypted: whoever runs that machine can read them.
vault-travels-plain = They are stored there unencrypted. Over http:// they travel unencrypted too, so others on the network can read them.
vault-run-sending = Each file is first copied to the vault at { $host }.

## Pruning, where every old content stays for other computers.

vault-release-question =
    { $count ->
        [one] Stop keeping { $count } old content for this computer?
       *[other] Stop keeping { $count } old contents for this computer?
    }
vault-release = Stop keeping them
vault-released =
    { $count ->
        [one] { $count } old content is now kept only for other computers.
       *[other] { $count } old contents are now kept only for other computers.
    }
