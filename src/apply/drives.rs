//! Finding a run's files again, on the volumes that they were on, wherever those are mounted now.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::model::{Mount, Skip};
use crate::platform::{self, folder_stat};
use crate::store::journal::Record;

fn device(folder: &Path) -> Option<u64> {
    let stat = folder_stat(folder).ok()?;
    Some(stat.identity.device)
}

/// The device and path of the nearest folder above that exists.
pub(super) fn nearest_folder(path: &Path) -> Option<(u64, &Path)> {
    path.ancestors()
        .skip(1)
        .find_map(|folder| Some((device(folder)?, folder)))
}

/// The mount that a file at this path would be on.
pub(super) fn mount_above(path: &Path) -> Option<Mount> {
    let (_, folder) = nearest_folder(path)?;
    platform::mount_of(folder).ok()
}

/// How many parts the path has at which the volume of `path` begins.
pub(super) fn volume_depth(path: &Path) -> u16 {
    let Some((own, folder)) = nearest_folder(path) else {
        return 0;
    };
    let top = folder
        .ancestors()
        .take_while(|above| device(above) == Some(own))
        .last();
    top.map_or(0, |top| top.components().count() as u16)
}

/// A step with its paths as they are now.
pub(super) struct Located {
    pub record: Record,
    /// Of the nearest folder above its file, which shows if the drive is pulled out later on.
    pub device: u64,
    /// Its destination, if that is on a drive that is away. The record then has none.
    pub absent_destination: Option<PathBuf>,
}

pub(super) struct Drives {
    /// As the run found them.
    then: Vec<Mount>,
    now: Option<Vec<Mount>>,
    /// Where each folder is now, if its drive is here.
    folders: HashMap<PathBuf, Option<(PathBuf, u64)>>,
}

impl Drives {
    pub(crate) fn new(then: Vec<Mount>) -> Self {
        Self {
            then,
            now: None,
            folders: HashMap::new(),
        }
    }

    pub(crate) fn locate(&mut self, recorded: &Record) -> Result<Located, Skip> {
        let away = || Skip::DriveAway(recorded.path.clone());
        if self.then.is_empty() && !seems_present(recorded) {
            return Err(away());
        }
        let (path, device) = self.find_with_device(&recorded.path).ok_or_else(away)?;
        let mut located = Located {
            record: Record {
                path,
                ..recorded.clone()
            },
            device,
            absent_destination: None,
        };
        if let Some(keeper) = &recorded.keeper {
            // It is only read, and its bytes are checked, so any drive will do.
            located.record.keeper = self.find(keeper).or_else(|| Some(keeper.clone()));
        }
        if let Some(destination) = &recorded.destination {
            located.record.destination = self.find(destination);
            if located.record.destination.is_none() {
                located.absent_destination = Some(destination.clone());
            }
        }
        Ok(located)
    }

    /// Where a recorded path is now. `None` while its drive is away.
    pub(crate) fn find(&mut self, path: &Path) -> Option<PathBuf> {
        self.find_with_device(path).map(|(path, _)| path)
    }

    fn find_with_device(&mut self, path: &Path) -> Option<(PathBuf, u64)> {
        let folder = path.parent()?;
        if !self.folders.contains_key(folder) {
            let found = self.search_folder_of(path);
            self.folders.insert(folder.to_owned(), found);
        }
        let (folder, device) = self.folders[folder].as_ref()?;
        Some((folder.join(path.file_name()?), *device))
    }

    fn search_folder_of(&mut self, path: &Path) -> Option<(PathBuf, u64)> {
        let now = self.search(path)?;
        let (device, _) = nearest_folder(&now)?;
        Some((now.parent()?.to_owned(), device))
    }

    fn search(&mut self, path: &Path) -> Option<PathBuf> {
        let folder = path.parent()?;
        let above = self
            .then
            .iter()
            .filter(|mount| folder.starts_with(&mount.point));
        let Some(then) = above.max_by_key(|mount| mount.point.components().count()) else {
            return Some(path.to_owned());
        };
        let shows_it = |candidate: &Path| {
            mount_above(candidate)
                .is_some_and(|now| then.translate(path, &now).as_deref() == Some(candidate))
        };
        if shows_it(path) {
            return Some(path.to_owned());
        }
        let mounts = self.now.get_or_insert_with(platform::mounts);
        for now in mounts {
            if let Some(candidate) = then.translate(path, now)
                && shows_it(&candidate)
            {
                return Some(candidate);
            }
        }
        // Another part of the same volume may be mounted there, as after a snapshot is rolled back.
        let is_same_volume = mount_above(path)?.volume == then.volume;
        is_same_volume.then(|| path.to_owned())
    }
}

/// For a run that recorded no volume ids. An unplugged drive leaves a bare folder that belongs to the
/// volume above. A device number alone cannot show that, since it may change at each plugging.
fn seems_present(record: &Record) -> bool {
    nearest_folder(&record.path).is_some_and(|(device, _)| device == record.before.identity.device)
        || volume_depth(&record.path) >= record.before.volume_depth.max(1)
}
