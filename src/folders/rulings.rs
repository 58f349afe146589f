//! The verdict on every copy, as the ticks stand, for the table and the cards to look up.

use std::ops::Range;

use rayon::prelude::*;

use super::backups::Backups;
use crate::judge::{Leftover, Verdict};
use crate::model::{FileId, FileSet, Group};
use crate::plan::{Chooser, Marking, Matching, Ruling};

#[derive(Debug, Default)]
pub struct Rulings {
    /// By file. Keepers have none.
    all: Vec<Ruling>,
    /// What each group may give back, by its first file.
    spare: Vec<(FileId, u64)>,
    pub(super) backups: Backups,
    /// The space of all copies that are not needed.
    pub spare_bytes: u64,
}

impl Rulings {
    pub fn new(chooser: &Chooser, matching: Matching, groups: &[&Group], marks: &FileSet) -> Self {
        let tree = chooser.tree();
        let mut all = Marking::Extras.rulings(chooser, matching, groups.iter().copied(), marks);
        all.par_sort_unstable_by_key(|ruling| ruling.file);
        let backups = Backups::find(chooser.judge());
        for ruling in &mut all {
            if let Verdict::Leftover(Leftover::Backup(place)) = &mut ruling.verdict
                && let Some(backup) = backups.holding(tree, tree.dir_of(ruling.file))
                && !tree.holds(backup, ruling.keeper)
            {
                *place = backup;
            }
        }
        let mut may_go = marks.clone();
        for ruling in all.iter().filter(|ruling| !ruling.verdict.is_needed()) {
            may_go.set(&[ruling.file], true);
        }
        let mut spare = Vec::with_capacity(groups.len());
        for group in groups {
            let going = group
                .replicas(tree)
                .filter(|it| may_go.contains(it.first()));
            spare.push((group.files()[0], going.map(|it| it.freeable(tree)).sum()));
        }
        spare.par_sort_unstable();
        let spare_bytes = spare.iter().map(|&(_, bytes)| bytes).sum();
        Self {
            all,
            spare,
            backups,
            spare_bytes,
        }
    }

    pub(super) fn all(&self) -> &[Ruling] {
        &self.all
    }

    /// Those on a range of files, such as all that are below a folder.
    pub(super) fn on(&self, files: Range<u32>) -> &[Ruling] {
        let place = |file| self.all.partition_point(|ruling| ruling.file.0 < file);
        &self.all[place(files.start)..place(files.end)]
    }

    pub(crate) fn verdict(&self, file: FileId) -> Option<Verdict> {
        let at = self.all.binary_search_by_key(&file, |ruling| ruling.file);
        Some(self.all[at.ok()?].verdict)
    }

    /// None for a group that has not been judged yet.
    pub(crate) fn spare_in(&self, group: &Group) -> Option<u64> {
        let at = self
            .spare
            .binary_search_by_key(&group.files()[0], |&(key, _)| key);
        Some(self.spare[at.ok()?].1)
    }
}
