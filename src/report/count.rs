//! Counting files as the question before a run does: the sidecars that go along with near copies
//! are told apart, so that a run has one count wherever it is shown.

use crate::apply::TrashTotals;
use crate::messages::t;

#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub files: u64,
    sidecars: u64,
}

impl Count {
    /// `all` takes in the `sidecars`. By themselves, they are files like any other.
    pub(crate) fn of(all: u64, sidecars: u64) -> Self {
        let sidecars = if sidecars < all { sidecars } else { 0 };
        Self {
            files: all - sidecars,
            sidecars,
        }
    }

    pub(crate) fn without_copy(totals: &TrashTotals) -> Self {
        Self::of(totals.without_copy.files, totals.sidecars)
    }

    /// `say` gives a title or a label for so many files.
    pub(crate) fn label(self, say: impl FnOnce(u64) -> String) -> String {
        let counted = say(self.files);
        match self.sidecars {
            0 => counted,
            count => t!("count-with-sidecars", counted = counted, count = count),
        }
    }

    /// `say` gives a sentence about so many files.
    pub(crate) fn sentence(self, say: impl FnOnce(u64) -> String) -> String {
        let said = say(self.files);
        match self.sidecars {
            0 => said,
            count => format!("{said} {}", t!("sidecars-likewise", count = count)),
        }
    }
}
