//! What a handle says about its file.

use std::fs::File;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;

use windows::Win32::Storage::FileSystem::*;

use super::{handle, os_error};
use crate::model::{Identity, Kind, Stat, Time};

const TICKS_PER_SECOND: i64 = 10_000_000;
const SECONDS_FROM_1601_TO_1970: i64 = 11_644_473_600;
/// Set in the tag of a symlink, a junction or a mount point, and not in that of a cloud or deduplicated file.
const STANDS_FOR_ANOTHER_NAME: u32 = 0x2000_0000;

pub(crate) fn time(ticks: i64) -> Time {
    Time {
        seconds: ticks.div_euclid(TICKS_PER_SECOND) - SECONDS_FROM_1601_TO_1970,
        nanos: ticks.rem_euclid(TICKS_PER_SECOND) as u32 * 100,
    }
}

pub(crate) fn ticks(time: Time) -> i64 {
    (time.seconds + SECONDS_FROM_1601_TO_1970)
        .saturating_mul(TICKS_PER_SECOND)
        .saturating_add(i64::from(time.nanos / 100))
}

pub(crate) fn is_placeholder(attributes: u32) -> bool {
    attributes
        & (FILE_ATTRIBUTE_OFFLINE
            | FILE_ATTRIBUTE_RECALL_ON_OPEN
            | FILE_ATTRIBUTE_RECALL_ON_DATA_ACCESS)
            .0
        != 0
}

/// Opens a file, folder or link itself, without access to its data and without fetching it from anywhere.
pub(crate) fn open_entry(path: &Path) -> io::Result<File> {
    open_without_data(path, FILE_FLAG_OPEN_REPARSE_POINT)
}

/// The same for what a link or a mount point leads to.
pub(crate) fn open_followed(path: &Path) -> io::Result<File> {
    open_without_data(path, FILE_FLAGS_AND_ATTRIBUTES(0))
}

fn open_without_data(path: &Path, flags: FILE_FLAGS_AND_ATTRIBUTES) -> io::Result<File> {
    File::options()
        .access_mode(FILE_READ_ATTRIBUTES.0)
        .custom_flags((flags | FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_NO_RECALL).0)
        .open(path)
}

/// `T` must be the structure that goes with `class`.
fn information<T: Default>(file: &File, class: FILE_INFO_BY_HANDLE_CLASS) -> io::Result<T> {
    let mut value = T::default();
    // SAFETY: the call writes no more than the size that it is given, and these structures hold only numbers.
    unsafe {
        GetFileInformationByHandleEx(
            handle(file),
            class,
            (&raw mut value).cast(),
            size_of::<T>() as u32,
        )
    }
    .map_err(os_error)?;
    Ok(value)
}

pub(crate) fn basics(file: &File) -> io::Result<FILE_BASIC_INFO> {
    information(file, FileBasicInfo)
}

pub(crate) fn file_stat(file: &File) -> io::Result<Stat> {
    let basics = basics(file)?;
    let sizes = information::<FILE_STANDARD_INFO>(file, FileStandardInfo)?;
    let has = |attribute: FILE_FLAGS_AND_ATTRIBUTES| basics.FileAttributes & attribute.0 != 0;
    let is_link = has(FILE_ATTRIBUTE_REPARSE_POINT)
        && information::<FILE_ATTRIBUTE_TAG_INFO>(file, FileAttributeTagInfo)?.ReparseTag
            & STANDS_FOR_ANOTHER_NAME
            != 0;
    let kind = match () {
        () if is_link => Kind::Symlink,
        () if has(FILE_ATTRIBUTE_DIRECTORY) => Kind::Folder,
        () => Kind::File,
    };
    Ok(Stat {
        kind,
        identity: identity(file)?,
        size: sizes.EndOfFile as u64,
        allocated: sizes.AllocationSize as u64,
        links: sizes.NumberOfLinks.into(),
        modified: time(basics.LastWriteTime),
        changed: time(basics.ChangeTime),
        // On a folder, "system" only means that it has an icon of its own.
        hidden: has(FILE_ATTRIBUTE_HIDDEN) || (kind == Kind::File && has(FILE_ATTRIBUTE_SYSTEM)),
        placeholder: is_placeholder(basics.FileAttributes),
        mount_root: false,
    })
}

/// ReFS has ids of 128 bits, which are folded. FAT and some shares have only the older call.
fn identity(file: &File) -> io::Result<Identity> {
    if let Ok(id) = information::<FILE_ID_INFO>(file, FileIdInfo) {
        let whole = u128::from_le_bytes(id.FileId.Identifier);
        let inode = u64::try_from(whole)
            .unwrap_or_else(|_| xxhash_rust::xxh3::xxh3_64(&id.FileId.Identifier));
        return Ok(Identity {
            device: id.VolumeSerialNumber,
            inode,
        });
    }
    let mut old = BY_HANDLE_FILE_INFORMATION::default();
    // SAFETY: the handle is open, and `old` is the structure that the call fills.
    unsafe { GetFileInformationByHandle(handle(file), &raw mut old) }.map_err(os_error)?;
    Ok(Identity {
        device: old.dwVolumeSerialNumber.into(),
        inode: (u64::from(old.nFileIndexHigh) << 32) | u64::from(old.nFileIndexLow),
    })
}
