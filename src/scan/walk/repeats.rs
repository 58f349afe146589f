//! Knowing a folder that the walk has been to already.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use crate::error::OrLog;
use crate::model::{Identity, Mount, Stat, Time};
use crate::platform;
use crate::platform::folder_stat;
use crate::scan::sameness::names_in;

/// Equal only for one folder.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Address {
    Numbers(Identity),
    /// A device and a path from the top of its volume, which a bind mount does not change.
    OnVolume(u64, PathBuf),
    Path(PathBuf),
}

/// The kind of volume that one root or mount is on.
pub(super) enum Ground {
    Plain,
    /// Its inode numbers may repeat, or be new for each path.
    Doubtful(Option<Mount>),
}

impl Ground {
    pub(super) fn of(folder: &Path, is_plain: bool) -> Self {
        if is_plain {
            Self::Plain
        } else {
            Self::Doubtful(platform::mount_of(folder).or_log("find a folder's mount"))
        }
    }

    pub(super) fn address(&self, folder: &Path, identity: Identity) -> Address {
        let Self::Doubtful(mount) = self else {
            return Address::Numbers(identity);
        };
        if let Some(mount) = mount
            && let Ok(below) = folder.strip_prefix(&mount.point)
        {
            return Address::OnVolume(identity.device, mount.root.join(below));
        }
        Address::Path(folder.to_owned())
    }
}

/// What a folder shows again wherever it reappears.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Looks {
    modified: Time,
    names: u64,
}

impl Looks {
    pub(super) fn new<'a>(stat: &Stat, names: impl Iterator<Item = &'a [u8]>) -> Self {
        Self {
            modified: stat.modified,
            names: names.map(xxh3_64).fold(0, u64::wrapping_add),
        }
    }

    fn at(folder: &Path, stat: &Stat) -> Self {
        let names = names_in(folder);
        Self::new(stat, names.iter().map(|name| name.as_encoded_bytes()))
    }
}

/// A folder, and those above it that the walk came through.
pub(super) struct Trail<'a> {
    pub(super) path: &'a Path,
    pub(super) looks: Looks,
    pub(super) above: Option<&'a Trail<'a>>,
}

impl Trail<'_> {
    /// A share that follows links shows a link to a folder above as a folder, without end. A
    /// snapshot looks like the folder that holds it too, but does not hold itself again and again.
    pub(super) fn is_loop(&self) -> bool {
        std::iter::successors(self.above, |step| step.above)
            .filter(|step| step.looks == self.looks)
            .filter_map(|step| self.path.strip_prefix(step.path).ok())
            .any(|round| self.repeats(round))
    }

    fn repeats(&self, round: &Path) -> bool {
        const ROUNDS: usize = 8;
        let mut deeper = self.path.to_owned();
        for _ in 0..ROUNDS {
            deeper.push(round);
            match folder_stat(&deeper) {
                Ok(stat) if Looks::at(&deeper, &stat) == self.looks => {}
                // The server has come to the end of what it can follow.
                Err(error) if error.kind() == ErrorKind::InvalidFilename => break,
                _ => return false,
            }
        }
        true
    }
}
