//! A keeper that was copied a moment ago may exist only in memory, and a power cut would take it.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::apply::opened::Opened;
use crate::model::Time;
use crate::platform;

#[derive(Default)]
pub(super) struct Durability {
    /// When each volume that holds keepers was synced, if it can be as a whole.
    volumes: HashMap<u64, Option<Time>>,
    files: HashSet<PathBuf>,
}

impl Durability {
    pub fn ensure(&mut self, keeper: &Opened) -> io::Result<()> {
        let sync_volume = || {
            let started = Time::now();
            keeper
                .place
                .folder()
                .sync_volume()
                .is_ok()
                .then_some(started)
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
        match platform::sync(&keeper.file) {
            Err(error) if !has_nothing_to_sync(&error) => return Err(error),
            _ => self.files.insert(keeper.path.clone()),
        };
        Ok(())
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
