remote-forbidden = le stockage refuse l’accès ; les clés doivent permettre de lister le bucket, et de lire, écrire et supprimer des objets sous le préfixe
remote-redirected = le stockage renvoie vers une autre adresse, qui n’est jamais suivie ; vérifiez le point d’accès et la région
remote-other-region = le bucket est dans la région { $region } ; indiquez-la dans AWS_REGION ou dans la fenêtre
remote-unlisted = le stockage ne liste pas ce qu’il contient à cet endroit ; essayez un préfixe fait de lettres sans accent et de chiffres
