//! The plan that moves near copies away.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Basis, Chooser, NearCopy, Plan};
use crate::content::Hashing;
use crate::model::Action;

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
