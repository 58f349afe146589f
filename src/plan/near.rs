//! The plan that moves near copies away. Of the versions of one thing, the last always stays.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Basis, Chooser, NearCopy, Plan, Seen};
use crate::content::Hashing;
use crate::model::{Action, FileId, FileSet, Tree};

/// The best of the versions that do not go. Without one, none of them may go.
fn staying(
    versions: impl IntoIterator<Item = FileId>,
    goes: impl Fn(FileId) -> bool,
) -> Option<FileId> {
    versions.into_iter().find(|&version| !goes(version))
}

impl Chooser {
    /// Whether `file` may be ticked along with those of its versions that are already.
    pub(crate) fn may_tick_version(
        &self,
        file: FileId,
        versions: impl IntoIterator<Item = FileId>,
        ticks: &FileSet,
    ) -> bool {
        let goes = |version| version == file || ticks.contains(version);
        staying(versions, goes).is_some() && !self.need(file).is_some_and(|need| need.is_firm())
    }
}

impl NearCopy {
    /// The ticked ones among some versions, which come best first. None if all are ticked.
    pub(crate) fn ticked_among(
        tree: &Tree,
        versions: impl Iterator<Item = FileId> + Clone,
        ticks: &FileSet,
    ) -> Vec<Self> {
        let goes = |version| ticks.contains(version);
        let Some(keeper) = staying(versions.clone(), goes) else {
            return Vec::new();
        };
        let keepers: Arc<[Seen]> = Arc::new([Seen {
            path: tree.path(keeper),
            stamp: tree.file(keeper).stamp(),
        }]);
        let copy = |file| Self {
            file,
            stamp: tree.file(file).stamp(),
            keepers: keepers.clone(),
            baggage: Default::default(),
        };
        versions
            .filter(|&version| goes(version))
            .map(copy)
            .collect()
    }
}

impl Plan {
    /// Near copies only ever move: to a folder, or else to the Trash. One that is guarded, or is a keeper, stays.
    pub fn for_near_copies(chooser: &Chooser, copies: &[NearCopy], to: Option<PathBuf>) -> Self {
        let tree = chooser.tree();
        let action = to.map_or(Action::Trash, |to| Action::Move { to });
        let mut plan = Self::new(action, Hashing::default());
        let base = chooser.common_root().map(|root| tree.dir_path(root));
        let target = plan.target_within(chooser);
        let keepers = copies.iter().flat_map(|copy| copy.keepers.iter());
        let kept: BTreeSet<&Path> = keepers.map(|keeper| &*keeper.path).collect();
        for copy in copies {
            let file = copy.file;
            let stays = chooser.forbids_name(file)
                || chooser.databases().of(file).is_some()
                || target.is_some_and(|target| tree.holds(target, file))
                || copy.keepers.is_empty()
                || kept.contains(&*tree.path(file));
            if stays {
                continue;
            }
            let basis = Basis::NearCopy {
                stamp: copy.stamp,
                keepers: copy.keepers.clone(),
            };
            plan.add(
                tree,
                file,
                tree.freeable_alone(file),
                basis,
                base.as_deref(),
            );
        }
        plan
    }
}
