remote-forbidden = el almacén deniega el acceso; las claves deben permitir listar el bucket y obtener, subir y eliminar objetos bajo el prefijo
remote-redirected = el almacén remite a otra dirección, que nunca se sigue; compruebe el endpoint y la región
remote-other-region = el bucket está en la región { $region }; indíquela en AWS_REGION o en la ventana
remote-unlisted = el almacén no lista lo que contiene ahí; pruebe con un prefijo de letras y dígitos simples
