//! Deciding which copies stay, and turning marks into a plan. Nothing here reads or changes a scanned file.

mod chooser;
mod databases;
mod guards;
mod inventory;
mod keeper;
pub(crate) mod links;
mod marking;
mod policy;
mod rules;
mod saving;
mod sets;
mod twins;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use crate::model::Matching;
pub use chooser::Chooser;
pub use guards::Guards;
pub use inventory::{Inventory, Item};
pub use keeper::Reason;
pub use marking::{Marking, Ruling};
pub(crate) use policy::Shield;
pub use policy::{Policy, Protection, Whereabouts};
pub use rules::Rule;

use crate::content::Hashing;
use crate::model::{
    Action, Digest, DirId, FileId, FileSet, Group, Operation, Replica, Stamp, Tally, Tree,
};

/// A file as it was when the user was shown it.
#[derive(Clone, Debug)]
pub struct Seen {
    pub path: PathBuf,
    pub stamp: Stamp,
}

/// A file with bytes of its own, and the files that make it unnecessary.
#[derive(Clone, Debug)]
pub struct NearCopy {
    pub file: FileId,
    pub stamp: Stamp,
    pub keepers: Arc<[Seen]>,
}

/// Why a file may go. `apply` checks it again just before acting.
#[derive(Clone, Debug)]
pub enum Basis {
    /// The keeper has the same bytes.
    Copy { keeper: Arc<Path>, digest: Digest },
    /// The keeper is another name of the same file, or a symlink with the same text.
    Twin { keeper: PathBuf },
    /// It has bytes of its own, so it may only be moved, and only if it and its keepers are unchanged.
    NearCopy { stamp: Stamp, keepers: Arc<[Seen]> },
    /// It exists nowhere else, and is moved to safety.
    Unique,
    /// A pipe or socket. It holds nothing, and undo can make it again.
    Hollow,
}

