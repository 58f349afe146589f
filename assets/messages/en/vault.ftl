## Why a vault on another machine could not be used. These follow a colon.

remote-no-token = it needs its token; set TWINFOLD_VAULT_TOKEN, or enter the token in the window
remote-no-keys = it needs its keys; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, with AWS_ENDPOINT_URL for any store but Amazon's, or enter them in the window
remote-away = the server cannot be reached
remote-too-slow = the server is too slow, or has stopped answering
remote-busy = the server stayed too busy, or kept failing
remote-refused = the server does not accept the token or the keys
remote-full = the server has no room left
remote-not-a-vault = what answers at that address is not a Twinfold vault
remote-no-bucket = the store has no such bucket
remote-being-pruned = another computer is dropping this content from the vault; try again later
remote-not-kept = the vault does not have what it was just given
remote-untrusted = the connection is not secure: { $cause }
remote-answered = the server answered { $answer }
skip-not-fetched = it could not be fetched from the vault: { $cause }

## A vault's address, as it was typed.

address-malformed = the vault's address is not a valid URL: { $cause }
address-unknown-kind = a vault cannot be reached by { $kind }://; give a folder, or an address that starts with http://, https:// or s3://
address-may-hold-secret = a vault's address takes no user name, password or query, and s3:// takes no port; the token, the keys and the endpoint are given apart from it
address-bad-bucket = an S3 address looks like s3://bucket/prefix
address-bad-region = { $region } is not the name of a region

malformed-vault-keys = { $path }: cannot be read, so vaults on other machines cannot be used: { $flaw }

## Pruning a vault that several computers use.

pruning-others-need =
    { $count ->
        [one] { $count } old content stays, as another computer still needs it. It goes when that computer prunes.
       *[other] { $count } old contents stay, as other computers still need them. They go when those computers prune.
    }
pruning-release-question = Stop keeping them for this computer, so that they can be dropped?
pruning-all-computers = Other computers lose the vault's protection for these too.
help-vault-all-computers = Also drop the old contents that other computers put there, such as one that is gone
