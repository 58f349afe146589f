//! The calls that macOS has in place of Linux's.

mod access_list;
mod clones;
mod mounts;
pub(crate) mod trash;
mod writers;

use std::ffi::{CString, OsStr, c_int};
use std::fs::{File, FileTimes};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd};
use std::os::macos::fs::FileTimesExt;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use rustix::fs::{self, AtFlags, FileType, Mode, OFlags};
use rustix::io::Errno;

pub(crate) use access_list::{access_list, set_access_list};
pub(crate) use clones::{share_extents, shared_bytes};
pub(crate) use mounts::{is_on_smb, usual_path, volume};
pub use mounts::{mount_of, mounts};
pub(crate) use writers::{files_being_written, has_writer};

use crate::model::{Identity, Kind, Stat, Time};

pub(crate) const SEARCH_ONLY: OFlags = OFlags::empty();
pub(crate) const SPARE_ACCESS_TIME: OFlags = OFlags::empty();
/// From `sys/stat.h`: the file's bytes are with a file provider, such as iCloud.
const SF_DATALESS: u32 = 0x4000_0000;
const LOCKS: u32 = libc::UF_IMMUTABLE | libc::UF_APPEND | libc::SF_IMMUTABLE | libc::SF_APPEND;
const NO_ATTRIBUTES: libc::attrlist = libc::attrlist {
    bitmapcount: libc::ATTR_BIT_MAP_COUNT,
    reserved: 0,
    commonattr: 0,
    volattr: 0,
    dirattr: 0,
    fileattr: 0,
    forkattr: 0,
};

unsafe extern "C" {
    fn setiopolicy_np(kind: c_int, scope: c_int, policy: c_int) -> c_int;
    fn fsync_volume_np(fd: c_int, flags: c_int) -> c_int;
}

/// `O_NOFOLLOW_ANY` covers the last part too, and may not be given together with `O_NOFOLLOW`.
pub(crate) fn open_without_links(path: &Path, flags: OFlags) -> rustix::io::Result<OwnedFd> {
    fs::open(
        path,
        flags.difference(OFlags::NOFOLLOW) | OFlags::from_bits_retain(libc::O_NOFOLLOW_ANY as _),
        Mode::empty(),
    )
}

pub(crate) fn list(
    folder: BorrowedFd,
    mut each: impl FnMut(&[u8], u64, FileType),
) -> io::Result<()> {
    for entry in fs::Dir::read_from(folder)? {
        let entry = entry?;
        each(entry.file_name().to_bytes(), entry.ino(), entry.file_type());
    }
    Ok(())
}

pub(crate) fn stat(folder: BorrowedFd, name: &OsStr, _past_caches: bool) -> io::Result<Stat> {
    let mut stat = convert(&fs::statat(folder, name, AtFlags::SYMLINK_NOFOLLOW)?);
    // Before macOS 14, a small stub named `.Name.ext.icloud` stands for a file that is only in iCloud.
    let is_stub = name.as_bytes().starts_with(b".") && name.as_bytes().ends_with(b".icloud");
    stat.placeholder |= is_stub && stat.kind == Kind::File;
    Ok(stat)
}

pub(crate) fn stat_open(fd: BorrowedFd) -> io::Result<Stat> {
    Ok(convert(&fs::fstat(fd)?))
}

fn convert(stat: &fs::Stat) -> Stat {
    Stat {
        kind: super::kind(FileType::from_raw_mode(stat.st_mode)),
        identity: Identity {
            device: stat.st_dev as u64,
            inode: stat.st_ino,
        },
        size: stat.st_size as u64,
        allocated: stat.st_blocks as u64 * 512,
        links: stat.st_nlink.into(),
        modified: Time {
            seconds: stat.st_mtime,
            nanos: stat.st_mtime_nsec as u32,
        },
        changed: Time {
            seconds: stat.st_ctime,
            nanos: stat.st_ctime_nsec as u32,
        },
        hidden: stat.st_flags & libc::UF_HIDDEN != 0,
        placeholder: stat.st_flags & SF_DATALESS != 0,
        // There are no bind mounts, so every mount shows by its device number.
        mount_root: false,
    }
}

