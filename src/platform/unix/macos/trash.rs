//! The Trash, through `NSFileManager`, which says where an item went and fails on a volume that has no Trash.

use std::io;
use std::path::{Path, PathBuf};

use objc2_foundation::{NSFileManager, NSURL};

use crate::platform::{Home, Place, faults};

pub struct Trash;

impl Trash {
    pub fn new(_: &Home) -> Self {
        Self
    }

    /// Only trying tells.
    pub fn check(&mut self, _file: &Path) -> io::Result<()> {
        Ok(())
    }

    /// macOS chooses the place.
    pub fn folder_for(&mut self, _file: &Path) -> io::Result<Option<PathBuf>> {
        Ok(None)
    }

    pub fn is_free(_slot: &Path) -> bool {
        true
    }

    pub fn put(_: [&Place; 2], path: &Path, _slot: Option<&Path>) -> io::Result<Option<PathBuf>> {
        faults::step()?;
        let (url, mut went_to) = (
            NSURL::from_file_path(path).ok_or(io::ErrorKind::InvalidInput)?,
            None,
        );
        let trashed = NSFileManager::defaultManager()
            .trashItemAtURL_resultingItemURL_error(&url, Some(&mut went_to));
        trashed.map_err(|error| io::Error::other(error.localizedDescription().to_string()))?;
        Ok(went_to.and_then(|url| url.to_file_path()))
    }

    /// The Finder keeps no note that would outlive the item.
    pub fn forget(_path: &Path, _slot: &Path) -> io::Result<()> {
        Ok(())
    }
}
