//! What Linux and macOS have in common.

mod attributes;
mod folder;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod sharing;
mod spelling;

use std::fs::File;
use std::io;
use std::os::unix::fs::{DirBuilderExt, FileExt};
use std::path::Path;

use rustix::fs::FileType;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::error::OrLog;
use crate::model::Kind;

#[cfg(target_os = "linux")]
use linux as flavour;
#[cfg(target_os = "macos")]
use macos as flavour;

pub use attributes::{attributes, plain_folder_attributes};
pub(crate) use attributes::{
    is_content_attribute, is_encrypted, private_read_only, set_attributes, writable,
};
pub use flavour::{disk_position, lower_thread_priority, mount_of, mounts, prepare_process};
pub(crate) use flavour::{
    evict, has_display, prefetch, read_if_cached, read_once_at, share_extents, shared_bytes, trash,
    volume,
};
pub use folder::Folder;
#[cfg(target_os = "linux")]
pub(super) use folder::READ;
pub(crate) use folder::{file_stat, open_file};
pub use sharing::{WriterWatch, try_lock, unlock};
pub use spelling::real_path;

/// Whether an open failed because part of the path is now a symlink.
pub(crate) fn is_link_in_the_way(error: &io::Error) -> bool {
    error.raw_os_error() == Some(libc::ELOOP)
}

/// Only Windows opens a console for a program.
pub(crate) fn leave_own_console() {}

pub(crate) fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    file.read_at(buffer, offset)
}

pub(crate) fn make_private_folders(path: &Path) -> io::Result<()> {
    std::fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(path)
}

/// On macOS `sync_all` also asks the drive to empty its cache, which a share refuses to do.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;
    file.sync_all()
        .or_else(|error| match Errno::from_io_error(&error) {
            Some(Errno::NOTSUP | Errno::NOTTY | Errno::INVAL) => Ok(rustix::fs::fsync(file)?),
            _ => Err(error),
        })
}

/// Here every file may have them.
pub(crate) fn allow_holes(_: &File) {}

/// Only a forecast: the change itself has the last word.
pub(crate) fn check_writable(folder: &Path) -> io::Result<()> {
    match rustix::fs::access(folder, rustix::fs::Access::WRITE_OK) {
        Err(rustix::io::Errno::NAMETOOLONG) => Ok(()),
        other => Ok(other?),
    }
}

pub fn free_space(path: &Path) -> io::Result<u64> {
    let volume = rustix::fs::statvfs(path)?;
    Ok(volume.f_bavail.saturating_mul(volume.f_frsize))
}

/// The size of the volume that holds a path.
pub(crate) fn capacity(path: &Path) -> io::Result<u64> {
    let volume = rustix::fs::statvfs(path)?;
    Ok(volume.f_blocks.saturating_mul(volume.f_frsize))
}

/// How many files may be open at once, after asking for a comfortable number.
pub(crate) fn descriptor_limit() -> usize {
    const WANTED: u64 = 4096;
    let limit = getrlimit(Resource::Nofile);
    if limit.current.is_some_and(|current| current < WANTED) {
        let current = Some(limit.maximum.map_or(WANTED, |most| most.min(WANTED)));
        // A refusal only means working within the present limit.
        setrlimit(Resource::Nofile, Rlimit { current, ..limit }).or_log("allow more open files");
    }
    getrlimit(Resource::Nofile)
        .current
        .map_or(WANTED, |current| current.min(WANTED)) as usize
}

fn kind(file_type: FileType) -> Kind {
    match file_type {
        FileType::RegularFile => Kind::File,
        FileType::Directory => Kind::Folder,
        FileType::Symlink => Kind::Symlink,
        _ => Kind::Special,
    }
}
