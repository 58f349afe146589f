//! A keeper that was copied a moment ago may exist only in memory, and a power cut would take it.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::model::Time;
use crate::platform::{self, Folder, Opened, folder_stat};

#[derive(Default)]
pub(super) struct Durability {
    /// When each volume that holds keepers was synced, if it can be as a whole.
    volumes: HashMap<u64, Option<Time>>,
    files: HashSet<PathBuf>,
    /// Those whose own names, and all names above them, are on disk.
    folders: HashSet<PathBuf>,
}

impl Durability {
    /// Syncs the keeper's whole volume once, and after that only keepers that have changed since.
    pub(crate) fn ensure(&mut self, keeper: &Opened) -> io::Result<()> {
        let sync_volume = || {
            let started = Time::now();
            keeper.place.folder().sync_volume().ok()?;
            Some(started)
        };
        let synced = *self
            .volumes
            .entry(keeper.stat.identity.device)
            .or_insert_with(sync_volume);
        if synced.is_some_and(|synced| keeper.stat.changed < synced)
            || self.files.contains(&keeper.path)
        {
            return Ok(());
        }
        check_sync(platform::sync(&keeper.file))?;
        self.files.insert(keeper.path.clone());
        Ok(())
    }

    /// On a volume without a journal, a synced file is lost with any new folder above it whose own name
    /// was not synced.
    pub(crate) fn ensure_way_to(&mut self, folder: &Path) -> io::Result<()> {
        let Some(parent) = folder.parent() else {
            return Ok(());
        };
        if self.folders.contains(folder) {
            return Ok(());
        }
        let above = Folder::open(parent)?;
        if above.own_stat()?.identity.device == folder_stat(folder)?.identity.device {
            check_sync(above.sync())?;
            self.ensure_way_to(parent)?;
        }
        self.folders.insert(folder.to_owned());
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::platform::faults::{Fault, inject};

    #[test]
    fn each_folder_above_a_copy_is_synced_once() {
        let temporary = tempfile::tempdir().unwrap();
        let top = temporary.path().canonicalize().unwrap();
        let deep = top.join("made/for/it");
        platform::Home::make_room_for(&deep.join("copy")).unwrap();
        let mut durability = Durability::default();
        durability.ensure_way_to(&top).unwrap();
        let mut fail_sync =
            |after| inject(Fault::Once, after, || durability.ensure_way_to(&deep)).0;
        assert!(fail_sync(2).is_err(), "the third sync is needed");
        assert!(fail_sync(3).is_ok(), "there is no fourth");
        assert!(fail_sync(0).is_ok(), "none is repeated");
    }
}
