//! Finding out whether a file is open for writing.

use std::collections::HashSet;
use std::ffi::{OsStr, c_int};
use std::fs::{self, File};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustix::fs::{AtFlags, CWD};

use super::volume::is_share;
use crate::model::Identity;

const F_SETSIG: c_int = 10;

/// The kernel grants a read lease only on a file that nothing can write to. `None` if it does not tell.
pub(crate) fn has_writer(file: &File) -> Option<bool> {
    // Whoever opens the file while the lease is held has us signalled. SIGIO would kill; SIGURG is ignored.
    control(file, F_SETSIG, libc::SIGURG).ok()?;
    match control(file, libc::F_SETLEASE, libc::F_RDLCK) {
        Ok(()) => {
            control(file, libc::F_SETLEASE, libc::F_UNLCK).ok()?;
            Some(false)
        }
        // A share gives the same answer whenever its server has not delegated the file.
        Err(error) if error.kind() == io::ErrorKind::WouldBlock && !is_share(file) => Some(true),
        Err(_) => None,
    }
}

fn control(file: &File, command: c_int, value: c_int) -> io::Result<()> {
    // SAFETY: the descriptor is open, and these commands take a plain number.
    if unsafe { libc::fcntl(file.as_raw_fd(), command, value) } == -1 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// The files that can be written to by the processes that this user may look into.
pub(crate) fn files_being_written() -> HashSet<Identity> {
    let mut files = HashSet::new();
    for process in entries(Path::new("/proc")) {
        if !process.file_name().as_bytes()[0].is_ascii_digit() {
            continue;
        }
        for link in entries(&process.path().join("fd")) {
            // The link's own mode says how the file was opened.
            if link.metadata().is_ok_and(|it| it.mode() & 0o200 != 0) {
                files.extend(identity(&link.path()));
            }
        }
        let mappings = fs::read(process.path().join("maps")).unwrap_or_default();
        for line in mappings.split(|&byte| byte == b'\n') {
            files.extend(written_through(line));
        }
    }
    files
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// The file of a shared, writable mapping. It is found by its path, as the device that btrfs lists is not the file's.
fn written_through(mapping: &[u8]) -> Option<Identity> {
    let mut fields = mapping.splitn(6, |&byte| byte == b' ');
    let [_, b'w', _, b's'] = fields.nth(1)? else {
        return None;
    };
    let path = fields.nth(3)?.trim_ascii_start();
    identity(Path::new(OsStr::from_bytes(path)))
}

/// From the kernel's cache, so that another program's file on a dead share holds nothing up.
fn identity(path: &Path) -> Option<Identity> {
    let flags = AtFlags::STATX_DONT_SYNC | AtFlags::NO_AUTOMOUNT;
    let stat = super::statx(CWD, path.as_os_str(), flags).ok()?;
    Some(stat.identity)
}
