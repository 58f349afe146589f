//! The members of a 7z.

use std::io::{self, Read, Seek, SeekFrom};

use sevenz_rust2::{Archive, ArchiveEntry, BlockDecoder, Error, Password};

use super::{
    MEMORY_LIMIT_KIB, Member, Names, Pass, Reader, Visit, drain, is_told, seven_zip_layout,
    too_much_memory, unreadable,
};
use crate::model::ArchiveFault;

pub(super) const MAGIC: &[u8] = b"7z\xbc\xaf\x27\x1c";

pub(super) fn visit(mut reader: Reader, limit: u64, pass: Pass, visit: Visit) -> io::Result<bool> {
    if !seven_zip_layout::check(&mut reader)? {
        return Ok(true);
    }
    let password = Password::empty();
    let memory = MEMORY_LIMIT_KIB as usize;
    let archive =
        Archive::read_with_memory_limit(&mut reader, &password, memory).map_err(failure)?;
    let sizes = archive.files.iter().map(|entry| entry.size);
    if sizes.fold(0, u64::saturating_add) > limit {
        return Err(ArchiveFault::Implausible.into());
    }
    let mut names = Names::default();
    for entry in &archive.files {
        let is_read_later = pass == Pass::EveryByte && entry.has_stream;
        if !is_read_later && !offer(entry, &mut io::empty(), &mut names, visit)? {
            return Ok(false);
        }
    }
    if pass == Pass::Headers {
        return Ok(true);
    }
    let mut reader = Counted { reader, bytes: 0 };
    for block in 0..archive.blocks.len() {
        let decoder =
            BlockDecoder::new_with_memory_limit(1, memory, block, &archive, &password, &mut reader);
        let goes_on = decoder.for_each_entries(&mut |entry, content| {
            if !entry.has_stream {
                return Ok(true);
            }
            let mut content = Content(content);
            if !offer(entry, &mut content, &mut names, visit)? {
                return Ok(false);
            }
            drain(&mut content)?;
            Ok(true)
        });
        if !goes_on.map_err(failure)? {
            return Ok(false);
        }
    }
    // A compressed stream has an end of its own, which may come early.
    if reader.bytes < archive.pack_sizes().iter().sum() {
        return Err(ArchiveFault::Unlisted.into());
    }
    Ok(true)
}

/// Counts what the decoders take.
struct Counted<'a> {
    reader: Reader<'a>,
    bytes: u64,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.bytes += count as u64;
        Ok(count)
    }
}

impl Seek for Counted<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }
}

fn offer(
    entry: &ArchiveEntry,
    content: &mut dyn Read,
    names: &mut Names,
    visit: Visit,
) -> io::Result<bool> {
    const HAS_UNIX_MODE: u32 = 0x8000;
    const REGULAR: u32 = 0o10;
    const SYMLINK: u32 = 0o12;
    if entry.is_directory {
        return Ok(true);
    }
    let kind = match entry.windows_attributes & HAS_UNIX_MODE {
        0 => REGULAR,
        _ => entry.windows_attributes >> 28,
    };
    if !matches!(kind, 0 | REGULAR | SYMLINK) {
        return Err(ArchiveFault::SpecialFiles.into());
    }
    visit(Member {
        path: names.admit(entry.name.as_bytes())?,
        size: entry.size,
        is_symlink: kind == SYMLINK,
        content,
    })
}

/// Puts the crate's complaints in our terms.
struct Content<'a>(&'a mut dyn Read);

impl Read for Content<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(content_failure)
    }
}

/// The file is known to be whole, so a stream that ends early proves nothing.
fn content_failure(error: io::Error) -> io::Error {
    match error.downcast::<Error>() {
        Ok(inner) => failure(inner),
        Err(error) if is_told(&error) => error,
        Err(error) => unreadable(error),
    }
}

fn failure(error: Error) -> io::Error {
    match error {
        Error::Io(error, _) => content_failure(error),
        Error::ChecksumVerificationFailed | Error::NextHeaderCrcMismatch => {
            ArchiveFault::BadChecksum.into()
        }
        Error::MaxMemLimited { .. } => too_much_memory(),
        Error::UnsupportedCompressionMethod(method) => ArchiveFault::Method(method).into(),
        Error::Other(words) | Error::Unsupported(words) => unreadable(words),
        other => unreadable(other),
    }
}
