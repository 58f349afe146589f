//! Going through the members of a zip, tar or tar.gz. They are streamed, and never written to disk.
//!
//! Removing an archive loses whatever it holds besides its members. So every byte must be part of a
//! member, of a header that only describes one, or of padding; any other archive is refused.

mod gzip;
mod tar;
mod zip;

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::model::{ArchiveFault, Cause};

/// An archive may expand this many times, or to `ALWAYS_PLAUSIBLE` bytes.
const MOST_EXPANSION: u64 = 200;
const ALWAYS_PLAUSIBLE: u64 = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Packing {
    Zip,
    Tar,
    TarGz,
}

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

/// A decoder's complaint means damage. A refusal or a failing disk keeps its own words.
pub(crate) fn read_failure(error: io::Error) -> io::Error {
    let is_refusal = error.get_ref().is_some_and(|inner| inner.is::<Cause>());
    if is_refusal || error.raw_os_error().is_some() {
        error
    } else {
        damaged(error)
    }
}

fn damaged(complaint: impl std::error::Error) -> io::Error {
    ArchiveFault::Damaged(complaint.to_string()).into()
}

impl Packing {
    pub(crate) fn of(name: &[u8]) -> Option<Self> {
        let ends_with = |ending: &str| {
            name.len()
                .checked_sub(ending.len())
                .is_some_and(|at| name[at..].eq_ignore_ascii_case(ending.as_bytes()))
        };
        if ends_with(".zip") {
            Some(Self::Zip)
        } else if ends_with(".tar") {
            Some(Self::Tar)
        } else if ends_with(".tar.gz") || ends_with(".tgz") {
            Some(Self::TarGz)
        } else {
            None
        }
    }

    /// Visits all but folders and hard links, and says whether it came to the end.
    pub(crate) fn visit(
        self,
        mut file: &File,
        size: u64,
        pass: Pass,
        visit: Visit,
    ) -> io::Result<bool> {
        file.rewind()?;
        let limit = size.saturating_mul(MOST_EXPANSION).max(ALWAYS_PLAUSIBLE);
        let reader = BufReader::with_capacity(64 << 10, file);
        match (self, pass) {
            (Self::Zip, _) => zip::visit(reader, limit, pass, visit),
            (Self::Tar, Pass::Headers) => tar::visit_headers(reader, limit, visit),
            (Self::Tar, Pass::EveryByte) => tar::visit(reader, limit, visit),
            // It has no list but its whole stream.
            (Self::TarGz, Pass::Headers) => Ok(true),
            (Self::TarGz, Pass::EveryByte) => {
                tar::visit(gzip::Stream::new(reader, limit), limit, visit)
            }
        }
    }
}

/// The names met so far. Of two members with one name, unpacking keeps only one.
#[derive(Default)]
struct Names(HashSet<Vec<u8>>);

impl Names {
    /// Gives the path that the member is unpacked to.
    fn admit(&mut self, name: &Path) -> Result<PathBuf, ArchiveFault> {
        let path: PathBuf = name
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
