//! The members of a tar, and an account of the bytes between them.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use tar::{Archive, Entries, Entry, EntryType, Header, PaxExtensions};

use super::{
    Member, Names, Pass, Visit, apple_double, check_comment, check_padding, drain, read_failure,
    read_padding,
};
use crate::model::ArchiveFault;

pub(super) const BLOCK: usize = 512;
/// For all the headers of one member, which are held in memory.
pub(super) const MOST_HEADER_BYTES: usize = 1 << 20;
/// The name, the link's text, the owner and the group.
const TEXT_FIELDS: [Range<usize>; 4] = [0..100, 157..257, 265..297, 297..329];
const USTAR_PREFIX: Range<usize> = 345..500;
const LONGEST_DESCRIPTION: usize = 512;

/// What lies before a member's content: the padding of the one before, and its own headers.
/// `None` while content is read.
type Framing = RefCell<Option<Vec<u8>>>;

/// The `tar` crate passes over padding, and takes in headers of any length. This sees both go by.
struct Recorder<'a, R> {
    inner: R,
    framing: &'a Framing,
}

impl<R: Read> Read for Recorder<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        if let Some(framing) = &mut *self.framing.borrow_mut() {
            if framing.len() + count > MOST_HEADER_BYTES {
                return Err(ArchiveFault::LongHeader {
                    most_bytes: MOST_HEADER_BYTES as u64,
                }
                .into());
            }
            framing.extend_from_slice(&buffer[..count]);
        }
        Ok(count)
    }
}

impl<R: Seek> Seek for Recorder<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        // The padding of a long name is sought past, but the next header must stay in its place.
        if let Some(framing) = &mut *self.framing.borrow_mut() {
            framing.resize(framing.len().next_multiple_of(BLOCK), 0);
        }
        self.inner.seek(to)
    }
}

/// The oldest tars have no mark but the checksum.
pub(super) fn is_header(block: &[u8]) -> bool {
    const CHECKSUM: Range<usize> = 148..156;
    if block.len() != BLOCK {
        return false;
    }
    let mut summed = block.to_vec();
    summed[CHECKSUM].fill(b' ');
    let sum: u32 = summed.into_iter().map(u32::from).sum();
    Header::from_byte_slice(block).cksum().ok() == Some(sum)
}

pub(super) fn visit_headers(inner: impl Read + Seek, limit: u64, visit: Visit) -> io::Result<bool> {
    let framing = &Framing::default();
    let mut archive = Archive::new(Recorder { inner, framing });
    let entries = archive.entries_with_seek()?;
    visit_entries(entries, framing, limit, Pass::Headers, visit)
}

pub(super) fn visit(inner: impl Read, limit: u64, visit: Visit) -> io::Result<bool> {
    let framing = &Framing::default();
    let mut archive = Archive::new(Recorder { inner, framing });
    if !visit_entries(archive.entries()?, framing, limit, Pass::EveryByte, visit)? {
        return Ok(false);
    }
    // A whole tar ends in zeros. Reading them also has the decoder check its checksum.
    if read_padding(archive.into_inner())? == 0 {
        return Err(ArchiveFault::NoEnd.into());
    }
    Ok(true)
}

fn visit_entries<R: Read>(
    mut entries: Entries<R>,
    framing: &Framing,
    limit: u64,
    pass: Pass,
    visit: Visit,
) -> io::Result<bool> {
    let mut names = Names::default();
    let mut expanded = 0u64;
    let mut padding = 0;
    loop {
        framing.replace(Some(Vec::new()));
        let next = entries.next();
        check_framing(&framing.take().unwrap_or_default(), padding)?;
        let Some(entry) = next else {
            return Ok(true);
        };
        let mut entry = entry.map_err(read_failure)?;
        expanded = expanded.saturating_add(entry.size());
        if expanded > limit {
            return Err(ArchiveFault::Implausible.into());
        }
        if !visit_entry(&mut entry, &mut names, visit)? {
            return Ok(false);
        }
        if pass == Pass::EveryByte {
            drain(&mut entry)?;
            padding = padding_after(&entry)?;
        }
    }
}

fn padding_after<R: Read>(entry: &Entry<R>) -> io::Result<usize> {
    let stored = if entry.header().entry_type().is_gnu_sparse() {
        entry.header().entry_size()?
    } else {
        entry.size()
    };
    Ok((stored.wrapping_neg() % BLOCK as u64) as usize)
}

