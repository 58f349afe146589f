//! Deciding which copies stay, and turning marks into a plan. Nothing here reads or changes a scanned file.

mod belonging;
mod chooser;
mod databases;
mod extras;
mod guards;
mod intake;
mod inventory;
mod item;
mod keeper;
pub(crate) mod lasting;
pub(crate) mod links;
mod marking;
mod merger;
mod near;
mod neighbours;
mod objection;
mod policy;
mod revising;
mod rules;
mod saving;
mod sets;
mod sorting;
mod spare_databases;
mod step;
mod twins;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(crate) use crate::judge::Ruling;
pub use crate::model::Matching;
pub use chooser::Chooser;
pub(crate) use guards::Guards;
pub(crate) use intake::Comparison;
pub use intake::{Filing, Intake};
pub use inventory::Inventory;
pub(crate) use item::{Bundle, Item};
pub(crate) use keeper::Reason;
pub use marking::Marking;
pub(crate) use merger::Merger;
pub(crate) use objection::Dependence;
pub use policy::Policy;
pub(crate) use policy::{Protection, Shield, Whereabouts};
pub(crate) use revising::{Refusal, Reviser, Revision};
pub use rules::Rule;
pub use step::{Baggage, Basis, LastLook, NearCopy, Seen};
pub(crate) use step::{NewSidecar, Step};

use crate::content::Hashing;
use crate::model::{Action, DirId, FileId, Operation, Tally, Tree, VaultAddress};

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
    /// The working things that are saved.
    units: Vec<PathBuf>,
    pub hashing: Hashing,
    pub vault: Option<VaultAddress>,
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

    /// The folder that a move fills, unless it lies above all that was scanned.
    fn target_within(&self, chooser: &Chooser) -> Option<DirId> {
        let tree = chooser.tree();
        let target = tree.find_dir(self.target()?)?;
        let is_above_all = chooser
            .common_root()
            .is_some_and(|root| root != target && tree.contains(target, root));
        (!is_above_all).then_some(target)
    }

    fn add(&mut self, tree: &Tree, file: FileId, frees: u64, basis: Basis, base: Option<&Path>) {
        let step = Step {
            frees,
            file: Some(file),
            ..Step::plain(tree.path(file), tree.file(file).size, basis)
        };
        self.add_step(step, base);
    }

    /// A move takes it to the same place below the target as it has below `base`.
    fn add_step(&mut self, step: Step, base: Option<&Path>) {
        let path = &step.path;
        let destination = match &self.action {
            Action::Move { to } => Some(mirrored(path, base, to)),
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
            destination,
            ..step
        });
    }

    /// Also removes the folders that this leaves with nothing but litter, but no scanned root and none
    /// of the home's standard folders.
    pub fn removing_emptied_folders(mut self, chooser: &Chooser) -> Self {
        if !self.action.operation().removes_name() {
            return self;
        }
        let tree = chooser.tree();
        let mut emptied = BTreeSet::new();
        for file in self.steps.iter().filter_map(|step| step.file) {
            for dir in tree.ancestors(tree.dir_of(file)) {
                if !chooser.may_remove_folder(dir) || !emptied.insert(dir) {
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

    pub(crate) fn operation_of(&self, step: &Step) -> Operation {
        match step.basis {
            Basis::Unique => Operation::Save,
            Basis::Litter | Basis::Unsaved => Operation::Trash,
            Basis::Notes(_) => Operation::SaveNotes,
            _ => self.action.operation(),
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn emptied(&self) -> &[PathBuf] {
        &self.emptied
    }

    pub(crate) fn folder_copies(&self) -> &BTreeSet<(PathBuf, PathBuf)> {
        &self.folder_copies
    }

    pub(crate) fn subject(&self) -> Option<&Path> {
        self.subject.as_deref()
    }

    pub(crate) fn target(&self) -> Option<&Path> {
        self.target.as_deref()
    }

    pub(crate) fn units(&self) -> &[PathBuf] {
        &self.units
    }

    /// Changes where things go, and nothing about what goes or which file stands in for it.
    pub(crate) fn amend(&mut self, amendments: Amendments) {
        for (at, destination) in amendments.destinations {
            self.steps[at].destination = Some(destination);
        }
        self.follow_moving_keepers();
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

    /// A keeper that is saved first is compared, and later looked for, where it has arrived.
    fn follow_moving_keepers(&mut self) {
        if self.subject.is_none() {
            return;
        }
        let mut arrivals = foldhash::HashMap::<&Path, &Path>::default();
        for step in &mut self.steps {
            if let Some(destination) = &step.destination {
                arrivals.insert(&step.path, destination);
            } else if let Basis::Copy { keeper, .. } = &mut step.basis
                && let Some(&arrived) = arrivals.get(&**keeper)
            {
                *keeper = arrived.into();
            }
        }
    }

    /// Whether writing to this path would touch a file that goes, stays or arrives.
    pub(crate) fn involves(&self, path: &Path) -> bool {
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

    /// The files that go, not counting their sidecars, and the space that all of it gives back.
    pub fn promise(&self) -> Tally {
        let tally = |step: &Step| match step.basis {
            Basis::Unique | Basis::Notes(_) => Tally::default(),
            Basis::Sidecar { .. } => Tally {
                files: 0,
                bytes: step.frees,
            },
            _ => Tally::file(step.frees),
        };
        self.steps.iter().map(tally).sum()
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
