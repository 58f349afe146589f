//! Reading and restoring a file's mode, owner, times and extended attributes.

use std::fs::{File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

use rustix::fs::{self, Timespec, Timestamps, XattrFlags};
use rustix::io::Errno;

use crate::model::{Attributes, Time};
use crate::platform::faults;

pub fn attributes(file: &File) -> io::Result<Attributes> {
    let metadata = file.metadata()?;
    let mut extended = Vec::new();
    for name in extended_names(file)? {
        let value = sized(|buffer| fs::fgetxattr(file, &name[..], buffer))?;
        extended.push((name, value));
    }
    Ok(Attributes {
        mode: metadata.mode() & 0o7777,
        owner: metadata.uid(),
        group: metadata.gid(),
        accessed: Time { seconds: metadata.atime(), nanos: metadata.atime_nsec() as u32 },
        modified: Time { seconds: metadata.mtime(), nanos: metadata.mtime_nsec() as u32 },
        sparse: metadata.blocks() * 512 < metadata.size(),
        extended,
    })
}

fn extended_names(file: &File) -> io::Result<Vec<Vec<u8>>> {
    let list = match sized(|buffer| fs::flistxattr(file, buffer)) {
        Err(Errno::NOTSUP | Errno::NOSYS) => Vec::new(),
        other => other?,
    };
    let mut names: Vec<_> = list.split(|&byte| byte == 0).filter(|name| !name.is_empty()).map(Vec::from).collect();
    names.sort();
    Ok(names)
}

/// Calls once for the length and, if there is anything, again for the bytes.
fn sized(read: impl Fn(&mut [u8]) -> rustix::io::Result<usize>) -> rustix::io::Result<Vec<u8>> {
    let mut bytes = vec![0; read(&mut [])?];
    if !bytes.is_empty() {
        let length = read(&mut bytes)?;
        bytes.truncate(length);
    }
    Ok(bytes)
}

/// Sets all that this user may set and that the volume can hold.
pub fn set_attributes(file: &File, attributes: &Attributes) -> io::Result<()> {
    faults::step()?;
    // The owner comes first, since changing it clears the set-id bits and capabilities.
    let owned = where_possible(fchown(file, Some(attributes.owner), Some(attributes.group)))?;
    if !owned {
        where_possible(fchown(file, None, Some(attributes.group)))?;
    }
    // A new file inherits its folder's default ACL, which the old one may not have had.
    for name in extended_names(file)?.iter().filter(|name| name.starts_with(b"system.posix_acl")) {
        where_possible(fs::fremovexattr(file, &name[..]).map_err(Into::into))?;
    }
    // An ACL can take away the right to write the others, so it goes last: "system" sorts before "user".
    for (name, value) in attributes.extended.iter().rev() {
        where_possible(fs::fsetxattr(file, &name[..], value, XattrFlags::empty()).map_err(Into::into))?;
    }
    // A set-id bit must not pass to another owner.
    let mode = if owned { attributes.mode } else { attributes.mode & 0o1777 };
    where_possible(file.set_permissions(Permissions::from_mode(mode)))?;
    let spec = |time: Time| Timespec { tv_sec: time.seconds, tv_nsec: time.nanos.into() };
    let times = Timestamps { last_access: spec(attributes.accessed), last_modification: spec(attributes.modified) };
    where_possible(fs::futimens(file, &times).map_err(Into::into)).map(drop)
}

/// The same, but with a folder's owner allowed to fill it.
pub fn writable(attributes: &Attributes) -> Attributes {
    Attributes { mode: attributes.mode | 0o700, ..attributes.clone() }
}

fn where_possible(result: io::Result<()>) -> io::Result<bool> {
    let Err(error) = result else { return Ok(true) };
    match Errno::from_io_error(&error) {
        Some(Errno::PERM | Errno::ACCESS | Errno::NOTSUP | Errno::NOSYS | Errno::INVAL) => Ok(false),
        _ => Err(error),
    }
}
