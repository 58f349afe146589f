//! What the file system says about a file, in one form for every platform.

use std::time::SystemTime;

use super::Aspect;

/// One physical file or folder, whatever its names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Identity {
    pub device: u64,
    pub inode: u64,
}

/// Seconds and nanoseconds apart, so that dates before 1970 and past 2262 fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    pub seconds: i64,
    pub nanos: u32,
}

impl Time {
    pub(crate) fn now() -> Self {
        let since = SystemTime::now()
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default();
        Self {
            seconds: since.as_secs() as i64,
            nanos: since.subsec_nanos(),
        }
    }

    pub(crate) fn from_nanos(nanos: i64) -> Self {
        Self {
            seconds: nanos.div_euclid(1_000_000_000),
            nanos: nanos.rem_euclid(1_000_000_000) as u32,
        }
    }

    /// Exact within any span of 584 years, which is enough for a time that only the kernel sets.
    pub(crate) fn wrapping_nanos(self) -> i64 {
        self.seconds
            .wrapping_mul(1_000_000_000)
            .wrapping_add(self.nanos.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    Symlink,
    /// A pipe, socket or device.
    Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat {
    pub kind: Kind,
    pub identity: Identity,
    pub size: u64,
    pub allocated: u64,
    pub links: u64,
    pub modified: Time,
    pub changed: Time,
    /// Hidden by an attribute rather than by its name.
    pub hidden: bool,
    /// Its bytes are in a cloud, and opening it would fetch them.
    pub placeholder: bool,
    /// Another file system, or another part of this one, is mounted here.
    pub mount_root: bool,
}

impl Stat {
    pub fn stamp(&self) -> Stamp {
        let changed_nanos = self.changed.wrapping_nanos();
        Stamp {
            inode: self.identity.inode,
            size: self.size,
            modified: self.modified,
            changed_nanos,
        }
    }
}

/// Differs after any edit or replacement. The device is left out, as its number may change at each boot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub inode: u64,
    pub size: u64,
    pub modified: Time,
    pub changed_nanos: i64,
}

impl Stamp {
    /// One that no file matches, for what may be looked up but not relied on.
    pub(crate) fn distrusted(self) -> Self {
        Self {
            changed_nanos: 0,
            ..self
        }
    }
}

/// Everything about a file, besides its bytes, that undo brings back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    pub mode: u32,
    pub owner: u32,
    pub group: u32,
    pub accessed: Time,
    pub modified: Time,
    /// Only where the system can set it again.
    pub created: Option<Time>,
    pub sparse: bool,
    /// Extended attributes by name, which include ACLs, resource forks and alternate streams.
    pub extended: Vec<(Vec<u8>, Vec<u8>)>,
}

impl Attributes {
    /// The first thing that would change for a name if it became a link to a file with `other`.
    pub(crate) fn difference(&self, other: &Self) -> Option<Aspect> {
        if (self.owner, self.group) != (other.owner, other.group) {
            Some(Aspect::Owner)
        } else if self.mode != other.mode {
            Some(Aspect::Permissions)
        } else {
            (self.extended != other.extended).then_some(Aspect::ExtendedAttributes)
        }
    }
}
