//! The calls that Linux has and other Unix systems lack.

mod extents;
mod mount_entry;
mod mount_table;
pub(crate) mod trash;
mod trash_visibility;
mod views;
mod volume;
mod volume_id;
mod writers;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::path::Path;
use std::sync::LazyLock;

use rustix::fs::{
    self, Advice, AtFlags, FileType, Mode, OFlags, ResolveFlags, StatxAttributes, StatxFlags,
};
use rustix::io::{Errno, ReadWriteFlags};
use rustix::process::{getpriority_process, setpriority_process};

use crate::model::{Identity, Stat, Time};

pub use extents::disk_position;
pub(crate) use extents::{share_extents, shared_bytes};
pub use mount_table::{mount_of, mounts};
pub(crate) use volume::{is_on_smb, sync_volume, volume};
pub(crate) use writers::{files_being_written, has_writer};

pub(crate) const SEARCH_ONLY: OFlags = OFlags::PATH;
pub(crate) const SPARE_ACCESS_TIME: OFlags = OFlags::NOATIME;

pub(crate) fn open_without_links(path: &Path, flags: OFlags) -> rustix::io::Result<OwnedFd> {
    fs::openat2(
        fs::CWD,
        path,
        flags,
        Mode::empty(),
        ResolveFlags::NO_SYMLINKS,
    )
}

pub(crate) fn list(
    folder: BorrowedFd,
    mut each: impl FnMut(&[u8], u64, FileType),
) -> io::Result<()> {
    let mut buffer = [MaybeUninit::uninit(); 32 << 10];
    let mut entries = fs::RawDir::new(folder, &mut buffer);
    while let Some(entry) = entries.next() {
        let entry = entry?;
        each(entry.file_name().to_bytes(), entry.ino(), entry.file_type());
        // ext4 marks its last entry so, which saves the call that would only find the end.
        if entry.next_entry_cookie() == i64::MAX as u64 {
            break;
        }
    }
    Ok(())
}

pub(crate) fn stat(folder: BorrowedFd, name: &OsStr, past_caches: bool) -> io::Result<Stat> {
    let sync = if past_caches {
        AtFlags::STATX_FORCE_SYNC
    } else {
        AtFlags::empty()
    };
    statx(
        folder,
        name,
        AtFlags::SYMLINK_NOFOLLOW | AtFlags::NO_AUTOMOUNT | sync,
    )
}

pub(crate) fn stat_open(fd: BorrowedFd) -> io::Result<Stat> {
    statx(fd, OsStr::new(""), AtFlags::EMPTY_PATH)
}

fn statx(at: BorrowedFd, name: &OsStr, flags: AtFlags) -> io::Result<Stat> {
    let stat = fs::statx(at, name, flags, StatxFlags::BASIC_STATS)?;
    let time = |time: fs::StatxTimestamp| Time {
        seconds: time.tv_sec,
        nanos: time.tv_nsec,
    };
    Ok(Stat {
        kind: super::kind(FileType::from_raw_mode(stat.stx_mode.into())),
        identity: Identity {
            device: fs::makedev(stat.stx_dev_major, stat.stx_dev_minor),
            inode: stat.stx_ino,
        },
        size: stat.stx_size,
        allocated: stat.stx_blocks.saturating_mul(512),
        links: stat.stx_nlink.into(),
        modified: time(stat.stx_mtime),
        changed: time(stat.stx_ctime),
        hidden: false,
        placeholder: false,
        mount_root: stat.stx_attributes.contains(StatxAttributes::MOUNT_ROOT),
    })
}

/// Reads without leaving in the page cache what was not there before, so a scan evicts nothing of the user's.
pub(crate) fn read_once_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    const DONT_CACHE: ReadWriteFlags = ReadWriteFlags::from_bits_retain(0x80);
    match rustix::io::preadv2(file, &mut [IoSliceMut::new(buffer)], offset, DONT_CACHE) {
        // Before Linux 6.14, and on some file systems, the nearest thing is to have these pages evicted first.
        Err(Errno::NOTSUP | Errno::NOSYS | Errno::INVAL) => {
            let _ = fs::fadvise(file, 0, None, Advice::NoReuse);
            super::read_at(file, buffer, offset)
        }
        other => Ok(other?),
    }
}

/// Reads from the start without waiting for the disk. What is not cached yet, the kernel begins to fetch.
pub(crate) fn read_if_cached(file: &File, buffer: &mut [u8]) -> Option<usize> {
    rustix::io::preadv2(
        file,
        &mut [IoSliceMut::new(buffer)],
        0,
        ReadWriteFlags::NOWAIT,
    )
    .ok()
}

/// Starts fetching a range in the background. It is only a hint.
pub(crate) fn prefetch(file: &File, offset: u64, length: u64) {
    let _ = fs::fadvise(file, offset, length.try_into().ok(), Advice::WillNeed);
}

/// Drops a synced file from the page cache, so that reading it back tests the disk.
pub(crate) fn evict(file: &File) {
    let _ = fs::fadvise(file, 0, None, Advice::DontNeed);
}

/// Here the access list is one of the extended attributes.
pub(crate) fn access_list(_: &File) -> Option<Vec<u8>> {
    None
}

pub(crate) fn set_access_list(_: &File, _text: &[u8]) -> io::Result<()> {
    Ok(())
}

/// Linux has no way to set it, so it is not kept.
pub(crate) fn created(_: &File) -> Option<Time> {
    None
}

pub(crate) fn set_created(_: &File, _: Time) -> io::Result<()> {
    Ok(())
}

/// Whether `chattr` has made it immutable or append-only.
pub(crate) fn is_locked(folder: BorrowedFd, name: &OsStr) -> bool {
    let locks = StatxAttributes::IMMUTABLE | StatxAttributes::APPEND;
    fs::statx(folder, name, AtFlags::SYMLINK_NOFOLLOW, StatxFlags::empty())
        .is_ok_and(|stat| stat.stx_attributes.intersects(locks))
}

pub(crate) fn make_special(
    folder: BorrowedFd,
    name: &OsStr,
    file_type: FileType,
    mode: Mode,
) -> rustix::io::Result<()> {
    fs::mknodat(folder, name, file_type, mode, 0)
}

/// The call of that name tells it only by changing it, under the feet of other threads.
pub(crate) fn umask() -> u32 {
    static MASK: LazyLock<u32> = LazyLock::new(|| {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let digits = status.lines().find_map(|line| line.strip_prefix("Umask:"));
        let mask = digits.and_then(|digits| u32::from_str_radix(digits.trim(), 8).ok());
        mask.unwrap_or(0o077)
    });
    *MASK
}

/// Lets the desktop go first. Disk priority follows the nice value.
pub fn lower_thread_priority() {
    const NICE: i32 = 10;
    // Set, not added to: a thread inherits the value of the one that starts it.
    if getpriority_process(None).is_ok_and(|current| current < NICE) {
        let _ = setpriority_process(None, NICE);
    }
}

pub fn prepare_process() {
    crate::platform::allocator::hand_back_large_blocks();
}

pub(crate) fn has_display() -> bool {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(is_set)
}
