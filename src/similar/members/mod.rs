//! Going through the members of a zip, a 7z or a tar. They are streamed, and never written to disk.
//!
//! Removing an archive loses whatever it holds besides its members. So every byte must be part of a
//! member, of a header that only describes one, or of padding; any other archive is refused.

pub(crate) mod apple_double;
mod decoder;
mod format;
mod seven_zip;
mod seven_zip_layout;
mod stream;
mod tar;
mod zip;

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use self::format::Format;
pub(crate) use self::format::Naming;
use self::stream::Stream;
use crate::model::{ArchiveFault, Cause, Control};
use crate::platform::path_from_bytes;

/// An archive may expand this many times, or to `ALWAYS_PLAUSIBLE` bytes.
const MOST_EXPANSION: u64 = 200;
const ALWAYS_PLAUSIBLE: u64 = 64 << 20;
/// A decoder's dictionary or model. The highest presets of 7-Zip, xz and zstd stay within it.
const MOST_WINDOW_BYTES: u64 = 256 << 20;
/// The window, and the decoder's tables.
const MEMORY_LIMIT_KIB: u32 = (MOST_WINDOW_BYTES >> 10) as u32 + 8192;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    /// Contents are passed over. It can rule an archive out, but proves nothing.
    Headers,
    EveryByte,
}

pub(crate) struct Member<'a> {
    pub path: PathBuf,
    pub size: u64,
    /// Its content is then the link's text.
    pub is_symlink: bool,
    pub content: &'a mut dyn Read,
}

/// Says whether to go on.
type Visit<'a> = &'a mut dyn FnMut(Member) -> io::Result<bool>;

type Reader<'a> = BufReader<Stoppable<'a, &'a File>>;

/// Lets a stop through, however long a decoder goes without giving a member.
struct Stoppable<'a, R>(R, &'a Control);

impl<R: Read> Read for Stoppable<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Readers try again after an error of the kind `Interrupted`.
        self.1.check().map_err(|_| io::ErrorKind::Other)?;
        self.0.read(buffer)
    }
}

impl<R: Seek> Seek for Stoppable<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

/// A decoder's complaint is no proof of damage: the archive may use what the decoder does not know.
pub(crate) fn read_failure(error: io::Error) -> io::Error {
    match error.kind() {
        _ if is_told(&error) => error,
        io::ErrorKind::UnexpectedEof => ArchiveFault::CutShort.into(),
        io::ErrorKind::OutOfMemory => too_much_memory(),
        _ => unreadable(error),
    }
}

/// A refusal or a failing disk keeps its own words.
fn is_told(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|inner| inner.is::<Cause>()) || error.raw_os_error().is_some()
}

fn unreadable(complaint: impl std::fmt::Display) -> io::Error {
    ArchiveFault::Unreadable(complaint.to_string()).into()
}

fn too_much_memory() -> io::Error {
    let most_bytes = MOST_WINDOW_BYTES;
    ArchiveFault::LargeWindow { most_bytes }.into()
}

pub(crate) struct Archive<'a> {
    file: &'a File,
    format: Format,
    /// How far it may expand.
    limit: u64,
    control: &'a Control,
}

impl<'a> Archive<'a> {
    /// `None` for a file that neither is an archive nor claims to be one.
    pub(crate) fn open(
        file: &'a File,
        size: u64,
        naming: Naming,
        control: &'a Control,
    ) -> io::Result<Option<Self>> {
        if naming == Naming::FirstPart {
            return Err(ArchiveFault::InParts.into());
        }
        let format = Format::of(reader(file, control)?, naming)?;
        Ok(format.map(|format| Self {
            file,
            format,
            limit: size.saturating_mul(MOST_EXPANSION).max(ALWAYS_PLAUSIBLE),
            control,
        }))
    }

    /// Visits all but folders and hard links, and says whether it came to the end.
    pub(crate) fn visit(&self, pass: Pass, visit: Visit) -> io::Result<bool> {
        let reader = reader(self.file, self.control)?;
        let limit = self.limit;
        let result = match (self.format, pass) {
            (Format::Zip, _) => zip::visit(reader, limit, pass, visit),
            (Format::SevenZip, _) => seven_zip::visit(reader, limit, pass, visit),
            (Format::Tar, Pass::Headers) => tar::visit_headers(reader, limit, visit),
            (Format::Tar, Pass::EveryByte) => tar::visit(reader, limit, visit),
            // It has no list but its whole stream.
            (Format::CompressedTar, Pass::Headers) => Ok(true),
            (Format::CompressedTar, Pass::EveryByte) => Stream::new(reader, limit)
                .and_then(|stream| tar::visit(Stoppable(stream, self.control), limit, visit)),
        };
        result.map_err(read_failure)
    }
}

fn reader<'a>(mut file: &'a File, control: &'a Control) -> io::Result<Reader<'a>> {
    file.rewind()?;
    Ok(BufReader::with_capacity(64 << 10, Stoppable(file, control)))
}

/// The names met so far. Of two members with one name, unpacking keeps only one.
#[derive(Default)]
struct Names(HashSet<Vec<u8>>);

impl Names {
    /// Gives the path that the member is unpacked to.
    fn admit(&mut self, name: &[u8]) -> Result<PathBuf, ArchiveFault> {
        let mut name = name.to_vec();
        // Some Windows programs write their own separator. Beside a slash, it is part of a name.
        if !name.contains(&b'/') {
            for byte in name.iter_mut().filter(|byte| **byte == b'\\') {
                *byte = b'/';
            }
        }
        let path: PathBuf = path_from_bytes(&name)
            .components()
            .filter(|part| matches!(part, Component::Normal(_) | Component::ParentDir))
            .collect();
        if self.0.insert(normalised(&path)) {
            Ok(path)
        } else {
            Err(ArchiveFault::RepeatedName(path))
        }
    }
}

fn normalised(path: &Path) -> Vec<u8> {
    let composed = match path.to_str() {
        Some(text) => text.nfc().collect::<String>().into_bytes(),
        None => path.as_os_str().as_encoded_bytes().to_vec(),
    };
    let mut parts = Vec::new();
    for part in composed.split(|byte| matches!(byte, b'/' | b'\\')) {
        match part {
            b"" | b"." => {}
            b".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join(&b'/')
}

/// `git archive` notes the commit that it packed. Any other comment is somebody's writing.
fn check_comment(comment: &[u8]) -> Result<(), ArchiveFault> {
    let is_commit = matches!(comment.len(), 40 | 64) && comment.iter().all(u8::is_ascii_hexdigit);
    if comment.is_empty() || is_commit {
        Ok(())
    } else {
        Err(ArchiveFault::Comment)
    }
}

fn check_padding(bytes: &[u8]) -> Result<(), ArchiveFault> {
    if bytes.iter().all(|&byte| byte == 0) {
        Ok(())
    } else {
        Err(ArchiveFault::Unlisted)
    }
}

/// Reads to the end, which may only be padding, and gives its length.
fn read_padding(mut rest: impl Read) -> io::Result<u64> {
    let mut block = [0; 8192];
    let mut length = 0;
    loop {
        let count = rest.read(&mut block).map_err(read_failure)?;
        if count == 0 {
            return Ok(length);
        }
        check_padding(&block[..count])?;
        length += count as u64;
    }
}

/// Reads what a visit left of a member.
fn drain(content: &mut dyn Read) -> io::Result<u64> {
    io::copy(content, &mut io::sink()).map_err(read_failure)
}
