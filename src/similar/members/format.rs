//! Which files are taken for archives, and of what format.
//!
//! The name only says that a file is meant as an archive, since a docx or a jar is a zip that is of use
//! as it is. The content says how it is read.

use std::io::{self, Read};

use super::stream::{Compression, Stream};
use super::{ALWAYS_PLAUSIBLE, Reader, seven_zip, tar};
use crate::model::FileKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Naming {
    Archive,
    /// Such as `.gz`, which is an archive only if it holds a tar.
    Compressed,
    /// Such as `.7z.001`.
    FirstPart,
}

impl Naming {
    pub(crate) fn of(name: &[u8]) -> Option<Self> {
        FileKind::with_extension(name, |ending| {
            let stem = &name[..name.len().saturating_sub(ending.len() + 1)];
            let stem_ends_in = |wanted: fn(&str) -> bool| FileKind::with_extension(stem, wanted);
            match ending {
                _ if is_archive_ending(ending) => Some(Self::Archive),
                _ if is_compressed_ending(ending) && stem_ends_in(|it| it == "tar") => {
                    Some(Self::Archive)
                }
                _ if is_compressed_ending(ending) => Some(Self::Compressed),
                "001" if stem_ends_in(|it| is_archive_ending(it) || is_compressed_ending(it)) => {
                    Some(Self::FirstPart)
                }
                _ => None,
            }
        })
    }
}

fn is_archive_ending(ending: &str) -> bool {
    matches!(
        ending,
        "zip" | "zipx" | "7z" | "tar" | "tgz" | "txz" | "tbz" | "tbz2" | "tzst"
    )
}

fn is_compressed_ending(ending: &str) -> bool {
    matches!(ending, "gz" | "xz" | "bz2" | "zst" | "zstd")
}

#[derive(Clone, Copy)]
pub(super) enum Format {
    Zip,
    SevenZip,
    Tar,
    CompressedTar,
}

impl Format {
    /// `None` for a file that neither is an archive nor claims to be one.
    pub(super) fn of(mut reader: Reader, naming: Naming) -> io::Result<Option<Self>> {
        let start = first_block(&mut reader)?;
        let is_claimed = naming != Naming::Compressed;
        // A tar begins with a name, which may look like any other format's mark.
        Ok(if tar::is_header(&start) {
            Some(Self::Tar)
        } else if start.starts_with(seven_zip::MAGIC) {
            Some(Self::SevenZip)
        } else if Compression::of(&start).is_some() {
            let holds_tar = || {
                let stream = Stream::new(start.as_slice().chain(reader), ALWAYS_PLAUSIBLE);
                let block = stream.and_then(first_block);
                block.is_ok_and(|block| tar::is_header(&block))
            };
            (is_claimed || holds_tar()).then_some(Self::CompressedTar)
        } else if start == [0; tar::BLOCK] {
            is_claimed.then_some(Self::Tar)
        } else {
            // A zip is known by its end, and may begin with anything.
            is_claimed.then_some(Self::Zip)
        })
    }
}

fn first_block(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut block = Vec::new();
    reader.take(tar::BLOCK as u64).read_to_end(&mut block)?;
    Ok(block)
}
