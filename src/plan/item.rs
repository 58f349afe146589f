//! One thing in a folder that is to go, and what becomes of it.

use super::{Basis, Step};
use crate::model::FileId;

#[derive(Clone, Debug)]
pub struct Item {
    pub step: Step,
    /// False also for a file that has a copy but is saved to keep its working thing or its set whole.
    pub is_missing: bool,
    pub(super) keeper: Option<FileId>,
}

impl Item {
    pub fn is_saved(&self) -> bool {
        matches!(self.step.basis, Basis::Unique)
    }
}
