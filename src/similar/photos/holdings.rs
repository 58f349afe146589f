//! What lesser versions of a photo hold, in themselves or in their sidecars, that the best one lacks.

use crate::content::notes::Notes;
use crate::model::{Detail, FileId};
use crate::plan::{Baggage, Chooser};
use crate::similar::version::Holding;

pub(super) struct Holder<'a> {
    pub file: FileId,
    /// Those inside the file.
    pub notes: &'a Notes,
    /// What it has that no sidecar could hold.
    pub extras: &'a [Detail],
}

/// One for each of `lesser`.
pub(super) fn weigh(_best: &Holder, lesser: &[Holder], _chooser: &Chooser) -> Vec<Holding> {
    let nothing = |_| Holding {
        only_here: Vec::new(),
        baggage: Some(Baggage::default()),
    };
    lesser.iter().map(nothing).collect()
}
