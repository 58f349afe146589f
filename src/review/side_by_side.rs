//! Two folders as the Merge screen and its confirmation show them.

use std::path::PathBuf;
use std::sync::Arc;

use crate::model::Tally;
use crate::plan::Merger;
use crate::workflow::Clash;

/// Files with their sizes.
#[derive(Default)]
pub struct Pile {
    pub files: Vec<(PathBuf, u64)>,
    pub tally: Tally,
}

impl Pile {
    fn add(&mut self, path: PathBuf, size: u64) {
        self.files.push((path, size));
        self.tally += Tally::file(size);
    }
}

pub struct SideBySide {
    pub merger: Arc<Merger>,
    pub only_here: Pile,
    pub in_both: Pile,
    pub only_there: Pile,
    /// Second copies of what moves.
    pub repeats: u64,
    pub clashes: Vec<Clash>,
    /// Why they cannot be merged this way round.
    pub refusal: Option<String>,
}

impl SideBySide {
    pub(super) fn new(merger: Merger) -> Self {
        let merger = Arc::new(merger);
        let mut sides = Self {
            merger: merger.clone(),
            only_here: Pile::default(),
            in_both: Pile::default(),
            only_there: Pile::default(),
            repeats: 0,
            clashes: Vec::new(),
            refusal: None,
        };
        for item in &merger.inventory.items {
            if item.is_saved() {
                sides.only_here.add(item.step.path.clone(), item.step.size);
            } else if item.is_repeat_in(&merger.inventory.folder) {
                sides.repeats += 1;
            } else {
                sides.in_both.add(item.step.path.clone(), item.step.size);
            }
        }
        for (path, size) in &merger.only_there {
            sides.only_there.add(path.clone(), *size);
        }
        sides
    }
}
