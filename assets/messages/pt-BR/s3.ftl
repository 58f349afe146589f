remote-forbidden = o armazenamento nega o acesso; as chaves precisam de permissão para listar o bucket e para obter, enviar e excluir objetos sob o prefixo
remote-redirected = o armazenamento aponta para outro endereço, que nunca é seguido; confira o endpoint e a região
remote-other-region = o bucket está na região { $region }; informe-a em AWS_REGION ou na janela
remote-unlisted = o armazenamento não lista o que contém ali; tente um prefixo só de letras e dígitos simples
