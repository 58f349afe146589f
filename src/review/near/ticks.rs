//! Ticking versions. Each that is ticked has one that stays in its place.

use std::path::{Path, PathBuf};

use super::Near;
use crate::model::{FileId, FileSet, Tally};
use crate::plan::{Chooser, Revision};
use crate::similar::{Relation, Versions};
use crate::workflow::{self, Taking};

impl Near {
    /// In the tab in view, listed or not.
    pub(crate) fn ticked(&self) -> Tally {
        let files = self.ticks.files.iter();
        let in_tab = files.filter(|&file| self.listing.files.contains(file));
        in_tab
            .map(|file| Tally::file(self.chooser.tree().freeable_alone(file)))
            .sum()
    }

    pub(crate) fn may_tick(&self, group: &Versions, file: FileId) -> bool {
        may_tick(group, file, &self.chooser, &self.ticks.files)
    }

    pub(super) fn tick(&mut self, changes: &[(&Path, bool)]) {
        let find = |&(path, is_ticked)| Some((self.find(path)?, is_ticked));
        let changes: Vec<_> = changes.iter().filter_map(find).collect();
        self.ticks.change(|ticks| {
            for ((group, file), is_ticked) in changes {
                if !is_ticked {
                    ticks.set(&[file], false);
                } else if may_tick(&group, file, &self.chooser, ticks) {
                    ticks.set(&[file], true);
                    // They were spare only because it stayed.
                    for version in &group.versions {
                        if version.of == file && matches!(version.relation, Relation::Lesser(_)) {
                            ticks.set(&[version.file], false);
                        }
                    }
                }
            }
        });
    }

    pub(super) fn tick_lesser(&mut self, taking: Taking) {
        self.ticks.change(|ticks| {
            for group in &self.listing.groups {
                let taken: Vec<_> = taking.among(group, &self.chooser, ticks).collect();
                ticks.set(&taken, true);
            }
        });
    }

    pub(super) fn untick_all(&mut self) {
        let files: Vec<_> = self.listing.files.iter().collect();
        self.ticks.change(|ticks| ticks.set(&files, false));
    }

    pub(super) fn revise(&mut self, revision: &Revision, chooser: &Chooser) {
        let here = |files: &[FileId]| {
            let paths: Vec<_> = files.iter().map(|&it| chooser.tree().path(it)).collect();
            let found = self
                .chooser
                .tree()
                .find_files(paths.iter().map(PathBuf::as_path));
            found.into_iter().flatten().collect()
        };
        let revision = Revision {
            staying: here(&revision.staying),
            going: here(&revision.going),
        };
        self.ticks.change(|ticks| revision.apply_to(ticks));
    }
}

/// The last of a group stays, and so does the last that is not damaged.
fn may_tick(group: &Versions, file: FileId, chooser: &Chooser, ticks: &FileSet) -> bool {
    let version = group.versions.iter().find(|version| version.file == file);
    !chooser.forbids_name(file)
        && version.is_some_and(|it| workflow::keeper_of(it, group, ticks).is_some())
}
