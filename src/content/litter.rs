//! Telling litter from files that only have its name.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use crate::model::Kind;
use crate::model::litter::{is_apple_double, is_litter_file, is_litter_folder};
use crate::platform::{self, Folder};

// The layout of an AppleDouble file is that of RFC 1740.
const MAGIC: [u8; 4] = [0, 5, 0x16, 7];
const VERSIONS: [[u8; 4]; 2] = [[0, 1, 0, 0], [0, 2, 0, 0]];
const ENTRIES_START: usize = 26;
const ENTRY_BYTES: usize = 12;
const DATA_FORK: u32 = 1;
const RESOURCE_FORK: u32 = 2;

/// The size that macOS gives a file that holds only attributes.
const USUAL_SIZE: u64 = 4096;
/// A resource fork with no resource in it: a header and an empty map.
const BLANK_FORK_BYTES: usize = 286;

/// Whether the file or folder at `path` is litter, or lies in a folder that is. What cannot be read is not.
pub fn is_litter(path: &Path) -> bool {
    let Some((folder, name)) = path.parent().zip(path.file_name()) else {
        return false;
    };
    if is_in_litter_folder(folder) {
        return true;
    }
    let raw_name = name.as_encoded_bytes();
    if is_litter_folder(raw_name) {
        return path.symlink_metadata().is_ok_and(|it| it.is_dir());
    }
    if is_litter_file(raw_name) {
        return path.symlink_metadata().is_ok_and(|it| it.is_file());
    }
    if !is_apple_double(raw_name) {
        return false;
    }
    let stat = Folder::open(folder).and_then(|folder| folder.stat(name));
    stat.is_ok_and(|stat| stat.kind == Kind::File && !stat.placeholder)
        && platform::open_file(path).is_ok_and(|file| is_forkless_apple_double(&file))
}

/// Whether `folder` is a litter folder or lies below one.
fn is_in_litter_folder(folder: &Path) -> bool {
    folder
        .iter()
        .any(|name| is_litter_folder(name.as_encoded_bytes()))
}

/// `file` must be newly opened.
pub(crate) fn is_forkless_apple_double(file: &File) -> bool {
    read_whether_forkless(file).unwrap_or(false)
}

fn read_whether_forkless(mut file: &File) -> io::Result<bool> {
    let size = file.metadata()?.len();
    let mut head = Vec::with_capacity(USUAL_SIZE as usize);
    file.take(USUAL_SIZE).read_to_end(&mut head)?;
    if !head.starts_with(&MAGIC) {
        return Ok(false);
    }
    let Some(entries) = entries(&head, size) else {
        return Ok(size <= USUAL_SIZE);
    };
    for entry in entries {
        if entry.length == 0 || !matches!(entry.id, DATA_FORK | RESOURCE_FORK) {
            continue;
        }
        if entry.id == DATA_FORK || entry.length as usize != BLANK_FORK_BYTES {
            return Ok(false);
        }
        let mut fork = [0; BLANK_FORK_BYTES];
        file.seek(SeekFrom::Start(entry.offset.into()))?;
        file.read_exact(&mut fork)?;
        if !is_blank(&fork) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Its header gives the length of its data as zero, and its map counts no types.
fn is_blank(fork: &[u8; BLANK_FORK_BYTES]) -> bool {
    fork[8..12] == [0; 4] && fork.ends_with(&[0xff, 0xff])
}

struct Entry {
    id: u32,
    offset: u32,
    length: u32,
}

/// Nothing if the header makes no sense for a file of this size.
fn entries(head: &[u8], size: u64) -> Option<Vec<Entry>> {
    let (fixed, rest) = head.split_first_chunk::<ENTRIES_START>()?;
    if !VERSIONS.iter().any(|version| fixed[4..8] == *version) {
        return None;
    }
    let count = usize::from(u16::from_be_bytes([fixed[24], fixed[25]]));
    let mut entries = Vec::new();
    for raw in rest.get(..count * ENTRY_BYTES)?.chunks(ENTRY_BYTES) {
        let (numbers, _) = raw.as_chunks::<4>();
        let entry = Entry {
            id: u32::from_be_bytes(numbers[0]),
            offset: u32::from_be_bytes(numbers[1]),
            length: u32::from_be_bytes(numbers[2]),
        };
        if u64::from(entry.offset) + u64::from(entry.length) > size {
            return None;
        }
        entries.push(entry);
    }
    Some(entries)
}
