//! Which mount a path is on, and what the volumes that files are copied to can hold.

use std::collections::hash_map::Entry;
use std::io;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::marker::Marker;
use super::spelling::{Folding, Speller};
use crate::error::{Misfit, OrLog, Result};
use crate::platform::probe::{Allocation, Probe};
use crate::platform::{Home, folder_stat};

/// A number for each mount that was met. A rename works only within one.
pub(super) type MountId = usize;

pub(super) struct Volume {
    /// An existing folder on it.
    pub folder: PathBuf,
    pub probe: Probe,
    /// After the probe, so that it is dropped later.
    _marker: Option<Marker>,
    pub speller: Speller,
    pub folding: Folding,
    pub allocation: Allocation,
    pub has_hard_links: bool,
    pub has_symlinks: bool,
    pub has_pipes: bool,
}

impl Volume {
    fn ask(folder: &Path, home: &Home) -> io::Result<Self> {
        let mut marker = None;
        // A check must work even if the state folder cannot be written.
        let probe = Probe::within(folder, |path| {
            marker = Marker::write(home, path).or_log("note where a probe is")
        })?;
        Ok(Self {
            folder: folder.to_owned(),
            speller: Speller::default(),
            folding: Folding {
                case: probe.confuses("case", "CASE")?,
                form: probe.confuses("\u{e9}", "e\u{301}")?,
            },
            allocation: probe.allocation()?,
            has_hard_links: probe.has_hard_links()?,
            has_symlinks: probe.has_symlinks()?,
            has_pipes: probe.has_pipes()?,
            probe,
            _marker: marker,
        })
    }
}

pub(super) struct Targets {
    home: Home,
    /// Nothing is renamed, even within one mount.
    copies_all: bool,
    /// Each folder's mount and device.
    mounts: HashMap<PathBuf, (MountId, u64)>,
    volumes: HashMap<MountId, Volume>,
}

impl Targets {
    pub(crate) fn new(home: &Home, copies_all: bool) -> Self {
        Self {
            copies_all,
            home: home.clone(),
            mounts: HashMap::default(),
            volumes: HashMap::default(),
        }
    }

    /// A folder that does not exist is on the mount of the one above.
    fn mount_of(&mut self, folder: &Path) -> (MountId, u64) {
        if let Some(&known) = self.mounts.get(folder) {
            return known;
        }
        let above = folder.parent().map(|parent| self.mount_of(parent));
        let stat = folder_stat(folder).ok();
        let mount = match (above, stat) {
            (Some(above), None) => above,
            (Some(above), Some(own)) if !own.mount_root && own.identity.device == above.1 => above,
            (_, own) => (self.mounts.len(), own.map_or(0, |it| it.identity.device)),
        };
        self.mounts.insert(folder.to_owned(), mount);
        mount
    }

    /// The volume of the folder `to`, unless a rename takes `source` there. Only then is it asked.
    pub(crate) fn crossed(&mut self, source: &Path, to: &Path) -> Result<Option<&mut Volume>> {
        let (from, _) = self.mount_of(source.parent().unwrap_or(source));
        let (mount, _) = self.mount_of(to);
        if from == mount && !self.copies_all {
            return Ok(None);
        }
        match self.volumes.entry(mount) {
            Entry::Occupied(known) => Ok(Some(known.into_mut())),
            Entry::Vacant(new) => {
                let folder = nearest_present(to);
                let volume = Volume::ask(folder, &self.home)
                    .map_err(|cause| Misfit::FixedTarget(folder.to_owned(), cause))?;
                Ok(Some(new.insert(volume)))
            }
        }
    }

    /// The volume of a folder, if anything is copied to it.
    pub(crate) fn asked(&mut self, folder: &Path) -> Option<&mut Volume> {
        let (mount, _) = self.mount_of(folder);
        self.volumes.get_mut(&mount)
    }
}

pub(super) fn nearest_present(path: &Path) -> &Path {
    path.ancestors()
        .find(|above| above.symlink_metadata().is_ok())
        .unwrap_or(path)
}
