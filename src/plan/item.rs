//! One thing in a folder that is to go, and what becomes of it.

use super::{Basis, Step};
use crate::judge::Sort;
use crate::model::{DirId, FileId};

/// Files that are of no use without each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bundle {
    Thing(DirId),
    /// Companions or a database, by their first member.
    Set(FileId),
}

#[derive(Clone, Debug)]
pub struct Item {
    pub step: Step,
    /// False also for a file that has a copy but is saved to keep its working thing or its set whole.
    pub is_missing: bool,
    pub sort: Sort,
    pub bundle: Option<Bundle>,
    pub(super) keeper: Option<FileId>,
    /// The space that it gives back if it is not saved after all.
    pub(super) own_bytes: u64,
}

impl Item {
    /// It is missing if the step needs it saved, and personal until it is sorted.
    pub(super) fn new(step: Step, keeper: Option<FileId>, own_bytes: u64) -> Self {
        Self {
            is_missing: matches!(step.basis, Basis::Unique),
            step,
            sort: Sort::Personal,
            bundle: None,
            keeper,
            own_bytes,
        }
    }

    pub fn is_saved(&self) -> bool {
        matches!(self.step.basis, Basis::Unique)
    }
}
