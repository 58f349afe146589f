//! The folders that a FUSE mount shows. Its own id names only their paths, where any drive may be.

use std::path::{Path, PathBuf};

use super::mount_entry::{Entry, block_device};
use crate::platform::path_from_bytes;

/// None for a mount that is no view, or does not tell what it shows.
pub(crate) fn shown_folders(mount: &Entry) -> Vec<PathBuf> {
    if !mount.file_system.starts_with("fuse") || block_device(mount).is_some() {
        return Vec::new();
    }
    if mount.file_system == "fuse.mergerfs"
        && let Some(branches) = branches(&mount.point)
    {
        return branches;
    }
    if mount.source.is_absolute() && mount.source != Path::new("/dev/fuse") {
        return vec![mount.source.clone()];
    }
    Vec::new()
}

/// The mount table has them only without their common beginning, so the pool is asked.
fn branches(pool: &Path) -> Option<Vec<PathBuf>> {
    const LONGEST_ATTRIBUTE: usize = 64 << 10;
    let mut list = vec![0; LONGEST_ATTRIBUTE];
    let control_file = pool.join(".mergerfs");
    let length =
        rustix::fs::getxattr(control_file, "user.mergerfs.branches", &mut list[..]).ok()?;
    let mut folders = Vec::new();
    for branch in list[..length].split(|&byte| byte == b':') {
        // Each ends in its mode, such as `=RW`.
        let end = branch.iter().rposition(|&byte| byte == b'=')?;
        folders.push(path_from_bytes(&branch[..end]));
    }
    Some(folders)
}
