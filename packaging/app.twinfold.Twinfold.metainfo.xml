<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.twinfold.Twinfold</id>
  <name>Twinfold</name>
  <summary>Find copies and get the space back</summary>
  <summary xml:lang="de">Kopien finden und Platz zurückgewinnen</summary>
  <summary xml:lang="es">Encuentre copias y recupere espacio</summary>
  <summary xml:lang="fr">Trouver les copies et récupérer l’espace</summary>
  <summary xml:lang="it">Trova le copie e recupera spazio</summary>
  <summary xml:lang="ja">コピーを見つけて容量を空けます</summary>
  <summary xml:lang="pl">Znajdź kopie i odzyskaj miejsce</summary>
  <summary xml:lang="pt_BR">Encontre cópias e recupere espaço</summary>
  <summary xml:lang="ru">Найдите копии и освободите место</summary>
  <summary xml:lang="zh_CN">找出副本，腾出空间</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Twinfold finds duplicate files, other versions of photos, songs and videos, and archives that are already unpacked. It turns thousands of
      copies into a few decisions about whole folders, such as whether an old backup can go.
    </p>
    <p xml:lang="de">Twinfold findet doppelte Dateien, andere Versionen von Fotos, Musikstücken und Videos sowie bereits entpackte Archive. Aus Tausenden von Kopien werden so wenige Entscheidungen über ganze Ordner, etwa ob ein altes Backup weg kann.</p>
    <p xml:lang="es">Twinfold encuentra archivos duplicados, otras versiones de fotos, canciones y videos, y archivos comprimidos que ya están extraídos. Convierte miles de copias en unas pocas decisiones sobre carpetas enteras; por ejemplo, si se puede quitar un respaldo antiguo.</p>
    <p xml:lang="fr">Twinfold trouve les fichiers en double, les autres versions de photos, de morceaux et de vidéos, et les archives déjà extraites. Il ramène des milliers de copies à quelques décisions sur des dossiers entiers, comme celle de retirer ou non une ancienne sauvegarde.</p>
    <p xml:lang="it">Twinfold trova i file duplicati, le altre versioni di foto, brani e video, e gli archivi già estratti. Riduce migliaia di copie a poche decisioni su intere cartelle, ad esempio se un vecchio backup si può rimuovere.</p>
    <p xml:lang="ja">Twinfold は、重複ファイル、写真・曲・動画の別バージョン、展開済みのアーカイブを見つけます。何千ものコピーも、「この古いバックアップは削除してよいか」といったフォルダー単位の数回の判断で片付けられます。</p>
    <p xml:lang="pl">Twinfold znajduje duplikaty plików, inne wersje zdjęć, utworów i filmów oraz archiwa, które są już rozpakowane. Tysiące kopii sprowadza do kilku decyzji o całych folderach, np. czy można usunąć starą kopię zapasową.</p>
    <p xml:lang="pt_BR">O Twinfold encontra arquivos duplicados, outras versões de fotos, músicas e vídeos, e arquivos compactados que já foram extraídos. Ele transforma milhares de cópias em poucas decisões sobre pastas inteiras; por exemplo, se um backup antigo pode ser removido.</p>
    <p xml:lang="ru">Twinfold находит одинаковые файлы, другие версии фото, треков и видео, а также уже распакованные архивы. Тысячи копий он сводит к нескольким решениям о целых папках: например, можно ли удалить старую резервную копию.</p>
    <p xml:lang="zh_CN">Twinfold 可查找重复文件，照片、歌曲和视频的其他版本，以及已解压的压缩包。面对成千上万个副本，您只需针对整个文件夹做几个决定，例如某个旧备份能否移除。</p>
    <p>Each copy is compared with the one that stays just before it is removed, and every run can be undone.</p>
    <p xml:lang="de">Jede Kopie wird unmittelbar vor dem Entfernen mit der verbleibenden verglichen, und jeder Vorgang lässt sich rückgängig machen.</p>
    <p xml:lang="es">Justo antes de quitar cada copia, se compara con la que se conserva, y todas las operaciones se pueden deshacer.</p>
    <p xml:lang="fr">Juste avant d’être retirée, chaque copie est comparée à celle qui reste, et chaque opération peut être annulée.</p>
    <p xml:lang="it">Subito prima di essere rimossa, ogni copia viene confrontata con quella che resta, e ogni operazione si può annullare.</p>
    <p xml:lang="ja">各コピーは削除の直前に、残すコピーと比較されます。どの処理も元に戻せます。</p>
    <p xml:lang="pl">Tuż przed usunięciem każda kopia jest porównywana z tą, która zostaje, a każdą operację można cofnąć.</p>
    <p xml:lang="pt_BR">Logo antes de ser removida, cada cópia é comparada com a que fica, e toda operação pode ser desfeita.</p>
    <p xml:lang="ru">Прямо перед удалением каждая копия сравнивается с той, которая остаётся, и любую операцию можно отменить.</p>
    <p xml:lang="zh_CN">每个副本在移除前都会与保留的副本再比对一次，每次操作都可以撤销。</p>
  </description>
  <launchable type="desktop-id">app.twinfold.Twinfold.desktop</launchable>
  <provides>
    <binary>twinfold</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
