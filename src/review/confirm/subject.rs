//! What a confirmation is about, the choices that are made on it, and the plan that the two make.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::{Error, Result, ReviewError};
use crate::input;
use crate::model::{Action, FileId, FileSet, Operation};
use crate::plan::{Chooser, Inventory, NearCopy, Plan};
use crate::platform::Home;
use crate::review::results::Results;
use crate::review::side_by_side::SideBySide;
use crate::similar::MediaKind;

/// The choices that are made on the confirmation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub operation: Operation,
    /// Where a move goes, as typed.
    pub target: String,
    pub absolute_links: bool,
    pub remove_emptied: bool,
    /// If one is set.
    pub uses_vault: bool,
}

impl Default for Proposal {
    fn default() -> Self {
        Self {
            operation: Operation::Trash,
            target: String::new(),
            absolute_links: false,
            remove_emptied: false,
            uses_vault: true,
        }
    }
}

impl Proposal {
    fn action(&self, home: &Home) -> Result<Action> {
        Ok(match self.operation {
            Operation::Delete => Action::Delete,
            Operation::Hardlink => Action::Hardlink,
            Operation::Reflink => Action::Reflink,
            Operation::Symlink => Action::Symlink {
                absolute: self.absolute_links,
            },
            Operation::Move => Action::Move {
                to: self.target_folder(home)?,
            },
            _ => Action::Trash,
        })
    }

    /// The window has no current folder that a user knows of, so a bare name goes in the home folder.
    fn target_folder(&self, home: &Home) -> Result<PathBuf> {
        if self.target.trim().is_empty() {
            return Err(ReviewError::NoTarget.into());
        }
        let typed = input::path(Path::new(&self.target), &home.folder);
        input::future_folder(&home.folder.join(typed), &home.folder)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NearKind {
    Versions(MediaKind),
    Archive,
}

/// What a confirmation is about.
#[derive(Clone)]
pub enum Subject {
    Marks(Arc<FileSet>),
    /// Needed copies, which may share their space and nothing else.
    Clones(Arc<FileSet>),
    Retire(Arc<Inventory>),
    Merge(Arc<SideBySide>),
    Near {
        kind: NearKind,
        copies: Arc<[NearCopy]>,
        /// For each version, the one that it is of and what it is to that.
        labels: Arc<HashMap<FileId, (FileId, String)>>,
        chooser: Arc<Chooser>,
    },
}

impl Subject {
    /// What a version is to its keeper, if that is the one that it was compared with.
    pub(crate) fn label_of(&self, file: FileId, keeper: &Path) -> Option<&str> {
        let Self::Near {
            labels, chooser, ..
        } = self
        else {
            return None;
        };
        let (of, label) = labels.get(&file)?;
        (chooser.tree().path(*of) == keeper).then_some(label)
    }

    /// The one whose files its steps are, if it can be edited.
    pub(super) fn chooser<'a>(&'a self, results: &'a Results) -> &'a Arc<Chooser> {
        match self {
            Self::Near { chooser, .. } => chooser,
            _ => &results.chooser,
        }
    }

    pub(super) fn without(&self, spared: &FileSet) -> Self {
        let mut rest = self.clone();
        if let Self::Near { copies, .. } = &mut rest {
            *copies = copies
                .iter()
                .filter(|it| !spared.contains(it.file))
                .cloned()
                .collect();
        }
        rest
    }

    pub(super) fn plan(
        &self,
        results: Option<&Results>,
        proposal: &Proposal,
        home: &Home,
    ) -> Result<Plan> {
        match self {
            Self::Retire(inventory) => {
                inventory.retire(&proposal.target_folder(home)?, proposal.action(home)?)
            }
            Self::Merge(sides) => sides.merger.plan(proposal.action(home)?),
            Self::Near {
                copies, chooser, ..
            } => {
                let to = match proposal.operation {
                    Operation::Move => Some(proposal.target_folder(home)?),
                    _ => None,
                };
                Ok(Plan::for_near_copies(chooser, copies, to))
            }
            Self::Marks(marks) | Self::Clones(marks) => {
                let results = results.ok_or(Error::Stopped)?;
                let chooser = &results.chooser;
                let action = proposal.action(home)?;
                let hashing = results.findings.algorithm.into();
                let plan =
                    Plan::from_marks(chooser, results.plain_groups(), marks, action, hashing);
                if proposal.remove_emptied {
                    return Ok(plan.removing_emptied_folders(chooser));
                }
                Ok(plan)
            }
        }
    }
}