/// Whether the Finder or `chflags` has locked it.
pub(crate) fn is_locked(folder: BorrowedFd, name: &OsStr) -> bool {
    fs::statat(folder, name, AtFlags::SYMLINK_NOFOLLOW).is_ok_and(|stat| stat.st_flags & LOCKS != 0)
}

/// By its path, as `mkfifoat` came only with macOS 13. A socket can be made only by listening on it.
pub(crate) fn make_special(
    folder: BorrowedFd,
    name: &OsStr,
    file_type: FileType,
    mode: Mode,
) -> rustix::io::Result<()> {
    if file_type != FileType::Fifo {
        return Err(Errno::NOTSUP);
    }
    let path = [fs::getpath(folder)?.as_bytes(), name.as_bytes()].join(&b'/');
    let path = CString::new(path).map_err(|_| Errno::INVAL)?;
    // SAFETY: the path ends in NUL.
    if unsafe { libc::mkfifo(path.as_ptr(), mode.as_raw_mode()) } == 0 {
        return Ok(());
    }
    Err(Errno::from_io_error(&io::Error::last_os_error()).unwrap_or(Errno::IO))
}

/// It can be read only by changing it. So that is done once, and to a value that exposes nothing.
pub(crate) fn umask() -> u32 {
    static MASK: LazyLock<Mode> = LazyLock::new(|| {
        let mask = rustix::process::umask(Mode::RWXG | Mode::RWXO);
        rustix::process::umask(mask);
        mask
    });
    MASK.as_raw_mode().into()
}

pub(crate) fn created(file: &File) -> Option<Time> {
    fs::fstat(file).ok().map(|stat| Time {
        seconds: stat.st_birthtime,
        nanos: stat.st_birthtime_nsec as u32,
    })
}

pub(crate) fn set_created(file: &File, time: Time) -> io::Result<()> {
    let Ok(seconds) = u64::try_from(time.seconds) else {
        return Ok(());
    };
    file.set_times(
        FileTimes::new().set_created(SystemTime::UNIX_EPOCH + Duration::new(seconds, time.nanos)),
    )
}

pub(crate) fn read_once_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    evict(file);
    super::read_at(file, buffer, offset)
}

pub(crate) fn read_if_cached(_: &File, _: &mut [u8]) -> Option<usize> {
    None
}

pub(crate) fn prefetch(file: &File, offset: u64, length: u64) {
    let _ = fs::fcntl_rdadvise(file, offset, length);
}

/// Keeps further reads out of the cache. What is in it already stays.
pub(crate) fn evict(file: &File) {
    let _ = fs::fcntl_nocache(file, true);
}

/// On a spinning disk, files are then read in the order of their inode numbers.
pub fn disk_position(_: &File) -> Option<u64> {
    None
}

pub(crate) fn sync_volume(on_volume: &File) -> io::Result<()> {
    const FULL_SYNC_AND_WAIT: c_int = 0x1 | 0x2;
    // SAFETY: the descriptor is open.
    if unsafe { fsync_volume_np(on_volume.as_raw_fd(), FULL_SYNC_AND_WAIT) } != 0 {
        return Err(io::Error::last_os_error());
    }
    if mounts::is_on_disk(&fs::fstatfs(on_volume)?) {
        Ok(())
    } else {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub fn lower_thread_priority() {
    // SAFETY: it only sets a number for this thread.
    unsafe { libc::pthread_set_qos_class_self_np(libc::qos_class_t::QOS_CLASS_UTILITY, 0) };
}

/// Has the kernel refuse, rather than download, any cloud file that Twinfold should open by mistake.
pub fn prepare_process() {
    const MATERIALIZE_DATALESS_FILES: c_int = 3;
    const WHOLE_PROCESS: c_int = 0;
    const OFF: c_int = 1;
    // SAFETY: it only sets a policy of this process.
    unsafe { setiopolicy_np(MATERIALIZE_DATALESS_FILES, WHOLE_PROCESS, OFF) };
}

/// Over SSH there is no window server to talk to.
pub(crate) fn has_display() -> bool {
    std::env::var_os("SSH_CONNECTION").is_none()
}
