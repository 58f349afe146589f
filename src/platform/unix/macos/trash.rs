//! The Trash, through `NSFileManager`, which says where an item went and fails on a volume that has no Trash.

use std::io;
use std::path::{Path, PathBuf};

use objc2_foundation::{NSFileManager, NSURL};

use crate::model::{Feature, Skip, Time};
use crate::platform::{Home, Place, faults};

/// `NSFeatureUnsupportedError`, which a volume without a Trash gives.
const FEATURE_UNSUPPORTED: isize = 3328;

pub struct Trash;

impl Trash {
    pub(crate) fn new(_: &Home) -> Self {
        Self
    }

    /// Only trying tells.
    pub(crate) fn check(&mut self, _file: &Path) -> io::Result<()> {
        Ok(())
    }

    /// The Trash has no quota.
    pub(crate) fn check_room(&mut self, _files: &[(&Path, u64)]) -> io::Result<()> {
        Ok(())
    }

    /// macOS chooses the place.
    pub(crate) fn folder_for(&mut self, _file: &Path) -> io::Result<Option<PathBuf>> {
        Ok(None)
    }

    pub(crate) fn is_shown(_slot: &Path) -> bool {
        true
    }

    /// The system writes what it needs to put an item back.
    pub(crate) fn mend_note(_path: &Path, _slot: &Path) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn is_free(_slot: &Path) -> bool {
        true
    }

    pub(crate) fn put(
        _: [&Place; 2],
        path: &Path,
        _slot: Option<&Path>,
    ) -> io::Result<Option<PathBuf>> {
        faults::step()?;
        let url = NSURL::from_file_path(path).ok_or(Skip::UnfitName)?;
        let mut went_to = None;
        let trashed = NSFileManager::defaultManager()
            .trashItemAtURL_resultingItemURL_error(&url, Some(&mut went_to));
        trashed.map_err(|error| match error.code() {
            FEATURE_UNSUPPORTED => Skip::Unsupported(Feature::Trash),
            _ => Skip::Failed(error.localizedDescription().to_string()),
        })?;
        Ok(went_to.and_then(|url| url.to_file_path()))
    }

    /// The system's own note is not read, so this cannot tell.
    pub(crate) fn is_item_of(_path: &Path, _slot: &Path) -> Option<bool> {
        None
    }

    /// That is in the system's own note too.
    pub(crate) fn time_of_arrival(_slot: &Path) -> Option<Time> {
        None
    }

    /// The Finder keeps no note that would outlive the item.
    pub(crate) fn forget(_path: &Path, _slot: &Path) -> io::Result<()> {
        Ok(())
    }
}
