//! A keeper that was copied a moment ago may exist only in memory, and a power cut would take it.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::model::{Stat, Time};
use crate::platform::{self, Folder, Opened, Place, folder_stat};

/// Its clones share what is known to be on the disk.
#[derive(Clone, Default)]
pub struct Durability(Arc<Mutex<Synced>>);

#[derive(Default)]
struct Synced {
    /// When each volume was last synced, if it can be as a whole.
    volumes: HashMap<u64, Option<Time>>,
    /// Keepers that are on the disk as they were when last modified. A new link changes no byte.
    files: HashSet<(PathBuf, i64)>,
    /// Those whose own names, and all names above them, are on disk.
    folders: HashSet<PathBuf>,
}

impl Durability {
    /// Syncs the keeper's whole volume once, and after that only keepers that have changed since.
    pub(crate) fn ensure(&self, keeper: &Opened) -> io::Result<()> {
        let Stat {
            identity,
            modified,
            changed,
            ..
        } = keeper.stat;
        let synced = self.first_sync(identity.device, &keeper.place);
        let file = (keeper.path.clone(), modified.wrapping_nanos());
        let is_new = self.0.lock().unwrap().files.insert(file.clone());
        if is_new && synced.is_none_or(|synced| changed >= synced) {
            let result = check_sync(platform::sync(&keeper.file));
            if result.is_err() {
                self.0.lock().unwrap().files.remove(&file);
            }
            return result;
        }
        Ok(())
    }

    pub(crate) fn can_sync_volume(&self, place: &Place) -> bool {
        let folder = place.folder().own_stat();
        folder.is_ok_and(|it| self.first_sync(it.identity.device, place).is_some())
    }

    /// Syncs the volumes that hold these paths, each once.
    pub(crate) fn sync_volumes<'p>(
        &self,
        paths: impl IntoIterator<Item = &'p Path>,
    ) -> io::Result<()> {
        let folders: HashSet<&Path> = paths.into_iter().filter_map(Path::parent).collect();
        let mut devices = HashSet::new();
        for path in folders {
            let folder = Folder::open(path)?;
            let device = folder.own_stat()?.identity.device;
            if devices.insert(device) {
                let started = Time::now();
                folder.sync_volume()?;
                self.0.lock().unwrap().volumes.insert(device, Some(started));
            }
        }
        Ok(())
    }

    fn first_sync(&self, device: u64, place: &Place) -> Option<Time> {
        let sync_volume = || {
            let started = Time::now();
            place.folder().sync_volume().ok()?;
            Some(started)
        };
        *self
            .0
            .lock()
            .unwrap()
            .volumes
            .entry(device)
            .or_insert_with(sync_volume)
    }

    /// On a volume without a journal, a synced file is lost with any new folder above it whose own name
    /// was not synced.
    pub fn ensure_way_to(&self, folder: &Path) -> io::Result<()> {
        let Some(parent) = folder.parent() else {
            return Ok(());
        };
        if self.0.lock().unwrap().folders.contains(folder) {
            return Ok(());
        }
        let above = Folder::open(parent)?;
        if above.own_stat()?.identity.device == folder_stat(folder)?.identity.device {
            check_sync(above.sync())?;
            self.ensure_way_to(parent)?;
        }
        self.0.lock().unwrap().folders.insert(folder.to_owned());
        Ok(())
    }
}

fn check_sync(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if has_nothing_to_sync(&error) => Ok(()),
        other => other,
    }
}

/// A file or volume that cannot be written refuses in one of these ways.
fn has_nothing_to_sync(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::ReadOnlyFilesystem
            | ErrorKind::PermissionDenied
            | ErrorKind::InvalidInput
            | ErrorKind::Unsupported
    )
}
