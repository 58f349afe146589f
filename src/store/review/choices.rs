//! What the user has chosen in a review, besides the ticks on exact copies.

use std::path::PathBuf;

use crate::model::{FileId, FileSet, Stamp};

/// How the ticks came about, which decides what may change them.
#[derive(Clone, Default)]
pub struct Choices {
    /// Chosen as keepers, or unticked by hand.
    pub kept: FileSet,
    /// Ticks that no change of the keep rules moves.
    pub by_hand: FileSet,
    /// All files of the groups in which the leftovers were marked.
    pub leftovers_marked: FileSet,
    /// The same for those in which the copies filed twice were marked too.
    pub extras_marked: FileSet,
}

impl Choices {
    pub(super) fn is_empty(&self) -> bool {
        self.kept.is_empty()
            && self.by_hand.is_empty()
            && self.leftovers_marked.is_empty()
            && self.extras_marked.is_empty()
    }

    /// For files whose ticks are done with.
    pub(crate) fn forget(&mut self, files: &[FileId]) {
        self.by_hand.set(files, false);
        self.leftovers_marked.set(files, false);
        self.extras_marked.set(files, false);
    }
}

/// The groups of look-alikes that have a tick. They go by path, since photos are listed afresh at each start.
#[derive(Clone, Default)]
pub struct SavedPhotos {
    /// From 0 for the strictest.
    pub strictness: u8,
    pub groups: Vec<Vec<SavedPhoto>>,
}

#[derive(Clone)]
pub struct SavedPhoto {
    pub path: PathBuf,
    pub stamp: Stamp,
    pub is_ticked: bool,
}

/// An archive that has a tick. It goes by path too, so that the tick outlives a rescan.
#[derive(Clone, PartialEq, Eq)]
pub struct SavedArchive {
    pub path: PathBuf,
    pub stamp: Stamp,
}
