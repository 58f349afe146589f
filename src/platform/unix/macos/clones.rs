//! Clones on APFS.

use std::fs::{File, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileExt as _, PermissionsExt};

use rustix::io::Errno;
use xattr::FileExt;

use super::{LOCKS, NO_ATTRIBUTES};
use crate::error::OrLog;
use crate::model::{Aspect, Attributes, Control, Feature, Skip};
use crate::platform::{self, Place, faults};

/// The other flags say how the bytes are stored, and so stay the keeper's.
const USER_FLAGS: u32 = libc::UF_HIDDEN | libc::UF_NODUMP;
/// The system writes these, and lets nobody remove them.
const SYSTEM_ATTRIBUTES: [&[u8]; 2] = [b"com.apple.provenance", b"com.apple.macl"];

/// What is allocated, less the "private size" that removing the file would free.
pub(crate) fn shared_bytes(file: &File) -> u64 {
    #[repr(C, packed(4))]
    #[derive(Default)]
    struct Reply {
        length: u32,
        private_size: i64,
    }
    let mut request = libc::attrlist {
        forkattr: libc::ATTR_CMNEXT_PRIVATESIZE,
        ..NO_ATTRIBUTES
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
        .map_or(0, |stat| {
            stat.allocated.saturating_sub(reply.private_size as u64)
        })
}

/// APFS cannot share blocks in place. So the keeper is cloned aside, given the extra's attributes, read
/// back against it, and renamed over it.
pub(crate) fn share_extents(
    keeper: &File,
    extra: &File,
    [aside, place]: [&Place; 2],
    size: u64,
    control: &Control,
) -> Result<(), Skip> {
    const BLOCK: usize = 1 << 20;
    let before = platform::file_stat(extra)?;
    let attributes = platform::attributes(extra)?;
    if before.links > 1 {
        return Err(Skip::WouldChange(Aspect::HardLinks));
    }
    if (flags(keeper)? | flags(extra)?) & LOCKS != 0 {
        return Err(Skip::Locked);
    }
    faults::step()?;
    match rustix::fs::fclonefileat(
        keeper,
        aside.folder().fd(),
        aside.name(),
        rustix::fs::CloneFlags::empty(),
    ) {
        Err(Errno::NOTSUP) => return Err(Skip::Unsupported(Feature::Clones)),
        other => other.map_err(io::Error::from)?,
    }
    let clone = aside.open()?;
    let mut cloned = vec![0; BLOCK];
    let mut original = vec![0; BLOCK];
    dress(&clone, &attributes, flags(extra)?)?;
    for offset in (0..size).step_by(BLOCK) {
        control.check().map_err(|_| Skip::Stopped)?;
        let length = (size - offset).min(BLOCK as u64) as usize;
        clone.read_exact_at(&mut cloned[..length], offset)?;
        extra.read_exact_at(&mut original[..length], offset)?;
        if cloned[..length] != original[..length] {
            return Err(Skip::Differs);
        }
    }
    platform::sync(&clone)?;
    if place.stat()?.stamp() != before.stamp() || platform::file_stat(&clone)?.size != size {
        return Err(Skip::Changed);
    }
    Ok(aside.replace(place)?)
}

fn flags(file: &File) -> io::Result<u32> {
    Ok(rustix::fs::fstat(file)?.st_flags)
}

/// A clone is born with its keeper's attributes, and must end with the extra's.
fn dress(clone: &File, attributes: &Attributes, extra_flags: u32) -> Result<(), Skip> {
    // Extended attributes can only be changed on a file that may be written.
    clone.set_permissions(Permissions::from_mode(0o600))?;
    for name in clone.list_xattr()? {
        clone
            .remove_xattr(name)
            .or_log("remove an extended attribute");
    }
    let wanted = (flags(clone)? & !USER_FLAGS) | (extra_flags & USER_FLAGS);
    // SAFETY: the descriptor is open.
    if unsafe { libc::fchflags(clone.as_raw_fd(), wanted) } != 0 {
        return Err(io::Error::last_os_error().into());
    }
    platform::set_attributes(clone, attributes)?;
    let own = |mut attributes: Attributes| {
        attributes
            .extended
            .retain(|(name, _)| !SYSTEM_ATTRIBUTES.contains(&&name[..]));
        attributes
    };
    own(platform::attributes(clone)?)
        .difference(&own(attributes.clone()))
        .map_or(Ok(()), |what| Err(Skip::WouldChange(what)))
}
