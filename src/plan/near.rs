//! The plan that moves near copies away. Of the versions of one thing, the last always stays.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Basis, Chooser, NearCopy, NewSidecar, Plan, Seen, Step};
use crate::content::Hashing;
use crate::content::notes::Notes;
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
        let mut by_new_sidecar = BTreeMap::<Option<&Path>, Vec<&NearCopy>>::new();
        for copy in copies {
            let file = copy.file;
            let stays = chooser.forbids_name(file)
                || chooser.databases().of(file).is_some()
                || target.is_some_and(|target| tree.holds(target, file))
                || copy.keepers.is_empty()
                || kept.contains(&*tree.path(file));
            if !stays {
                let saves_to = copy.baggage.saves_to.as_deref();
                by_new_sidecar.entry(saves_to).or_default().push(copy);
            }
        }
        // Undo relies on this order: those that save nothing, and then each new file with its own.
        for (path, copies) in by_new_sidecar {
            let saved_in = path.map(|path| Arc::new(NewSidecar::new(path, &copies, tree)));
            if let Some(sidecar) = &saved_in {
                let size = sidecar.text.len() as u64;
                let basis = Basis::Notes(sidecar.clone());
                plan.steps
                    .push(Step::plain(sidecar.path.clone(), size, basis));
            }
            for copy in copies {
                plan.add_near_copy(tree, copy, saved_in.clone(), base.as_deref());
            }
        }
        plan
    }

    fn add_near_copy(
        &mut self,
        tree: &Tree,
        copy: &NearCopy,
        saved_in: Option<Arc<NewSidecar>>,
        base: Option<&Path>,
    ) {
        let baggage = &copy.baggage;
        let sidecars = baggage.sidecars.iter().chain(&baggage.keepers_sidecars);
        let basis = Basis::NearCopy {
            stamp: copy.stamp,
            keepers: copy.keepers.clone(),
            sidecars: sidecars.cloned().collect(),
            saved_in,
        };
        self.add(tree, copy.file, tree.freeable_alone(copy.file), basis, base);
        // Their steps name no file of the tree, so that nobody can tick them without their photo.
        for Seen { path, stamp } in &baggage.sidecars {
            let basis = Basis::Sidecar {
                stamp: *stamp,
                keepers: copy.keepers.clone(),
                of: tree.path(copy.file),
            };
            let step = Step {
                frees: stamp.size,
                ..Step::plain(path.clone(), stamp.size, basis)
            };
            self.add_step(step, base);
        }
    }
}

impl NewSidecar {
    /// The `copies` all have the photo as their keeper.
    fn new(path: &Path, copies: &[&NearCopy], tree: &Tree) -> Self {
        let mut notes = Notes::default();
        let mut sources = copies[0].baggage.keepers_sidecars.clone();
        for copy in copies {
            if let Some(own) = &copy.baggage.notes {
                notes.add(own);
            }
            sources.push(Seen {
                path: tree.path(copy.file),
                stamp: copy.stamp,
            });
            sources.extend_from_slice(&copy.baggage.sidecars);
        }
        Self {
            path: path.to_owned(),
            text: notes.to_xmp(),
            photo: copies[0].keepers[0].clone(),
            sources,
        }
    }
}
