//! The plan that acts on marked copies.

use std::collections::BTreeMap;
use std::path::Path;

use super::spare_databases::spare_databases;
use super::{Basis, Chooser, Plan};
use crate::content::Hashing;
use crate::model::{Action, Digest, DirId, FileSet, Group, Replica, Tree};

/// Which copies go, by the marks and by where a move takes them.
struct Sorter<'a> {
    chooser: &'a Chooser,
    marks: &'a FileSet,
    /// The folder that a move fills.
    target: Option<DirId>,
}

/// The copies of one group.
#[derive(Default)]
struct Sorted<'a> {
    extras: Vec<Replica<'a>>,
    kept: Vec<Replica<'a>>,
    database_parts: Vec<Replica<'a>>,
}

impl<'a> Sorter<'a> {
    fn goes(&self, replica: Replica) -> bool {
        let tree = self.chooser.tree();
        let is_in_target = |name| self.target.is_some_and(|target| tree.holds(target, name));
        let may_go = |&name| self.marks.contains(name) && !is_in_target(name);
        replica.names().iter().all(may_go) && !self.chooser.forbids(replica)
    }

    /// People empty the folder that extras are moved to. The judge knows what earlier runs put
    /// there, but not that this run is about to make a folder such a one.
    fn is_among_the_extras(&self, replica: Replica) -> bool {
        let Some(target) = self.target else {
            return false;
        };
        let tree = self.chooser.tree();
        !self.chooser.judge().is_standard_folder(target)
            && replica.names().iter().all(|&name| tree.holds(target, name))
    }

    fn sort(&self, group: &'a Group) -> Sorted<'a> {
        let mut sorted = Sorted::default();
        let mut has_copy_in_target = false;
        for replica in group.replicas(self.chooser.tree()) {
            if self.is_among_the_extras(replica) {
                has_copy_in_target = true;
            } else if self.chooser.databases().has(replica) {
                sorted.database_parts.push(replica);
            } else if self.goes(replica) {
                sorted.extras.push(replica);
            } else {
                sorted.kept.push(replica);
            }
        }
        if sorted.kept.is_empty()
            && has_copy_in_target
            && let Some((best, _)) = self.chooser.keeper(sorted.extras.iter().copied())
        {
            sorted.extras.retain(|&extra| extra != best);
            sorted.kept.push(best);
        }
        sorted
    }
}

impl Plan {
    /// Marks on guarded files are ignored, and so is a group in which no copy would stay, and a
    /// database that would not go whole.
    pub fn from_marks<'a>(
        chooser: &Chooser,
        groups: impl IntoIterator<Item = &'a Group>,
        marks: &FileSet,
        action: Action,
        hashing: Hashing,
    ) -> Self {
        let tree = chooser.tree();
        let databases = chooser.databases();
        let base = chooser.common_root().map(|root| tree.dir_path(root));
        let base = base.as_deref();
        let mut plan = Self::new(action, hashing);
        let sorter = Sorter {
            chooser,
            marks,
            target: plan.target_within(chooser),
        };
        let mut parts = Vec::new();
        for group in groups {
            if !group.files().iter().any(|&file| marks.contains(file)) {
                continue;
            }
            let sorted = sorter.sort(group);
            plan.add_extras(chooser, &sorted.extras, &sorted.kept, group.digest, base);
            for part in sorted.database_parts {
                parts.push((part, group.digest));
            }
        }
        // Two databases that share a file would corrupt each other at the first write.
        if plan.action.operation().removes_name() {
            let mut going = FileSet::default();
            for (part, _) in parts.iter().filter(|(part, _)| sorter.goes(*part)) {
                going.set(part.names(), true);
            }
            let spare = spare_databases(chooser, &parts, |file| going.contains(file), |_| false);
            for (file, basis) in spare {
                plan.add(tree, file, tree.freeable_alone(file), basis, base);
            }
        }
        // Folder by folder suits the disk. The sort is stable, and the space goes with whichever name comes last.
        plan.steps
            .sort_by_key(|step| step.file.map(|file| databases.turn(file)));
        plan
    }

    fn add_extras(
        &mut self,
        chooser: &Chooser,
        extras: &[Replica],
        kept: &[Replica],
        digest: Digest,
        base: Option<&Path>,
    ) {
        let tree = chooser.tree();
        let Some((best, _)) = chooser.keeper(kept.iter().copied()) else {
            return;
        };
        let is_link = matches!(self.action, Action::Hardlink | Action::Reflink);
        let device_of = |replica: &Replica| tree.dir(tree.dir_of(replica.first())).identity.device;
        let mut bases = BTreeMap::new();
        for extra in extras {
            let device = device_of(extra);
            let basis = bases.entry(device).or_insert_with(|| {
                // A link needs a keeper on its own volume.
                let near = kept.iter().filter(|it| is_link && device_of(it) == device);
                let keeper = chooser.keeper(near.copied()).map_or(best, |(it, _)| it);
                Basis::Copy {
                    keeper: tree.path(keeper.first()).into(),
                    digest,
                }
            });
            self.add_replica(tree, *extra, basis, base);
        }
    }

    fn add_replica(&mut self, tree: &Tree, replica: Replica, basis: &Basis, base: Option<&Path>) {
        let last = replica.names().iter().max();
        // A clone changes the file, not a name, so one step does for all its names.
        let is_clone = self.action == Action::Reflink;
        for name in replica
            .names()
            .iter()
            .filter(|&name| !is_clone || Some(name) == last)
        {
            let freeable = if is_clone {
                replica.entry(tree).own_bytes()
            } else {
                replica.freeable(tree)
            };
            self.add(
                tree,
                *name,
                if Some(name) == last { freeable } else { 0 },
                basis.clone(),
                base,
            );
        }
    }
}
