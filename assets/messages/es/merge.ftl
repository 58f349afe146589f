help-merge = Mueve a una carpeta lo que le falta de otra, y luego quita la otra
help-merge-folder = La carpeta que se quita
help-merge-into = La carpeta que se conserva y recibe lo que le falta
help-retire-skip-caches = No guarda cachés ni archivos temporales; van a la papelera, sea cual sea la acción
merge-way-out = Si contiene archivos normales, indíquelo con { $option }

merge-same = { $folder } y { $into } son la misma carpeta, así que no hay nada que combinar
merge-nested = { $inner } está dentro de { $outer }; solo se pueden combinar dos carpetas separadas
merge-unlisted = no se puede comparar { $folder }: no se puede leer, es una papelera o del propio Twinfold, o es la otra carpeta por otra ruta
merge-into-synced = no se combina nada en { $into }: está sincronizada, así que los archivos llegarían a todos los dispositivos que la comparten
merge-into-needed = no se combina nada en { $into }: la administra un programa o el sistema, o usted indicó que es necesaria
merge-into-thing = no se combina nada en { $into }: pertenece a un programa, proyecto o biblioteca, que otros archivos podrían dañar
merge-thing-into-others = { $folder } es un programa, proyecto o biblioteca que solo funciona como un todo, así que no se mezcla con otros archivos

merge-clashes =
    { $count ->
        [one] { $count } nombre ya lo usa algo distinto. Se conservan ambos.
       *[other] { $count } nombres ya los usa algo distinto. En cada caso se conservan ambos.
    }
merge-clash = { $path } llega como { $to }
merge-question =
    { $count ->
        [0] A { $into } no le falta nada. ¿Quitar { $folder }?
        [one] ¿Mover { $count } archivo a { $into } y quitar { $folder }?
       *[other] ¿Mover { $count } archivos a { $into } y quitar { $folder }?
    }

merge-title = Combinar dos carpetas
merge-explanation = Una carpeta recibe todo lo que le falta de la otra, que después se quita. No se sobrescribe nada.
merge-rule-new = Lo nuevo se mueve
merge-rule-new-detail = Mantiene su lugar en la estructura, junto con sus ediciones y descripciones.
merge-rule-both = Lo común se conserva una vez
merge-rule-both-detail = La copia de más va a la papelera, se llame como se llame.
merge-rule-clash = Un nombre, dos archivos
merge-rule-clash-detail = Se conservan ambos, y antes los verá lado a lado.
merge-side-goes = Carpeta que se quita
merge-side-stays = Carpeta que se conserva
merge-side-hint = Escriba o suelte una carpeta
merge-side-use = Usar
merge-side-choose = Elegir…
merge-choose-goes = Elegir la carpeta que se quita
merge-choose-stays = Elegir la carpeta que se conserva
merge-change-goes = Cambiar la carpeta que se quita
merge-change-stays = Cambiar la carpeta que se conserva
merge-goes = Se quita
merge-stays = Se conserva
merge-stays-with =
    { $count ->
        [one] Se conserva, con { $count } archivo
       *[other] Se conserva, con { $count } archivos
    }
merge-turn-round = Invertir
merge-comparing = Comparando las dos carpetas
merge-only-here = Solo en { $folder }
merge-in-both = En ambas
merge-will-move = { $amount }: se mueve
merge-will-go = { $amount }: se conserva una vez
merge-will-stay = { $amount }: no se toca
merge-amount =
    { $count ->
        [one] { $count } archivo, { $size }
       *[other] { $count } archivos, { $size }
    }
merge-repeats =
    { $count ->
        [one] { $count } archivo está dos veces y se mueve una sola.
       *[other] { $count } archivos están dos veces y se mueven una sola.
    }
merge-nothing-here = Nada
merge-arrives-as = llega como { $name }
merge-two-called = Hay dos llamados { $name }
merge-first-arrives-as = El primero llega como { $name }
merge-compare-clash = Comparar los dos llamados { $name }
merge-clash-list = Nombres ya usados
merge-ask = Combinar en { $into }…
merge-run = Combinar carpetas
merge-leave = Dejarlas así

sort-personal =
    { $count ->
        [one] { $count } archivo personal
       *[other] { $count } archivos personales
    }
sort-program-data =
    { $count ->
        [one] { $count } archivo de configuración de programas y correo
       *[other] { $count } archivos de configuración de programas y correo
    }
sort-program-data-after-files = { $count } de configuración de programas y correo
sort-cache =
    { $count ->
        [one] { $count } archivo de caché o temporal
       *[other] { $count } archivos de caché o temporales
    }
sort-list = { $list }, { $next }
sort-unsaved =
    { $count ->
        [one] { $count } archivo no se guarda. Va a la papelera y, al vaciarla, se pierde definitivamente.
       *[other] { $count } archivos no se guardan. Van a la papelera y, al vaciarla, se pierden definitivamente.
    }
sort-only-second-copy =
    { $count ->
        [one] Esta es la única segunda copia de { $count } archivo.
       *[other] Esta es la única segunda copia de { $count } archivos.
    }
sort-search = Buscar en lo que solo existe aquí
sort-no-match = Nada de lo que solo existe aquí tiene eso en el nombre.
sort-tick = Conservar { $name }
sort-unticked =
    { $count ->
        [one] { $count } archivo sin marcar va a la papelera.
       *[other] { $count } archivos sin marcar van a la papelera.
    }
sort-with-copies =
    { $count ->
        [one] Incluye { $count } archivo que tiene copia, pero va con otros que no la tienen.
       *[other] Incluye { $count } archivos que tienen copia, pero van con otros que no la tienen.
    }
