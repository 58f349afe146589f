//! The names of what file managers and file servers leave in folders for their own use.

const FILES: [&str; 10] = [
    ".DS_Store",
    ".localized",
    "Icon\r",
    ".directory",
    "desktop.ini",
    "Thumbs.db",
    "Thumbs.db:encryptable",
    "ehthumbs.db",
    "ehthumbs_vista.db",
    "pspbrwse.jbf",
];

/// Thumbnails and indexes of Synology, QNAP, Western Digital and macOS.
const FOLDERS: [&str; 5] = [
    "@eaDir",
    ".@__thumb",
    ".wdmc",
    ".Spotlight-V100",
    ".fseventsd",
];

fn is_among(names: &[&str], name: &[u8]) -> bool {
    names
        .iter()
        .any(|known| known.as_bytes().eq_ignore_ascii_case(name))
}

/// Whether a file or a folder of this name may be litter. `content::litter` has the last word.
pub(crate) fn is_named_as_litter(name: &[u8]) -> bool {
    is_litter_file(name) || is_litter_folder(name) || is_apple_double(name)
}

/// A regular file of this name is litter, whatever it holds.
pub(crate) fn is_litter_file(name: &[u8]) -> bool {
    is_among(&FILES, name)
}

/// A folder of this name is litter, with all that is below it.
pub(crate) fn is_litter_folder(name: &[u8]) -> bool {
    is_among(&FOLDERS, name)
}

/// Where macOS puts the attributes and the resource fork of a file, on a volume that has neither.
pub(crate) fn is_apple_double(name: &[u8]) -> bool {
    name.starts_with(b"._")
}
