//! The broad kind of a file, judged by its name.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FileKind {
    Photo,
    Video,
    Audio,
    Document,
    Archive,
    Code,
    Other,
}

impl FileKind {
    pub(crate) const ALL: [Self; 7] = [
        Self::Photo,
        Self::Video,
        Self::Audio,
        Self::Document,
        Self::Archive,
        Self::Code,
        Self::Other,
    ];

    /// The part after the last dot, in lower case. Anything too long to be a known ending gives nothing.
    pub(crate) fn with_extension<T>(name: &[u8], judge: impl FnOnce(&str) -> T) -> T {
        let mut lower = [0; 16];
        let ending = name
            .iter()
            .rposition(|&byte| byte == b'.')
            .map_or(&[][..], |dot| &name[dot + 1..]);
        let Some(lower) = lower.get_mut(..ending.len()) else {
            return judge("");
        };
        lower.copy_from_slice(ending);
        lower.make_ascii_lowercase();
        judge(str::from_utf8(lower).unwrap_or_default())
    }

    pub(crate) fn of(name: &[u8]) -> Self {
        Self::with_extension(name, |extension| match extension {
            "jpg" | "jpeg" | "png" | "gif" | "webp" | "tif" | "tiff" | "bmp" | "heic" | "heif"
            | "avif" | "jxl" | "jpe" | "jfif" | "hif" => Self::Photo,
            "nrw" | "sr2" | "srw" => Self::Photo,
            "nef" | "cr2" | "cr3" | "arw" | "dng" | "raf" | "orf" | "rw2" | "pef" | "psd"
            | "xcf" => Self::Photo,
            "mp4" | "mov" | "mkv" | "avi" | "webm" | "m4v" | "mpg" | "mpeg" | "wmv" | "mts"
            | "3gp" => Self::Video,
            "m2ts" | "m2t" | "flv" | "f4v" | "vob" | "ogv" | "divx" | "3g2" | "asf" | "mxf"
            | "dv" | "rmvb" | "wtv" => Self::Video,
            "mp3" | "flac" | "wav" | "ogg" | "opus" | "m4a" | "aac" | "wma" | "aiff" => Self::Audio,
            "aif" | "aifc" | "m4b" | "m4r" | "mka" | "oga" | "mp2" | "caf" | "ape" | "wv"
            | "tta" | "mpc" | "dsf" | "amr" => Self::Audio,
            "pdf" | "txt" | "md" | "rtf" | "epub" | "csv" | "doc" | "docx" | "xls" | "xlsx" => {
                Self::Document
            }
            "ppt" | "pptx" | "odt" | "ods" | "odp" | "pages" | "numbers" | "key" => Self::Document,
            "zip" | "tar" | "gz" | "tgz" | "bz2" | "xz" | "zst" | "7z" | "rar" => Self::Archive,
            "zipx" | "txz" | "tbz" | "tbz2" | "tzst" | "zstd" => Self::Archive,
            "iso" | "img" | "dmg" | "deb" | "rpm" | "msi" => Self::Archive,
            "rs" | "c" | "h" | "cpp" | "py" | "js" | "ts" | "go" | "java" | "rb" | "php" | "sh" => {
                Self::Code
            }
            "html" | "css" | "json" | "xml" | "toml" | "yaml" | "yml" => Self::Code,
            _ => Self::Other,
        })
    }
}
