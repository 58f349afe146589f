help-import = Copier les nouveautés d’une carte ou d’un disque, sans rien y modifier
help-import-to = Le dossier où copier les nouveaux fichiers
help-import-within = Un autre emplacement dont les fichiers comptent comme déjà présents (répétable)
help-import-by-date = Classer photos et vidéos par date de prise de vue, comme 2024/2024-05-17
file-comes-from = depuis { $source }
skip-unplugged = sa carte ou son disque n’est plus branché
skip-only-copy = c’est peut-être la seule copie, car sa carte ou son disque d’origine est débranché ou ne le contient plus
import-inside = { $folder } placerait les fichiers dans le dossier même d’où ils sont copiés ; choisissez-en un autre
import-question =
    { $count ->
        [one] Copier { $count } nouveau fichier ({ $size }) dans { $folder } ?
       *[other] Copier { $count } nouveaux fichiers ({ $size }) dans { $folder } ?
    }
import-here =
    { $count ->
        [one] { $count } fichier ({ $size }) est déjà là.
       *[other] { $count } fichiers ({ $size }) sont déjà là.
    }
import-repeated =
    { $count ->
        [one] { $count } fichier est en double et n’est pas copié deux fois.
       *[other] { $count } fichiers sont en double et ne sont pas copiés deux fois.
    }
import-left-out = Sa corbeille et les fichiers parasites du système sont ignorés.
import-complete-card = Tout le contenu de cette carte est maintenant sur cet ordinateur.
import-complete = Tout le contenu de { $source } est maintenant sur cet ordinateur.
import-complete-on-drive = Tout le contenu de { $source } est maintenant sur { $drive }.
import-incomplete =
    { $count ->
        [one] { $count } fichier ou dossier de { $source } n’a pas été copié. N’effacez pas encore ce support.
       *[other] { $count } fichiers ou dossiers de { $source } n’ont pas été copiés. N’effacez pas encore ce support.
    }
import-taken-back =
    { $count ->
        [one] { $count } fichier importé a été retiré.
       *[other] { $count } fichiers importés ont été retirés.
    }
import-not-taken-back =
    { $count ->
        [one] { $count } reste : { $reason }.
       *[other] { $count } restent : { $reason }.
    }
import-undo-question =
    { $count ->
        [1] Retirer le fichier importé par l’opération { $run } ?
        [one] Retirer { $count } fichier importé par l’opération { $run } ?
       *[other] Retirer les { $count } fichiers importés par l’opération { $run } ?
    }

import-title = Importer une carte ou un disque
import-explanation = Seul ce qui n’est pas encore sur cet ordinateur est copié. Rien n’est modifié sur la carte ou le disque.
import-no-drives = Aucune carte ni aucun disque n’est branché.
import-look-again = Chercher à nouveau
import-drop = Ou déposez ici un dossier, celui d’un téléphone par exemple
import-source-field = Dossier à importer
import-source-hint = Saisissez un dossier
import-look = Chercher les nouveautés
import-looking = Recherche des nouveautés sur { $source }…
import-only-read = Les originaux restent tels quels.
import-folder-name = Importé de { $source }
import-target-field = Copier dans
import-choose-target = Choisir le dossier de destination
import-by-date = Classer par date de prise de vue
import-back = Changer de source
import-open = Ouvrir { $name }
import-headline =
    { $count ->
        [one] { $count } nouveau fichier sur { $source } ({ $size })
       *[other] { $count } nouveaux fichiers sur { $source } ({ $size })
    }
import-unreadable =
    { $count ->
        [one] { $count } fichier ou dossier ne peut pas être vérifié et ne sera pas copié.
       *[other] { $count } fichiers ou dossiers ne peuvent pas être vérifiés et ne seront pas copiés.
    }
import-run =
    { $count ->
        [one] Importer { $count } fichier
       *[other] Importer { $count } fichiers
    }
import-copied-to = Ce qui a été copié se trouve dans { $folder }.
import-show = Afficher le dossier
import-try-again = Réessayer le reste
import-done = Terminé
import-another = Importer autre chose

drive-this-computer = Cet ordinateur
drive-free = { $size } libres
drive-capacity = sur { $size }
drive-bring-in = Importer depuis { $drive }
start-free = Libérer de l’espace
start-free-detail = Trouvez les copies dont votre dossier personnel peut se passer.
start-check-detail = Avant de retirer un vieux dossier, voyez ce qui n’existe que là.
start-import-detail = Ne copiez que les photos et fichiers que vous n’avez pas encore.
start-merge-detail = Réunissez deux dossiers qui se recoupent, sans rien perdre.
start-last-scan = Dernière analyse : { $date }
start-see-new = Voir les nouveautés
start-go-on = Reprendre le tri
start-other-folders = Analyser d’autres dossiers

drives-drop = Déposez ici un fichier ou un dossier
drives-drop-file = Un fichier : l’ai-je déjà, même sous un autre nom ?
drives-drop-folder = Un dossier : qu’est-ce qui n’est pas dans ma sauvegarde ?
drives-ask-field = Fichier ou dossier à rechercher
drives-ask-hint = Ou saisissez un fichier, un dossier ou une empreinte
drives-ask = Chercher
drives-choose-file = Choisir un fichier…
drives-choose-folder = Choisir un dossier…
drives-plugged-in = Branché
drives-away = Débranché
drives-unrecorded = Pas encore répertorié
drives-record-named = Répertorier { $name }
drives-bring-in = Importer les nouveautés
drives-tools = Répertorier un dossier, importer un catalogue, écrire des sommes de contrôle
drives-record-title = Répertorier un dossier
drives-record-explanation = Un partage, ou un disque qui ne figure pas ci-dessus.
drives-import-title = Importer un catalogue
drives-import-explanation = Un catalogue exporté sur un autre ordinateur.
answer-show = Afficher
answer-show-named = Afficher { $path }
answer-copy-to = Copier ce qui manque sur { $drive }…
answer-plug-in = Branchez { $drive } pour les y copier.