fn visit_entry<R: Read>(entry: &mut Entry<R>, names: &mut Names, visit: Visit) -> io::Result<bool> {
    let name = entry.path_bytes().into_owned();
    let size = entry.size();
    match entry.header().entry_type() {
        EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => visit(Member {
            path: names.admit(&name)?,
            size,
            is_symlink: false,
            content: entry,
        }),
        EntryType::XGlobalHeader => {
            // `check_framing` has held its size to the limit.
            let mut records = Vec::new();
            entry.read_to_end(&mut records).map_err(read_failure)?;
            check_records(&records)?;
            Ok(true)
        }
        EntryType::Directory | EntryType::Link | EntryType::Symlink if size > 0 => {
            Err(ArchiveFault::Unlisted.into())
        }
        EntryType::Directory => Ok(true),
        // Its content is that of an earlier member.
        EntryType::Link => {
            names.admit(&name)?;
            Ok(true)
        }
        EntryType::Symlink => {
            let text = entry.link_name_bytes().unwrap_or_default();
            visit(Member {
                path: names.admit(&name)?,
                size: text.len() as u64,
                is_symlink: true,
                content: &mut &*text,
            })
        }
        _ => Err(ArchiveFault::SpecialFiles.into()),
    }
}

/// What is cut short or no header at all is left for the `tar` crate to complain of.
fn check_framing(framing: &[u8], padding: usize) -> Result<(), ArchiveFault> {
    let Some((padding, mut rest)) = framing.split_at_checked(padding) else {
        return Ok(());
    };
    check_padding(padding)?;
    while let Some((block, after)) = rest.split_at_checked(BLOCK) {
        let header = Header::from_byte_slice(block);
        let Ok(size) = header.entry_size() else {
            break;
        };
        for field in TEXT_FIELDS {
            check_text(&block[field])?;
        }
        if header.as_ustar().is_some() {
            check_text(&block[USTAR_PREFIX])?;
        }
        let kind = header.entry_type();
        let is_text = kind.is_gnu_longname() || kind.is_gnu_longlink();
        if !is_text && !kind.is_pax_local_extensions() && !kind.is_pax_global_extensions() {
            break;
        }
        if size > MOST_HEADER_BYTES as u64 {
            return Err(ArchiveFault::LongHeader {
                most_bytes: MOST_HEADER_BYTES as u64,
            });
        }
        let size = size as usize;
        let Some((body, after)) = after.split_at_checked(size.next_multiple_of(BLOCK)) else {
            break;
        };
        check_padding(&body[size..])?;
        if is_text {
            check_text(body)?;
        } else {
            check_records(&body[..size])?;
        }
        rest = after;
    }
    Ok(())
}

/// A text ends at its first zero, and no reader looks at the rest of its field.
fn check_text(field: &[u8]) -> Result<(), ArchiveFault> {
    let end = field.iter().position(|&byte| byte == 0);
    check_padding(&field[end.unwrap_or(field.len())..])
}

fn check_records(records: &[u8]) -> Result<(), ArchiveFault> {
    let mut keys = HashSet::new();
    for record in PaxExtensions::new(records) {
        let record = record.map_err(|_| ArchiveFault::Attributes)?;
        let key = record.key().map_err(|_| ArchiveFault::Attributes)?;
        let value = record.value_bytes();
        match key {
            _ if !keys.insert(key) => return Err(ArchiveFault::Unlisted),
            "path" | "linkpath" => check_text(value)?,
            "comment" => check_comment(value)?,
            _ if only_describes(key) && value.len() <= LONGEST_DESCRIPTION => {}
            _ => return Err(ArchiveFault::Attributes),
        }
    }
    // Each record is one line, and the reader stops at an empty one.
    let lines = records.split_inclusive(|&byte| byte == b'\n').count();
    if lines > keys.len() {
        return Err(ArchiveFault::Unlisted);
    }
    Ok(())
}

/// Dates, owners, rights and a system's own labels. Any other attribute may be content, as a
/// resource fork is.
fn only_describes(key: &str) -> bool {
    const STANDARD: &str = "size mtime atime ctime uid gid uname gname charset hdrcharset";
    const OF_VENDORS: &str = "dev ino nlink fflags creationtime symlinktype acl.access acl.default \
        acl.ace security.selinux xattr.security.selinux";
    let (known, key) = match key.split_once('.') {
        Some(("SCHILY" | "LIBARCHIVE" | "RHT", rest)) => (OF_VENDORS, rest),
        _ => (STANDARD, key),
    };
    known.split_whitespace().any(|known| known == key)
        || key
            .strip_prefix("xattr.")
            .is_some_and(apple_double::is_system_label)
}
