//! Getting along with other processes that use the same file.

use std::fs::File;
use std::io;

use windows::Win32::Foundation::ERROR_LOCK_VIOLATION;
use windows::Win32::Storage::FileSystem::*;
use windows::Win32::System::IO::OVERLAPPED;

use super::handle;
use crate::platform::{Place, Role};

/// Locks are mandatory here, so the byte that is locked lies past the end of any file: this is its offset's upper half.
const FAR_OFFSET: u32 = 0x7fff_fff0;

/// Locks the file itself, without waiting. False if somebody holds it; true also where the volume has no locks.
pub fn try_lock(file: &File, role: Role) -> io::Result<bool> {
    let flags = match role {
        Role::Keeper => LOCKFILE_FAIL_IMMEDIATELY,
        Role::Extra => LOCKFILE_FAIL_IMMEDIATELY | LOCKFILE_EXCLUSIVE_LOCK,
    };
    let mut start = OVERLAPPED::default();
    start.Anonymous.Anonymous.OffsetHigh = FAR_OFFSET;
    // SAFETY: the handle is open and synchronous, so the call is done with `start` when it returns.
    let locked = unsafe { LockFileEx(handle(file), flags, None, 1, 0, &raw mut start) };
    Ok(!locked.is_err_and(|error| error.code() == ERROR_LOCK_VIOLATION.to_hresult()))
}

pub fn unlock(file: &File) {
    // SAFETY: the handle is open. The call fails only where no lock was taken.
    let _ = unsafe { UnlockFile(handle(file), 0, FAR_OFFSET, 1, 0) };
}

/// Tells whether a file is open for writing. Windows answers for each file, so there is nothing to remember.
#[derive(Default)]
#[non_exhaustive]
pub struct WriterWatch {}

impl WriterWatch {
    /// Whether another open file or a mapping can write to `file`, which must be open only for reading.
    pub fn is_open_for_writing(&mut self, place: &Place, _file: &File) -> bool {
        place.folder().has_writer(place.name())
    }
}
