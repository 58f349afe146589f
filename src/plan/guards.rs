//! Which folders of a tree are protected.

use std::collections::HashSet;

use crate::model::{DirId, Identity, Tree};

#[derive(Clone, Debug, Default)]
pub(crate) struct Guards {
    protected: Vec<bool>,
}

impl Guards {
    /// Protection goes by identity, so it holds under whatever path a folder was reached.
    pub(crate) fn new(tree: &Tree, protected: &HashSet<Identity>) -> Self {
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

    pub(crate) fn protects(&self, dir: DirId) -> bool {
        self.protected.get(dir.index()) == Some(&true)
    }
}
