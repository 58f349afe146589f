relation-best = Meilleure version
relation-resized = Copie réduite
relation-recompressed = Copie recompressée
relation-converted = Copie convertie
relation-enlarged = Copie agrandie
relation-metadata-only = Identique, sauf métadonnées
relation-cropped = Version recadrée
relation-toned = Lumière ou couleur retouchée
relation-black-and-white = Version noir et blanc
relation-retouched = Version retouchée
relation-mirrored = Version en miroir
relation-turned = Version pivotée
relation-other-version = Autre version
relation-other-shot = Autre prise
relation-raw =et son image
relation-damaged = Endommagée
relation-repacked = Identique, sauf le format
relation-excerpt = Extrait de la plus longue
relation-one-shot = Une prise
relation-song-reduced = Qualité inférieure
relation-song-enlarged = Plus lourde, pas meilleure
relation-encoded-again = Réencodée
relation-tags-only = Identique, sauf les tags

merit-lossless = sans perte
merit-bit-rate = débit le plus élevé
merit-longest = la plus longue

held-date = date de prise de vue
held-camera = appareil photo
held-place = lieu
held-caption = légende
held-rating = évaluation
held-keywords = mots-clés
held-credit = auteur
held-edits = réglages de retouche
held-motion = vidéo Live Photo
held-more-pictures = données de profondeur ou HDR
held-transparency = transparence
held-companion = fichier associé
held-tags = tags
held-cover = pochette
held-lyrics = paroles
held-sound = pistes ou canaux audio en plus
held-subtitles = sous-titres
held-chapters = chapitres
held-album = une place dans son album
held-filing = l’endroit où vous l’avez classée
near-only-here = Seulement ici : { $details }
near-sharpest = La plus nette
near-spare = superflue
near-spare-once-saved = superflue avec --save-notes

cli-near-spare =
    { $count ->
        [one] { $count } version est superflue ({ $size }). `--action trash` la retire.
       *[other] { $count } versions sont superflues ({ $size }). `--action trash` les retire.
    }
cli-near-offer =
    { $count ->
        [one] { $count } version inférieure reste, car elle seule contient une légende, une date ou une autre note. `--action trash --save-notes` enregistre cela à côté de la meilleure version, et retire aussi la version inférieure.
       *[other] { $count } versions inférieures restent, car elles seules contiennent une légende, une date ou une autre note. `--action trash --save-notes` enregistre cela à côté des meilleures versions, et retire aussi les versions inférieures.
    }
help-similar-kind = Ce qu’il faut comparer
help-similar-action = Agir sur les versions superflues, au lieu de tout lister
help-similar-trash = Mettre à la corbeille
help-similar-save-notes = Retirer aussi les versions inférieures qui sont seules à contenir une légende, une date, un lieu ou une évaluation, en enregistrant cela dans un fichier .xmp à côté de la meilleure version

near-photos = Photos
near-photos-explanation = La même image redimensionnée, recompressée ou retouchée, et d’autres prises du même instant. La recherche ne modifie rien.
near-photos-compared =
    { $count ->
        [one] Twinfold a comparé { $count } photo différente. Les copies exactes sont dans l’onglet Fichiers.
       *[other] Twinfold a comparé { $count } photos différentes. Les copies exactes sont dans l’onglet Fichiers.
    }
near-photos-remove =
    { $count ->
        [one] Retirer { $count } photo…
       *[other] Retirer { $count } photos…
    }
near-tab = { $name } ({ $count })
near-looking = Recherche de copies proches…
near-not-looked = Pas encore de recherche
near-look = Chercher les copies proches
near-none = Aucune copie proche
near-no-match = Aucun résultat
near-no-match-detail = Aucun groupe n’a de version correspondante.
near-clear-filter = Effacer le filtre
near-search = Rechercher
near-order = Ordre
near-order-space = Plus gros gain
near-order-newest = Récents d’abord
near-order-oldest = Anciens d’abord
near-order-folder = Par dossier
near-only = Afficher
near-only-any = Tous les groupes
near-only-lesser = Avec versions inférieures
near-only-holding = Avec leurs propres notes
near-only-edits = Avec retouches
near-only-shots = Séries de prises
near-only-damaged = Avec fichiers endommagés
near-strictness = Ressemblance
near-strict = Sans retouche
near-normal = Peu retouchées
near-loose = Vaguement proches
near-spare-headline =
    { $count ->
        [one] { $size } dans { $count } version inférieure
       *[other] { $size } dans { $count } versions inférieures
    }
