//! Going through the members of a zip, tar or tar.gz. They are streamed, and never written to disk.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::PathBuf;

use tar::EntryType;

use crate::platform::path_from_bytes;

/// An archive may expand this many times, or to `ALWAYS_PLAUSIBLE` bytes.
const MOST_EXPANSION: u64 = 200;
const ALWAYS_PLAUSIBLE: u64 = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    Zip,
    Tar,
    TarGz,
}

pub struct Member<'a> {
    pub path: PathBuf,
    pub size: u64,
    /// Its content is then the link's text.
    pub is_symlink: bool,
    pub content: &'a mut dyn Read,
}

/// Says whether to go on.
type Visit<'a> = &'a mut dyn FnMut(Member) -> io::Result<bool>;

fn refusal(why: &str) -> io::Error {
    io::Error::other(why)
}

fn implausible() -> io::Error {
    refusal("it expands implausibly")
}

pub fn damaged(detail: impl ToString) -> io::Error {
    refusal(&format!(
        "it is damaged ({})",
        crate::text::name(detail.to_string().as_ref())
    ))
}

impl Packing {
    pub fn of(name: &[u8]) -> Option<Self> {
        let ends_with = |ending: &str| {
            name.len()
                .checked_sub(ending.len())
                .is_some_and(|at| name[at..].eq_ignore_ascii_case(ending.as_bytes()))
        };
        [
            (".zip", Self::Zip),
            (".tar", Self::Tar),
            (".tar.gz", Self::TarGz),
            (".tgz", Self::TarGz),
        ]
        .into_iter()
        .find(|it| ends_with(it.0))
        .map(|it| it.1)
    }

    /// Visits all but folders, and says whether it came to the end. What a visit does not read is skipped.
    pub fn visit(self, mut file: &File, size: u64, visit: Visit) -> io::Result<bool> {
        file.rewind()?;
        let (limit, reader) = (
            size.saturating_mul(MOST_EXPANSION).max(ALWAYS_PLAUSIBLE),
            BufReader::with_capacity(64 << 10, file),
        );
        match self {
            Self::Zip => visit_zip(reader, size, limit, visit),
            Self::Tar => {
                let mut archive = tar::Archive::new(reader);
                Ok(
                    visit_tar(archive.entries_with_seek().map_err(damaged)?, limit, visit)?
                        && check_end(archive.into_inner())?,
                )
            }
            Self::TarGz => {
                let mut archive =
                    tar::Archive::new(flate2::bufread::MultiGzDecoder::new(reader).take(limit));
                let visited = archive
                    .entries()
                    .and_then(|entries| visit_tar(entries, limit, visit));
                let mut rest = archive.into_inner();
                let ended = visited.and_then(|is_whole| Ok(is_whole && check_end(&mut rest)?));
                if rest.limit() == 0 {
                    Err(implausible())
                } else {
                    ended
                }
            }
        }
    }
}

fn visit_zip(reader: BufReader<&File>, size: u64, limit: u64, visit: Visit) -> io::Result<bool> {
    let mut archive = zip::ZipArchive::new(reader).map_err(damaged)?;
    let (mut expanded, mut accounted) = (0u64, archive.comment().len() as u64 + 1024);
    for at in 0..archive.len() {
        let entry = archive.by_index_data(at).map_err(damaged)?;
        if entry.encrypted() {
            return Err(refusal("it is encrypted"));
        }
        expanded = expanded.saturating_add(entry.size());
        accounted = accounted
            .saturating_add(entry.compressed_size())
            .saturating_add(4 * entry.name_raw().len() as u64 + 300);
    }
    if expanded > limit {
        return Err(implausible());
    } else if accounted < size {
        return Err(refusal("it holds more than it lists"));
    }
    for at in 0..archive.len() {
        let entry = archive.by_index_data(at).map_err(damaged)?;
        let (path, size, is_symlink) = (
            PathBuf::from(&*entry.name().map_err(damaged)?),
            entry.size(),
            entry.is_symlink(),
        );
        if entry.is_dir() && size == 0 {
            continue;
        }
        let mut content = archive
            .by_index(at)
            .map_err(|error| refusal(&format!("it cannot be unpacked here ({error})")))?;
        if !visit(Member {
            path,
            size,
            is_symlink,
            content: &mut content,
        })? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn visit_tar<R: Read>(entries: tar::Entries<R>, limit: u64, visit: Visit) -> io::Result<bool> {
    let mut expanded = 0u64;
    for entry in entries {
        let mut entry = entry.map_err(damaged)?;
        let (path, size) = (path_from_bytes(&entry.path_bytes()), entry.size());
        expanded = expanded.saturating_add(size);
        let goes_on = match entry.header().entry_type() {
            _ if expanded > limit => return Err(implausible()),
            // A hard link's content is that of an earlier member.
            EntryType::Directory | EntryType::Link | EntryType::XGlobalHeader => true,
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => visit(Member {
                path,
                size,
                is_symlink: false,
                content: &mut entry,
            })?,
            EntryType::Symlink => {
                let text = entry.link_name_bytes().unwrap_or_default();
                visit(Member {
                    path,
                    size: text.len() as u64,
                    is_symlink: true,
                    content: &mut &*text,
                })?
            }
            _ => return Err(refusal("it holds devices or pipes")),
        };
        if !goes_on {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A whole tar ends in zeros. Reading them also has gzip check its checksum.
fn check_end(rest: impl Read) -> io::Result<bool> {
    let mut zeros = 0;
    for byte in BufReader::new(rest).bytes() {
        if byte.map_err(damaged)? != 0 {
            return Err(refusal("it holds more than it lists"));
        }
        zeros += 1;
    }
    if zeros > 0 {
        Ok(true)
    } else {
        Err(damaged("it is cut short"))
    }
}
