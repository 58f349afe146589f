//! What a name gives away: that it is a copy, a backup, or a place things only pass through.

use std::sync::LazyLock;

use regex::bytes::Regex;

/// "copy" as the file managers of the common languages write it.
const COPY: &str = "copy|copie|copia|cópia|kopie|kopia|kopi|kopio|kopya|másolat|másolata|копия|копія|salinan|\
    コピー|のコピー|副本|拷贝|拷貝|複製|복사본|사본|نسخة|עותק|αντίγραφο";

fn regex(pattern: &str) -> Regex {
    Regex::new(&format!("(?i){pattern}")).expect("the pattern is fixed")
}

/// `a (1).pdf`, `a copy 2.pdf`, `a - Kopie.pdf`, `Copy of a.pdf`, `a (another copy).pdf`, `a.pdf.bak`.
pub fn is_copy_name(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let number = r"\([0-9]{1,3}\)";
        let suffix = format!(
            r"{number}|(?:[ _.-]|\((?:[^()]* )?)(?:{COPY})(?:[ _-]?[0-9]{{1,3}}| ?{number})?\)?|のコピー|副本"
        );
        let prefix = format!(r"^(?:{COPY})(?: {number})? (?:of|de|di|von|van|av|af) ");
        regex(&format!(
            r"(?:{suffix})(?:\.[a-z0-9]{{1,5}}){{0,2}}$|{prefix}|\.(?:bak|orig|old)$|~$|conflicted copy|\.sync-conflict-"
        ))
    });
    PATTERN.is_match(name)
}

pub fn is_backup_folder(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let words = "back[ _-]?ups?|bak|bkp|old|copies|recovered|snapshots?|sicherung|sauvegarde|respaldo|\
            copia de seguridad|резервная копия|бэкап";
        regex(&format!(
            r"(?:^|[ _.(0-9-])(?:{words})(?:$|[ _.)0-9-])|バックアップ|备份|備份"
        ))
    });
    PATTERN.is_match(name) || is_copy_name(name)
}

pub fn is_download_folder(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            "^(?:downloads?|téléchargements|descargas|scaricati|transferências|pobrane|загрузки|ダウンロード|下载|下載|다운로드)$",
        )
    });
    PATTERN.is_match(name)
}

pub fn is_temporary_folder(name: &[u8]) -> bool {
    ["tmp", "temp", "cache", "caches", "scratch"]
        .iter()
        .any(|known| known.as_bytes().eq_ignore_ascii_case(name))
}

/// Where people file things to keep them.
pub fn is_library_folder(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            "^(?:pictures|photos|documents|music|videos|movies|bilder|dokumente|musik|images|musique|imágenes|documentos|\
            música|immagini|documenti|изображения|документы|музыка|видео)$",
        )
    });
    PATTERN.is_match(name)
}
