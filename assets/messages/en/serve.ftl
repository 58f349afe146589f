## `twinfold vault serve`.

help-vault-serve = Let other computers use a vault in a folder of this one, over HTTP
help-serve-dir = The vault's folder. A new vault is started there if it has none
help-serve-listen = A port, a host or both. Without a host, only this computer can connect; 0.0.0.0 lets all others. Port 0 takes a free one
help-serve-token-file = The file with the token that clients must show; it is made if it is missing. Otherwise TWINFOLD_VAULT_TOKEN, or else a token that is made once and kept

serve-vault = Serving the vault in { $folder }. Press Ctrl+C to stop.
serve-new-vault = Serving a new, empty vault in { $folder }. Press Ctrl+C to stop.
serve-token-in-file = Its token is in { $file }.
serve-token-in-variable = Its token is the one in TWINFOLD_VAULT_TOKEN.
serve-how-to-use = To use it, put the token in TWINFOLD_VAULT_TOKEN and give the address to --vault, or enter both in the window.
serve-loopback = Only this computer can connect. For others, put a reverse proxy with HTTPS in front, or use --listen 0.0.0.0.
serve-every-address = Other computers use this computer's name or address in place of { $host }.
serve-plain-http = This is plain HTTP: anyone on the network can read the token and the files as they pass. Unless you trust the network, put a reverse proxy with HTTPS in front.

serve-not-a-folder = only a folder of this computer can be served; the address to serve it at goes after --listen
serve-drive-away = a vault was served from a drive at { $point }, and that drive is not there; mount it, or remove { $record } to start a new vault without it
serve-bad-address = --listen takes a port, a host or both, such as 8080, 0.0.0.0 or 192.168.1.5:8080; for HTTPS, put a reverse proxy in front
serve-cannot-listen = cannot listen on port { $port } of { $host }: { $cause }
serve-bad-token-file = { $file }: a token must be one line of 1 to { $longest } ASCII letters, digits or signs; remove the file to have one made
serve-bad-token-variable = the token in TWINFOLD_VAULT_TOKEN must be one line of 1 to { $longest } ASCII letters, digits or signs; unset it to have one made