near-spare-detail = La version qui reste a tout ce qu’elles ont.
near-nothing-spare = Rien n’est superflu ici
near-nothing-spare-detail = Chaque version a quelque chose d’unique, ou est nécessaire là où elle est.
near-tick-lesser = Cocher les versions inférieures
near-tick-lesser-hint = Jamais un original, une retouche, une autre prise, ni la seule version avec une légende.
near-tick-saving-too = Et { $count } de plus, légendes gardées
near-tick-saving = En cocher { $count }, légendes gardées
near-tick-saving-hint = Ces versions inférieures sont seules à contenir une légende, une date, un lieu ou une évaluation. Avant leur retrait, cela est enregistré dans un fichier .xmp à côté de la meilleure version. Aucune photo n’est réécrite.
near-remove = Retirer…
near-remove-lesser =
    { $count ->
        [one] Retirer { $count } version inférieure…
       *[other] Retirer { $count } versions inférieures…
    }
near-ticked =
    { $count ->
        [one] { $count } cochée, { $size }
       *[other] { $count } cochées, { $size }
    }
near-unread =
    { $count ->
        [one] { $count } non comparé
       *[other] { $count } non comparés
    }
near-unread-title = Fichiers qui n’ont pas pu être comparés
near-versions =
    { $count ->
        [one] { $count } version
       *[other] { $count } versions
    }
near-series =
    { $count ->
        [one] Une série de { $count } prise
       *[other] Une série de { $count } prises
    }
near-keep-all = Toutes les conserver
near-take-back = Revoir ce choix
near-show-kept =
    { $count ->
        [one] { $count } conservé
       *[other] { $count } conservés
    }
near-back-from-kept = Retour aux autres
near-kept-headline = Vous les conservez toutes
near-kept-detail = Elles ne sont jamais cochées à votre place. Un groupe réapparaît s’il gagne une version.
near-best = Meilleure : { $reason }
near-stays-instead = Reste à la place de la meilleure
near-goes-spare = Cochée : rien n’est perdu
near-goes-saved = Cochée : ses notes sont gardées
near-goes-part = Cochée : la version entière reste
near-goes-unique = Cochée : elle est sans équivalent
near-tick-hint = Cocher pour la retirer
near-compare = Comparer { $path }
near-compare-hint = Comparer côte à côte
near-place = { $latitude }° ; { $longitude }°
near-no-date = Sans date de prise de vue
near-no-camera = Appareil inconnu
near-no-place = Sans lieu
near-no-caption = Sans légende

near-keep-this = Conserver celle-ci
near-keep-this-hint = Ne change que les coches. Rien n’est encore retiré.
near-keep-both = Conserver les deux
near-is-ticked = Cochée
near-previous = Précédent
near-next = Suivant
near-position = Groupe { $group } sur { $groups }
near-differs = Différence : { $fact }
near-mark-differences = Marquer les différences
near-differ-nowhere = À première vue, elles sont identiques.
near-differ-all-over = Elles diffèrent partout.
near-differ-in-frame = Leur cadrage diffère.

near-archives = Archives
near-archives-explanation = Une archive figure ici si chacun de ses fichiers existe aussi, extrait, dans un dossier.
near-archives-none = Aucune archive déjà extraite
near-archives-headline =
    { $count ->
        [one] { $size } dans { $count } archive déjà extraite
       *[other] { $size } dans { $count } archives déjà extraites
    }
near-archives-detail = Chacun de leurs fichiers a été comparé à celui qui reste.
near-archives-mostly = Surtout dans { $folder }
near-archives-each-stays = Chaque fichier a une copie qui reste
near-archives-tick = Cocher les archives
near-archives-remove =
    { $count ->
        [one] Retirer { $count } archive…
       *[other] Retirer { $count } archives…
    }
near-archives-stays =
    { $count ->
        [one] Reste, avec { $count } fichier
       *[other] Reste, avec ses { $count } fichiers
    }
near-archives-show = Ouvrir { $folder }

