//! Clones on APFS.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt as _;

use rustix::io::Errno;
use xattr::FileExt;

use crate::model::{Control, Skip};
use crate::platform::{self, Place, faults};

/// What is allocated, less the "private size" that removing the file would free.
pub fn shared_bytes(file: &File) -> u64 {
    #[repr(C, packed(4))]
    #[derive(Default)]
    struct Reply {
        length: u32,
        private_size: i64,
    }
    let mut request = libc::attrlist {
        bitmapcount: libc::ATTR_BIT_MAP_COUNT,
        reserved: 0,
        commonattr: 0,
        volattr: 0,
        dirattr: 0,
        fileattr: 0,
        forkattr: libc::ATTR_CMNEXT_PRIVATESIZE,
    };
    let mut reply = Reply::default();
    // SAFETY: `reply` has the layout of an answer with this one attribute, and the call is told its size.
    let status = unsafe {
        libc::fgetattrlist(
            file.as_raw_fd(),
            (&raw mut request).cast(),
            (&raw mut reply).cast(),
            size_of::<Reply>(),
            libc::FSOPT_ATTR_CMN_EXTENDED,
        )
    };
    let is_answered = status == 0 && reply.length as usize == size_of::<Reply>();
    platform::file_stat(file)
        .ok()
        .filter(|_| is_answered)
        .map_or(0, |stat| stat.allocated.saturating_sub(reply.private_size as u64))
}

/// APFS cannot share blocks in place. So the keeper is cloned aside, read back against the extra, given the
/// extra's attributes, and renamed over it.
pub fn share_extents(
    keeper: &File,
    extra: &File,
    [aside, place]: [&Place; 2],
    size: u64,
    control: &Control,
) -> Result<(), Skip> {
    const BLOCK: usize = 1 << 20;
    let (before, attributes) = (platform::file_stat(extra)?, platform::attributes(extra)?);
    if before.links > 1 {
        return Err(Skip::WouldChange("hard links"));
    }
    faults::step()?;
    match rustix::fs::fclonefileat(keeper, aside.folder().fd(), aside.name(), rustix::fs::CloneFlags::empty()) {
        Err(Errno::NOTSUP) => return Err(Skip::Unsupported("clones")),
        other => other.map_err(std::io::Error::from)?,
    }
    let (clone, mut blocks) = (aside.open()?, [vec![0; BLOCK], vec![0; BLOCK]]);
    for offset in (0..size).step_by(BLOCK) {
        control.check().map_err(|_| Skip::Stopped)?;
        let length = (size - offset).min(BLOCK as u64) as usize;
        [&clone, extra]
            .iter()
            .zip(&mut blocks)
            .try_for_each(|(file, block)| file.read_exact_at(&mut block[..length], offset))?;
        if blocks[0][..length] != blocks[1][..length] {
            return Err(Skip::Differs);
        }
    }
    // Some, such as where a file came from, the system lets nobody remove.
    clone.list_xattr()?.for_each(|name| drop(clone.remove_xattr(name)));
    platform::set_attributes(&clone, &attributes)?;
    let cloned = platform::attributes(&clone)?;
    if (cloned.owner, cloned.group, cloned.mode) != (attributes.owner, attributes.group, attributes.mode) {
        return Err(Skip::WouldChange("owner"));
    }
    clone.sync_all()?;
    if place.stat()?.stamp() != before.stamp() || platform::file_stat(&clone)?.size != size {
        return Err(Skip::Changed);
    }
    Ok(aside.replace(place)?)
}
