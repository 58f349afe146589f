//! Which files must not go, and which should only go if the user ticks them.

use std::collections::HashSet;

use crate::model::{DirId, FileId, Identity, Replica, Role, Tree, Zone};

/// Why a file is not marked automatically, from the firmest reason to the mildest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    Protected,
    Sealed,
    AppData,
    WorkTree,
    LinkTarget,
    /// It only goes together with its companions.
    Companion,
}

impl Hold {
    /// Not even a tick removes it.
    pub fn is_firm(self) -> bool {
        self <= Self::Sealed
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Protected => "protected",
            Self::Sealed => "part of a bundle or repository",
            Self::AppData => "a program's data",
            Self::WorkTree => "in a project",
            Self::LinkTarget => "a link points to it",
            Self::Companion => "has companion files",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Guards {
    protected: Vec<bool>,
}

impl Guards {
    /// Protection goes by identity, so it holds under whatever path a folder was reached.
    pub fn new(tree: &Tree, protected: &HashSet<Identity>) -> Self {
        Self {
            protected: tree.inherit(|id, above| {
                above == Some(&true) || protected.contains(&tree.dir(id).identity)
            }),
        }
    }

    /// These folders too, but not those below them.
    pub(crate) fn also_protecting(mut self, dirs: &[DirId]) -> Self {
        for dir in dirs {
            self.protected[dir.index()] = true;
        }
        self
    }

    pub fn protects(&self, dir: DirId) -> bool {
        self.protected.get(dir.index()) == Some(&true)
    }

    pub fn hold_on_name(&self, tree: &Tree, file: FileId) -> Option<Hold> {
        let entry = tree.file(file);
        match tree.zone(file) {
            _ if self.protects(tree.dir_of(file)) => Some(Hold::Protected),
            Zone::Sealed => Some(Hold::Sealed),
            Zone::AppData => Some(Hold::AppData),
            Zone::WorkTree => Some(Hold::WorkTree),
            Zone::Plain if tree.link_targets.contains(&entry.identity) => Some(Hold::LinkTarget),
            Zone::Plain => (entry.role == Role::Accompanied).then_some(Hold::Companion),
        }
    }

    /// The firmest hold on any of its names.
    pub fn hold(&self, tree: &Tree, replica: Replica) -> Option<Hold> {
        replica
            .names()
            .iter()
            .filter_map(|&name| self.hold_on_name(tree, name))
            .min()
    }

    pub fn forbids(&self, tree: &Tree, replica: Replica) -> bool {
        self.hold(tree, replica).is_some_and(Hold::is_firm)
    }
}