keys-in-near = Parmi les copies proches
keys-near-move = Passer d’une image à l’autre
keys-near-tick = Cocher la version
keys-near-compare = Comparer côte à côte
keys-near-turn = Côte à côte : précédent et suivant
keys-near-keep = Côte à côte : conserver celle de gauche ou de droite
keys-near-media = Photos, musique, vidéos, archives : suivant et précédent

near-music = Musique
near-music-explanation = Le même enregistrement avec d’autres tags, dans un autre format ou à un débit inférieur. La recherche ne modifie rien.
near-videos = Vidéos
near-videos-explanation = La même vidéo convertie, réduite ou raccourcie. La recherche ne modifie rien.
near-music-compared =
    { $count ->
        [one] Twinfold a comparé { $count } morceau différent. Les copies exactes sont dans l’onglet Fichiers.
       *[other] Twinfold a comparé { $count } morceaux différents. Les copies exactes sont dans l’onglet Fichiers.
    }
near-music-remove =
    { $count ->
        [one] Retirer { $count } morceau…
       *[other] Retirer { $count } morceaux…
    }
card-music =
    { $count ->
        [one] { $count } morceau est une version inférieure d’un autre.
       *[other] { $count } morceaux sont des versions inférieures d’autres morceaux.
    }
cli-songs-compared =
    { $count ->
        [one] { $count } morceau différent comparé. Groupes de versions : { $groups }. Fichiers qu’il a fallu lire : { $decoded }.
       *[other] { $count } morceaux différents comparés. Groupes de versions : { $groups }. Fichiers qu’il a fallu lire : { $decoded }.
    }
near-videos-compared =
    { $count ->
        [one] Twinfold a comparé { $count } vidéo différente. Les copies exactes sont dans l’onglet Fichiers.
       *[other] Twinfold a comparé { $count } vidéos différentes. Les copies exactes sont dans l’onglet Fichiers.
    }
near-videos-remove =
    { $count ->
        [one] Retirer { $count } vidéo…
       *[other] Retirer { $count } vidéos…
    }
card-videos =
    { $count ->
        [one] { $count } vidéo est une version inférieure d’une autre.
       *[other] { $count } vidéos sont des versions inférieures d’autres vidéos.
    }
cli-videos-compared =
    { $count ->
        [one] { $count } vidéo différente comparée. Groupes de versions : { $groups }. Fichiers qu’il a fallu lire : { $decoded }.
       *[other] { $count } vidéos différentes comparées. Groupes de versions : { $groups }. Fichiers qu’il a fallu lire : { $decoded }.
    }
result-photos-move =
    { $count ->
        [one] { $count } photo déplacée vers un autre dossier.
       *[other] { $count } photos déplacées vers un autre dossier.
    }
result-photos-trash =
    { $count ->
        [one] { $count } photo mise à la corbeille.
       *[other] { $count } photos mises à la corbeille.
    }
confirm-songs-move =
    { $count ->
        [one] Déplacer { $count } morceau ({ $size }) vers un autre dossier ?
       *[other] Déplacer { $count } morceaux ({ $size }) vers un autre dossier ?
    }
result-songs-move =
    { $count ->
        [one] { $count } morceau déplacé vers un autre dossier.
       *[other] { $count } morceaux déplacés vers un autre dossier.
    }
confirm-songs-trash =
    { $count ->
        [one] Mettre { $count } morceau ({ $size }) à la corbeille ?
       *[other] Mettre { $count } morceaux ({ $size }) à la corbeille ?
    }
result-songs-trash =
    { $count ->
        [one] { $count } morceau mis à la corbeille.
       *[other] { $count } morceaux mis à la corbeille.
    }
confirm-videos-move =
    { $count ->
        [one] Déplacer { $count } vidéo ({ $size }) vers un autre dossier ?
       *[other] Déplacer { $count } vidéos ({ $size }) vers un autre dossier ?
    }
result-videos-move =
    { $count ->
        [one] { $count } vidéo déplacée vers un autre dossier.
       *[other] { $count } vidéos déplacées vers un autre dossier.
    }
confirm-videos-trash =
    { $count ->
        [one] Mettre { $count } vidéo ({ $size }) à la corbeille ?
       *[other] Mettre { $count } vidéos ({ $size }) à la corbeille ?
    }
result-videos-trash =
    { $count ->
        [one] { $count } vidéo mise à la corbeille.
       *[other] { $count } vidéos mises à la corbeille.
    }
