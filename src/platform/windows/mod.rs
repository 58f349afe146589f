//! Windows. Every call takes the `\\?\` form of its path, which has no length limit and is never normalised, so
//! a name that ends in a dot or a space means that very file.

mod attributes;
mod bin_quota;
mod clones;
mod folder;
mod mounts;
mod paths;
mod sharing;
mod stat;
pub(crate) mod trash;

use std::fs::File;
use std::io;
use std::os::windows::fs::FileExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle};
use std::path::Path;

use windows::Win32::Foundation::{ERROR_STOPPED_ON_SYMLINK, HANDLE};
use windows::Win32::Storage::FileSystem::*;
use windows::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows::Win32::System::IO::DeviceIoControl;
use windows::Win32::System::Ioctl::FSCTL_SET_SPARSE;
use windows::Win32::System::Threading::{
    GetCurrentThread, SetThreadPriority, THREAD_PRIORITY_BELOW_NORMAL,
};
use windows::core::HSTRING;

pub use attributes::{attributes, plain_folder_attributes};
pub(crate) use attributes::{
    is_content_attribute, is_encrypted, private_read_only, set_attributes, writable,
};
pub(crate) use clones::{share_extents, shared_bytes};
pub use folder::Folder;
pub(crate) use folder::open_file;
pub(crate) use mounts::volume;
pub use mounts::{mount_of, mounts};
pub use paths::real_path;
pub use sharing::{WriterWatch, try_lock, unlock};
pub(crate) use stat::file_stat;

use paths::verbatim;

fn handle(file: &File) -> HANDLE {
    HANDLE(file.as_raw_handle())
}

fn wide(path: &Path) -> HSTRING {
    HSTRING::from(path)
}

/// `windows` wraps a system error in an `HRESULT`, which would hide its kind.
fn os_error(error: windows::core::Error) -> io::Error {
    let code = error.code().0 as u32;
    io::Error::from_raw_os_error(if code >> 16 == 0x8007 {
        code & 0xffff
    } else {
        code
    } as i32)
}

pub(crate) fn is_link_in_the_way(error: &io::Error) -> bool {
    error.raw_os_error() == Some(ERROR_STOPPED_ON_SYMLINK.0 as i32)
}

pub(crate) fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    file.seek_read(buffer, offset)
}

/// Files are opened for a sequential scan, which already has their pages reused first.
pub(crate) use read_at as read_once_at;

pub(crate) fn read_if_cached(_: &File, _: &mut [u8]) -> Option<usize> {
    None
}

pub(crate) fn prefetch(_: &File, _offset: u64, _length: u64) {}

/// Windows has no such call, so a copy is read back from the cache.
pub(crate) fn evict(_: &File) {}

/// On a spinning disk, files are then read in the order of their ids.
pub fn disk_position(_: &File) -> Option<u64> {
    None
}

/// The folders in a user's profile are private already.
pub(crate) fn make_private_folders(path: &Path) -> io::Result<()> {
    std::fs::create_dir_all(path)
}

/// Only a handle that may write can flush, so one that was opened for reading is opened again.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| {
        if error.kind() != io::ErrorKind::PermissionDenied {
            return Err(error);
        }
        let shares = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
        // SAFETY: the handle is open, and the new one has no other owner.
        let writable = unsafe {
            let again = ReOpenFile(
                handle(file),
                FILE_GENERIC_WRITE.0,
                shares,
                FILE_FLAGS_AND_ATTRIBUTES(0),
            );
            File::from_raw_handle(again.map_err(os_error)?.0)
        };
        writable.sync_all()
    })
}

/// Before anything is written, since zeros that are on the disk already stay there. FAT refuses.
pub(crate) fn allow_holes(file: &File) {
    // SAFETY: the handle is open, and the call takes no buffer.
    let _ = unsafe {
        DeviceIoControl(
            handle(file),
            FSCTL_SET_SPARSE,
            None,
            0,
            None,
            0,
            Some(&mut 0),
            None,
        )
    };
}

/// Here the right to delete can lie with the file, so its folder foretells nothing.
pub(crate) fn check_writable(_folder: &Path) -> io::Result<()> {
    Ok(())
}

pub fn free_space(path: &Path) -> io::Result<u64> {
    let mut free = 0;
    // SAFETY: the path and `free` outlive the call.
    unsafe {
        GetDiskFreeSpaceExW(
            &wide(&verbatim(path).join("")),
            Some(&raw mut free),
            None,
            None,
        )
    }
    .map_err(os_error)?;
    Ok(free)
}

/// The size of the volume that holds a path.
pub(crate) fn capacity(path: &Path) -> io::Result<u64> {
    let mut total = 0;
    let folder = wide(&verbatim(path).join(""));
    // SAFETY: the path and `total` outlive the call.
    unsafe { GetDiskFreeSpaceExW(&folder, None, Some(&raw mut total), None) }.map_err(os_error)?;
    Ok(total)
}

/// Handles are not scarce here.
pub(crate) fn descriptor_limit() -> usize {
    4096
}

pub fn lower_thread_priority() {
    // SAFETY: the pseudo-handle always stands for this thread.
    let _ = unsafe { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL) };
}

pub fn prepare_process() {}

pub(crate) fn has_display() -> bool {
    true
}

/// The program is a console program, so that shells wait for it and get its output. A console that Windows opened
/// for it alone, as on a double click, is closed here.
pub(crate) fn leave_own_console() {
    // SAFETY: the first call is told the buffer's length, and the second takes nothing.
    unsafe {
        if GetConsoleProcessList(&mut [0; 2]) == 1 {
            let _ = FreeConsole();
        }
    }
}
