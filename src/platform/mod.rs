//! Everything that depends on the operating system, all `unsafe`, and every call that changes a user's file.
#![allow(unsafe_code, clippy::disallowed_methods)]

mod allocator;
mod av1;
mod batch;
mod drives;
pub mod faults;
mod home;
pub(crate) mod lanes;
mod opened;
mod own_files;
mod place;
pub(crate) mod probe;
mod process;
mod signals;
#[cfg(unix)]
mod unix;

#[cfg(windows)]
mod windows;

#[cfg(windows)]
use self::windows as os;
#[cfg(unix)]
use unix as os;

pub(crate) use crate::model::name_from_bytes;
pub(crate) use allocator::ReusingMemory;
pub(crate) use av1::decode_av1;
pub(crate) use batch::{BatchReader, BatchedRead};
pub(crate) use drives::{Drive, drives, is_card};
pub use home::Home;
pub(crate) use opened::{Opened, look, missing_or, reach};
pub use os::trash::Trash;
pub use os::{
    Folder, WriterWatch, attributes, disk_position, free_space, lower_thread_priority, mount_of,
    mounts, plain_folder_attributes, prepare_process, real_path, try_lock, unlock,
};
pub(crate) use os::{
    allow_holes, capacity, check_writable, descriptor_limit, evict, file_stat, has_display,
    is_content_attribute, is_encrypted, leave_own_console, open_file, prefetch, private_read_only,
    read_at, read_if_cached, read_once_at, set_attributes, share_extents, shared_bytes, sync,
    volume, writable,
};
pub(crate) use own_files::*;
pub use place::Place;
pub use process::{Finished, Process, Unfinished};
pub(crate) use process::{standard_input, standard_output};
pub(crate) use signals::interrupt_on_termination;

pub(crate) const CAN_REMOVE_OPEN_FILES: bool = cfg!(unix);

pub(crate) fn path_from_bytes(bytes: &[u8]) -> std::path::PathBuf {
    name_from_bytes(bytes).into_owned().into()
}

pub(crate) fn random_bytes<const COUNT: usize>() -> std::io::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map_err(std::io::Error::other)?;
    Ok(bytes)
}

/// What a run wants a file for, and so how it locks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Any number of runs may rely on it at once.
    Keeper,
    /// It is about to go, so no other run may rely on it or remove it.
    Extra,
}

/// What the scan and the actions need to know about a mounted file system.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Volume {
    /// `/proc` and its like, whose files are not stored anywhere.
    pub is_virtual: bool,
    /// On this machine and no view of another, so two inode numbers are two files.
    pub is_plain: bool,
    /// Keeps a change time that programs cannot set.
    pub has_change_time: bool,
    /// Twinfold can make clones here.
    pub can_clone: bool,
    /// Files may be clones already, so `shared_bytes` is worth asking.
    pub may_share_blocks: bool,
    /// Names the disk if it spins. Its partitions share one head, and so one reader.
    pub spindle: Option<u64>,
}

/// Of the folder itself, opened as a scan would open it.
pub(crate) fn folder_stat(path: &std::path::Path) -> std::io::Result<crate::model::Stat> {
    Folder::open(path)?.own_stat()
}

/// How many levels `path`, which need not exist, lies below a folder that `is_sought`. That goes by
/// what the folders are, as a mount gives one folder a second path.
pub(crate) fn levels_below(
    path: &std::path::Path,
    is_sought: impl Fn(crate::model::Identity) -> bool,
) -> Option<usize> {
    path.ancestors()
        .position(|above| folder_stat(above).is_ok_and(|stat| is_sought(stat.identity)))
}
