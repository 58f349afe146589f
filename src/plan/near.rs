//! The plan that moves near copies away, with their sidecars, once what only they hold is saved.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Basis, Chooser, NearCopy, NewSidecar, Plan, Seen, Step};
use crate::content::Hashing;
use crate::content::notes::Notes;
use crate::model::{Action, Tree};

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
            last_look: copy.last_look.clone(),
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