result-sidecars-went =
    { $count ->
        [one] { $count } fichier annexe a suivi.
       *[other] { $count } fichiers annexes ont suivi.
    }
count-with-sidecars =
    { $count ->
        [one] { $counted }, avec { $count } fichier annexe
       *[other] { $counted }, avec { $count } fichiers annexes
    }
sidecars-likewise =
    { $count ->
        [one] Il en va de même pour { $count } fichier annexe.
       *[other] Il en va de même pour { $count } fichiers annexes.
    }
near-tick-lesser-recordings-hint = Jamais la meilleure version, un extrait, ni la seule à avoir ses tags, sa pochette ou ses sous-titres.
near-only-holding-more = Avec leurs propres extras
near-only-excerpts = Avec extraits
near-recordings-strict = Très proches
near-recordings-normal = Proches
near-on-other-card = Une copie exacte, proposée dans la Synthèse
near-nothing-of-its-own = N’a rien d’unique
near-play = Lire
near-play-file = Lire { $path }
near-part-of = { $length } sur { $whole }
near-frame = Image { $number } de { $path }
near-no-title = Sans titre
near-no-artist = Sans artiste
near-no-album = Sans album
near-no-tags = Sans tags
near-cover = Pochette
near-no-cover = Sans pochette
near-no-sound = Sans son
near-no-subtitles = Sans sous-titres
near-no-chapters = Sans chapitres
near-not-known = Inconnu
near-mono = Mono
near-stereo = Stéréo
near-channels =
    { $count ->
        [one] { $count } canal
       *[other] { $count } canaux
    }
near-sound-tracks =
    { $count ->
        [one] { $count } piste audio
       *[other] { $count } pistes audio
    }
near-subtitles =
    { $count ->
        [one] { $count } piste de sous-titres
       *[other] { $count } pistes de sous-titres
    }
near-chapters =
    { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    }
rate-kilobits = { $amount } kbit/s
rate-megabits = { $amount } Mbit/s
rate-kilohertz = { $amount } kHz
rate-frames = { $amount } i/s

help-similar-ffmpeg = Le ffmpeg qui décode les vidéos et l’Opus, au lieu de celui des Options ou du PATH
ffmpeg-wanted-for-songs =
    { $count ->
        [one] Avec ffmpeg, les copies converties de { $count } autre morceau pourraient être recherchées.
       *[other] Avec ffmpeg, les copies converties de { $count } autres morceaux pourraient être recherchées.
    }
ffmpeg-wanted-for-videos =
    { $count ->
        [one] Avec ffmpeg, les copies converties ou réduites de { $count } vidéo pourraient être recherchées.
       *[other] Avec ffmpeg, les copies converties ou réduites de { $count } vidéos pourraient être recherchées.
    }
ffmpeg-get-on-linux = Il est gratuit. Installez le paquet « ffmpeg », par exemple avec : sudo apt install ffmpeg
ffmpeg-get-on-macos = Il est gratuit. Installez-le avec : brew install ffmpeg. Il sera alors dans /opt/homebrew/bin ou /usr/local/bin.
ffmpeg-get-on-windows = Il est gratuit. Installez-le avec : winget install ffmpeg. Relancez ensuite Twinfold.
ffmpeg-name-it = Si vous l’avez déjà, indiquez où avec `--ffmpeg PATH`.
ffmpeg-not-there = il n’y a pas de ffmpeg à l’emplacement { $path }
ffmpeg-does-not-run = { $path } ne s’exécute pas comme ffmpeg
ffmpeg-other-program = { $path } n’est pas ffmpeg
ffmpeg-option = Vidéos
ffmpeg-title = Comparer les vidéos avec ffmpeg
ffmpeg-set-up = Configurer ffmpeg…
ffmpeg-checking = Recherche de ffmpeg…
ffmpeg-runs = ffmpeg a été trouvé et fonctionne : { $path }
ffmpeg-missing = ffmpeg est introuvable. Sans lui, les vidéos converties ne sont pas détectées, et les vidéos n’ont pas de vignettes.
ffmpeg-path = Chemin de ffmpeg
ffmpeg-use = Utiliser
ffmpeg-look-again = Chercher à nouveau
ffmpeg-forget = Utiliser celui du système
