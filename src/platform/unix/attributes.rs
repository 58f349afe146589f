//! Reading and restoring a file's mode, owner, times and extended attributes.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs::{File, Permissions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

use rustix::fs::{self, Timespec, Timestamps};
use rustix::io::Errno;
use xattr::FileExt;

use super::flavour;
use crate::model::{Attributes, Skip, Time};
use crate::platform::faults;

/// Stands among the extended attributes for an access list that is not one of them. No real name has a NUL.
const ACCESS_LIST: &[u8] = b"\0access list";

/// A resource fork holds data of its own.
pub(crate) fn is_content_attribute(name: &[u8]) -> bool {
    name.ends_with(b"com.apple.ResourceFork")
}

/// Here that is the business of whole folders and volumes.
pub(crate) fn is_encrypted(_: &Attributes) -> bool {
    false
}

pub fn attributes(file: &File) -> io::Result<Attributes> {
    let metadata = file.metadata()?;
    let value = |name: OsString| Ok((name.as_bytes().to_vec(), extended_value(file, &name)?));
    let listed = flavour::access_list(file).map(|list| Ok((ACCESS_LIST.to_vec(), list)));
    let extended = listed
        .into_iter()
        .chain(extended_names(file)?.into_iter().map(value))
        .collect::<io::Result<_>>()?;
    Ok(Attributes {
        mode: metadata.mode() & 0o7777,
        owner: metadata.uid(),
        group: metadata.gid(),
        accessed: Time {
            seconds: metadata.atime(),
            nanos: metadata.atime_nsec() as u32,
        },
        modified: Time {
            seconds: metadata.mtime(),
            nanos: metadata.mtime_nsec() as u32,
        },
        created: flavour::created(file),
        sparse: metadata.blocks() * 512 < metadata.size(),
        extended,
    })
}

/// Asks for the length first: given too little room, macOS cuts a resource fork short and reports success.
fn extended_value(file: &File, name: &OsStr) -> io::Result<Vec<u8>> {
    const LARGEST: usize = 16 << 20;
    let length = fs::fgetxattr_query(file, name)?;
    if length > LARGEST {
        return Err(Skip::LargeFork.into());
    }
    let mut value = vec![0; length + 1];
    if fs::fgetxattr(file, name, &mut value[..])? != length {
        return Err(Skip::Changed.into());
    }
    value.truncate(length);
    Ok(value)
}

fn extended_names(file: &File) -> io::Result<BTreeSet<OsString>> {
    match file.list_xattr() {
        Err(error)
            if matches!(
                Errno::from_io_error(&error),
                Some(Errno::NOTSUP | Errno::NOSYS)
            ) =>
        {
            Ok(BTreeSet::new())
        }
        names => Ok(names?.collect()),
    }
}

/// Sets all that this user may set and that the volume can hold.
pub(crate) fn set_attributes(file: &File, attributes: &Attributes) -> io::Result<()> {
    faults::step()?;
    // The owner comes first, since changing it clears the set-id bits and capabilities.
    let owned = where_possible(fchown(file, Some(attributes.owner), Some(attributes.group)))?;
    if !owned {
        where_possible(fchown(file, None, Some(attributes.group)))?;
    }
    // A new file inherits its folder's default ACL, which the old one may not have had.
    for name in extended_names(file)?
        .iter()
        .filter(|name| name.as_bytes().starts_with(b"system.posix_acl"))
    {
        where_possible(file.remove_xattr(name))?;
    }
    // An ACL can take away the right to write the others, so it goes last: "system" sorts before "user".
    for (name, value) in attributes.extended.iter().rev() {
        let set = if name == ACCESS_LIST {
            flavour::set_access_list(file, value)
        } else {
            file.set_xattr(OsStr::from_bytes(name), value)
        };
        if is_content_attribute(name) {
            set
        } else {
            where_possible(set).map(drop)
        }?;
    }
    // A set-id bit must not pass to another owner.
    let mode = if owned {
        attributes.mode
    } else {
        attributes.mode & 0o1777
    };
    where_possible(file.set_permissions(Permissions::from_mode(mode)))?;
    attributes
        .created
        .map(|time| where_possible(flavour::set_created(file, time)))
        .transpose()?;
    let spec = |time: Time| Timespec {
        tv_sec: time.seconds,
        tv_nsec: time.nanos.into(),
    };
    let times = Timestamps {
        last_access: spec(attributes.accessed),
        last_modification: spec(attributes.modified),
    };
    where_possible(fs::futimens(file, &times).map_err(Into::into)).map(drop)
}

/// The same, but with a folder's owner allowed to fill it.
pub(crate) fn writable(attributes: &Attributes) -> Attributes {
    Attributes {
        mode: attributes.mode | 0o700,
        ..attributes.clone()
    }
}

/// For a vault's blob: the running user's alone, and with nothing of the original but its holes.
pub(crate) fn private_read_only(original: &Attributes) -> Attributes {
    Attributes {
        sparse: original.sparse,
        ..own_and_new(0o400)
    }
}

/// For a folder that is made to stand for another: the running user's, and open to nobody whom that one kept out.
pub fn plain_folder_attributes(like: &Attributes) -> Attributes {
    let mut plain = own_and_new(like.mode & 0o077);
    let is_access_list = |name: &[u8]| name == ACCESS_LIST || name == b"system.posix_acl_access";
    let has_access_list = like.extended.iter().any(|(name, _)| is_access_list(name));
    // The group's bits were then meant for other people, so only what everybody could do is passed on.
    if has_access_list || like.group != plain.group {
        let everybody = plain.mode & (plain.mode >> 3);
        plain.mode = everybody * 0o011;
    }
    plain.mode = 0o700 | (plain.mode & !flavour::umask());
    plain
}

fn own_and_new(mode: u32) -> Attributes {
    let now = Time::now();
    Attributes {
        mode,
        owner: rustix::process::geteuid().as_raw(),
        group: rustix::process::getegid().as_raw(),
        accessed: now,
        modified: now,
        ..Attributes::default()
    }
}

fn where_possible(result: io::Result<()>) -> io::Result<bool> {
    let Err(error) = result else { return Ok(true) };
    match Errno::from_io_error(&error) {
        Some(Errno::PERM | Errno::ACCESS | Errno::NOTSUP | Errno::NOSYS | Errno::INVAL) => {
            Ok(false)
        }
        _ => Err(error),
    }
}