impl Basis {
    /// The one file that stands in for it.
    pub fn keeper(&self) -> Option<&Path> {
        match self {
            Self::Copy { keeper, .. } => Some(keeper),
            Self::Twin { keeper } => Some(keeper),
            Self::NearCopy { .. } | Self::Unique | Self::Hollow => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    pub path: PathBuf,
    pub size: u64,
    /// The space that this step gives back. Of a file with several names, the last one carries it.
    pub frees: u64,
    pub basis: Basis,
    /// Where a move takes it, if nothing is there yet.
    pub destination: Option<PathBuf>,
    /// For a symlink that is saved: its text there, if the old one would not lead to its file.
    pub link_text: Option<PathBuf>,
    pub file: Option<FileId>,
}

/// Steps in which no file is both kept and removed, and none is protected. Only this module can make one.
#[derive(Clone, Debug)]
pub struct Plan {
    action: Action,
    steps: Vec<Step>,
    /// Folders to remove if the steps leave them empty.
    emptied: Vec<PathBuf>,
    /// Folders to make, each after the one whose mode it takes.
    folder_copies: BTreeSet<(PathBuf, PathBuf)>,
    /// The folder that is retired.
    subject: Option<PathBuf>,
    /// Where the destinations lie.
    target: Option<PathBuf>,
    /// The repositories and bundles that are saved.
    units: Vec<PathBuf>,
    pub hashing: Hashing,
    pub vault: Option<PathBuf>,
}

/// What it takes for a plan to fit its target. Steps are named by their places in the plan.
#[derive(Default)]
pub(crate) struct Amendments {
    pub destinations: Vec<(usize, PathBuf)>,
    pub link_texts: Vec<(usize, PathBuf)>,
    /// Pipes and sockets that are removed rather than saved.
    pub hollow: Vec<usize>,
    pub folder_copies: BTreeSet<(PathBuf, PathBuf)>,
}

impl Plan {
    fn new(action: Action, hashing: Hashing) -> Self {
        let target = match &action {
            Action::Move { to } => Some(to.clone()),
            _ => None,
        };
        Self {
            action,
            target,
            units: Vec::new(),
            steps: Vec::new(),
            emptied: Vec::new(),
            folder_copies: BTreeSet::new(),
            subject: None,
            hashing,
            vault: None,
        }
    }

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
        let mut plan = Self::new(action, hashing);
        let target = plan.target_within(chooser);
        let is_in_target = |file| target.is_some_and(|target| tree.holds(target, file));
        let may_go = |file| marks.contains(file) && !is_in_target(file);
        let goes = |replica: &Replica| {
            replica.names().iter().all(|&name| may_go(name)) && !chooser.forbids(*replica)
        };
        // People empty the folder that extras are moved to, so a copy there does not last.
        let is_target_lasting =
            target.is_none_or(|target| chooser.judge().is_standard_folder(target));
        let lasts = |replica: &Replica| {
            is_target_lasting || !replica.names().iter().all(|&name| is_in_target(name))
        };
        let mut parts = Vec::new();
        for group in groups {
            if !group.files().iter().any(|&file| marks.contains(file)) {
                continue;
            }
            let (mut extras, mut kept) = (Vec::new(), Vec::new());
            for replica in group.replicas(tree).filter(lasts) {
                if databases.has(replica) {
                    parts.push((replica, group.digest));
                } else if goes(&replica) {
                    extras.push(replica);
                } else {
                    kept.push(replica);
                }
            }
            if kept.is_empty()
                && !group.replicas(tree).all(|replica| lasts(&replica))
                && let Some((best, _)) = chooser.keeper(extras.iter().copied())
            {
                extras.retain(|&extra| extra != best);
                kept.push(best);
            }
            plan.add_extras(chooser, &extras, &kept, group.digest, base.as_deref());
        }
        // Two databases that share a file would corrupt each other at the first write.
        if plan.action.operation().removes_name() {
            let mut going = FileSet::default();
            for (part, _) in parts.iter().filter(|(part, _)| goes(part)) {
                going.set(part.names(), true);
            }
            let spare = databases.spare(chooser, &parts, |file| going.contains(file), |_| false);
            for (file, basis) in spare {
                let frees = tree.freeable_alone(file);
                plan.add(tree, file, frees, basis, base.as_deref());
            }
        }
        // Folder by folder suits the disk. The sort is stable, and the space goes with whichever name comes last.
        plan.steps
            .sort_by_key(|step| step.file.map(|file| databases.turn(file)));
        plan
    }

    /// The folder that a move fills, unless it lies above all that was scanned.
    fn target_within(&self, chooser: &Chooser) -> Option<DirId> {
        let tree = chooser.tree();
        let target = tree.find_dir(self.target()?)?;
        let is_above_all = chooser
            .common_root()
            .is_some_and(|root| root != target && tree.contains(target, root));
        (!is_above_all).then_some(target)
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

    /// Near copies only ever move: to a folder, or else to the Trash. One that is guarded, or is a keeper, stays.
    pub fn for_near_copies(chooser: &Chooser, copies: &[NearCopy], to: Option<PathBuf>) -> Self {
        let (tree, mut plan) = (
            chooser.tree(),
            Self::new(
                to.map_or(Action::Trash, |to| Action::Move { to }),
                Hashing::default(),
            ),
        );
        let base = chooser.common_root().map(|root| tree.dir_path(root));
        let target = plan.target_within(chooser);
        let kept: BTreeSet<&Path> = copies
            .iter()
            .flat_map(|copy| copy.keepers.iter())
            .map(|keeper| &*keeper.path)
            .collect();
        for NearCopy {
            file,
            stamp,
            keepers,
        } in copies.iter().cloned()
        {
            let is_guarded = chooser.forbids_name(file);
            let stays = is_guarded
                || chooser.databases().of(file).is_some()
                || target.is_some_and(|target| tree.holds(target, file));
            if !stays && !keepers.is_empty() && !kept.contains(&*tree.path(file)) {
                plan.add(
                    tree,
                    file,
                    tree.freeable_alone(file),
                    Basis::NearCopy { stamp, keepers },
                    base.as_deref(),
                );
            }
        }
        plan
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

    fn add(&mut self, tree: &Tree, file: FileId, frees: u64, basis: Basis, base: Option<&Path>) {
        let path = tree.path(file);
        let destination = match &self.action {
            Action::Move { to } => Some(mirrored(&path, base, to)),
            _ => None,
        };
        if let (Action::Move { to }, Some(base)) = (&self.action, base) {
            let folders = path
                .ancestors()
                .skip(1)
                .take_while(|folder| *folder != base && folder.starts_with(base));
            self.folder_copies.extend(
                folders.map(|folder| (folder.to_owned(), mirrored(folder, Some(base), to))),
            );
        }
        self.steps.push(Step {
            path,
            size: tree.file(file).size,
            frees,
            basis,
            destination,
            link_text: None,
            file: Some(file),
        });
    }

    /// Also removes the folders that this leaves empty, but no scanned root and none of the home's standard folders.
    pub fn removing_emptied_folders(mut self, chooser: &Chooser) -> Self {
        let tree = chooser.tree();
        let mut emptied = BTreeSet::<DirId>::new();
        for file in self
            .steps
            .iter()
            .filter_map(|step| step.file)
            .filter(|_| self.action.operation().removes_name())
        {
            for dir in tree
                .ancestors(tree.dir_of(file))
                .take_while(|&dir| chooser.may_remove_folder(dir))
            {
                if !emptied.insert(dir) {
                    break;
                }
            }
        }
        self.emptied = emptied.into_iter().map(|dir| tree.dir_path(dir)).collect();
        self
    }

    pub fn action(&self) -> &Action {
        &self.action
    }

    pub fn operation_of(&self, step: &Step) -> Operation {
        if matches!(step.basis, Basis::Unique) {
            Operation::Save
        } else {
            self.action.operation()
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn emptied(&self) -> &[PathBuf] {
        &self.emptied
    }

    pub fn folder_copies(&self) -> &BTreeSet<(PathBuf, PathBuf)> {
        &self.folder_copies
    }

    pub fn subject(&self) -> Option<&Path> {
        self.subject.as_deref()
    }

    pub(crate) fn target(&self) -> Option<&Path> {
        self.target.as_deref()
    }

    pub(crate) fn units(&self) -> &[PathBuf] {
        &self.units
    }

    /// Changes where things go, and nothing about what goes or what stands in for it.
    pub(crate) fn amend(&mut self, amendments: Amendments) {
        for (at, destination) in amendments.destinations {
            self.steps[at].destination = Some(destination);
        }
        for (at, text) in amendments.link_texts {
            self.steps[at].link_text = Some(text);
        }
        self.folder_copies = amendments.folder_copies;
        for &at in &amendments.hollow {
            self.steps[at].basis = Basis::Hollow;
            self.steps[at].destination = None;
        }
        if !amendments.hollow.is_empty() {
            // Nothing is removed before all is saved.
            self.steps
                .sort_by_key(|step| !matches!(step.basis, Basis::Unique));
        }
    }

    /// Whether writing to this path would touch a file that goes, stays or arrives.
    pub fn involves(&self, path: &Path) -> bool {
        let paths = self.steps.iter().flat_map(|step| {
            [
                Some(&*step.path),
                step.basis.keeper(),
                step.destination.as_deref(),
            ]
        });
        self.subject()
            .is_some_and(|folder| path.starts_with(folder))
            || paths.flatten().any(|other| other == path)
    }

    /// The files that go, and the space that gives back.
    pub fn promise(&self) -> Tally {
        self.steps
            .iter()
            .filter(|step| !matches!(step.basis, Basis::Unique))
            .map(|step| Tally::file(step.frees))
            .sum()
    }
}

/// `path` at the same place below `to` as it has below `base`.
fn mirrored(path: &Path, base: Option<&Path>, to: &Path) -> PathBuf {
    let rest = base
        .and_then(|base| path.strip_prefix(base).ok())
        .unwrap_or(path);
    let names = rest
        .components()
        .filter(|part| matches!(part, std::path::Component::Normal(_)));
    to.components().chain(names).collect()
}
