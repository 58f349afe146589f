//! What the banner of a run goes on to say: the space that is to be had, and where files went.

use std::path::PathBuf;
use std::sync::Arc;

use crate::apply::{Fate, FreeRequest, Freeing, Space, TrashTotals, Trashed};
use crate::error::Result;
use crate::model::{Control, Operation, Tally};
use crate::platform::Home;
use crate::workflow;

/// What some runs still hold in a Trash.
#[derive(Clone, Debug, Default)]
pub struct Held {
    pub runs: Vec<u32>,
    pub totals: TrashTotals,
    /// They are listed before the user agrees to lose them.
    pub without_copy: Arc<[Trashed]>,
}

impl Held {
    /// The files of a run come together.
    pub(super) fn of(files: &[Trashed]) -> Self {
        let mut runs: Vec<u32> = files.iter().map(|file| file.run).collect();
        runs.dedup();
        let without_copy = files.iter().filter(|file| file.fate == Fate::NoCopy);
        Self {
            runs,
            totals: TrashTotals::of(files),
            without_copy: without_copy.cloned().collect(),
        }
    }

    pub(crate) fn all(&self) -> Tally {
        [self.totals.going(), self.totals.staying].into_iter().sum()
    }

    pub(crate) fn request(&self, gives_up_files_without_copy: bool) -> FreeRequest {
        FreeRequest {
            runs: self.runs.clone(),
            gives_up_files_without_copy,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Ending {
    pub held: Held,
    pub spaces: Vec<Space>,
    /// The spaces are as measured before and after, and no forecast.
    pub has_freed: bool,
    /// The folders that files were saved, moved or copied to.
    pub destinations: Vec<(Operation, PathBuf)>,
}

impl Ending {
    pub(super) fn of_run(run: u32, home: &Home, control: &Control) -> Result<Self> {
        let files = workflow::in_trash(&[run], home, control)?;
        Ok(Self {
            held: Held::of(&files),
            spaces: spaces_to_come(&files),
            has_freed: false,
            destinations: workflow::destinations(run, home)?,
        })
    }

    /// All that is left to offer is the second step, for the files that have no copy.
    pub(super) fn of_freeing(freeing: &Freeing) -> Self {
        let mut left: Vec<Trashed> = freeing.awaiting_consent().cloned().collect();
        for file in &mut left {
            file.fate = Fate::NoCopy;
        }
        Self {
            held: Held::of(&left),
            spaces: freeing.spaces.clone(),
            has_freed: true,
            destinations: Vec::new(),
        }
    }
}

/// What the first button gives: the copies' space, or the others' if there are no copies.
pub(super) fn spaces_to_come(files: &[Trashed]) -> Vec<Space> {
    let has_copies = files.iter().any(|file| file.fate == Fate::Copy);
    let first = if has_copies { Fate::Copy } else { Fate::NoCopy };
    Space::without(files.iter().filter(|file| file.fate == first))
}
