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
        Self::with_ending(name, |ending| {
            judge(str::from_utf8(ending).unwrap_or_default())
        })
    }

    fn with_ending<T>(name: &[u8], judge: impl FnOnce(&[u8]) -> T) -> T {
        let mut lower = [0; 16];
        let ending = name
            .iter()
            .rposition(|&byte| byte == b'.')
            .map_or(&[][..], |dot| &name[dot + 1..]);
        let Some(lower) = lower.get_mut(..ending.len()) else {
            return judge(b"");
        };
        lower.copy_from_slice(ending);
        lower.make_ascii_lowercase();
        judge(lower)
    }

    pub(crate) fn of(name: &[u8]) -> Self {
        // Bytes are matched by a tree of decisions, where strings would be tried one by one.
        Self::with_ending(name, |ending| match ending {
            b"jpg" | b"jpeg" | b"png" | b"gif" | b"webp" | b"tif" | b"tiff" | b"bmp" | b"heic"
            | b"heif" | b"avif" | b"jxl" | b"jpe" | b"jfif" | b"hif" => Self::Photo,
            b"nrw" | b"sr2" | b"srw" => Self::Photo,
            b"nef" | b"cr2" | b"cr3" | b"arw" | b"dng" | b"raf" | b"orf" | b"rw2" | b"pef"
            | b"psd" | b"xcf" => Self::Photo,
            b"mp4" | b"mov" | b"mkv" | b"avi" | b"webm" | b"m4v" | b"mpg" | b"mpeg" | b"wmv"
            | b"mts" | b"3gp" => Self::Video,
            b"m2ts" | b"m2t" | b"flv" | b"f4v" | b"vob" | b"ogv" | b"divx" | b"3g2" | b"asf"
            | b"mxf" | b"dv" | b"rmvb" | b"wtv" => Self::Video,
            b"mp3" | b"flac" | b"wav" | b"ogg" | b"opus" | b"m4a" | b"aac" | b"wma" | b"aiff" => {
                Self::Audio
            }
            b"aif" | b"aifc" | b"m4b" | b"m4r" | b"mka" | b"oga" | b"mp2" | b"caf" | b"ape"
            | b"wv" | b"tta" | b"mpc" | b"dsf" | b"amr" => Self::Audio,
            b"pdf" | b"txt" | b"md" | b"rtf" | b"epub" | b"csv" | b"doc" | b"docx" | b"xls"
            | b"xlsx" => Self::Document,
            b"ppt" | b"pptx" | b"odt" | b"ods" | b"odp" | b"pages" | b"numbers" | b"key" => {
                Self::Document
            }
            b"zip" | b"tar" | b"gz" | b"tgz" | b"bz2" | b"xz" | b"zst" | b"7z" | b"rar" => {
                Self::Archive
            }
            b"zipx" | b"txz" | b"tbz" | b"tbz2" | b"tzst" | b"zstd" => Self::Archive,
            b"iso" | b"img" | b"dmg" | b"deb" | b"rpm" | b"msi" => Self::Archive,
            b"rs" | b"c" | b"h" | b"cpp" | b"py" | b"js" | b"ts" | b"go" | b"java" | b"rb"
            | b"php" | b"sh" => Self::Code,
            b"html" | b"css" | b"json" | b"xml" | b"toml" | b"yaml" | b"yml" => Self::Code,
            _ => Self::Other,
        })
    }
}
