//! What can be done to a copy, and what came of it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Skip;

/// The user's choice for the copies that go.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Trash,
    Delete,
    Hardlink,
    Reflink,
    Symlink {
        absolute: bool,
    },
    Move {
        to: PathBuf,
    },
}

impl Action {
    pub fn operation(&self) -> Operation {
        match self {
            Self::Trash => Operation::Trash,
            Self::Delete => Operation::Delete,
            Self::Hardlink => Operation::Hardlink,
            Self::Reflink => Operation::Reflink,
            Self::Symlink { .. } => Operation::Symlink,
            Self::Move { .. } => Operation::Move,
        }
    }
}

/// One recorded change. The journal stores these by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Trash = 0,
    Delete = 1,
    Hardlink = 2,
    Reflink = 3,
    Symlink = 4,
    Move = 5,
    /// A move of something that has no copy.
    Save = 6,
    RemoveFolder = 7,
    MakeFolder = 8,
}

impl Operation {
    pub const ALL: [Self; 9] = {
        use Operation::*;
        [
            Trash,
            Delete,
            Hardlink,
            Reflink,
            Symlink,
            Move,
            Save,
            RemoveFolder,
            MakeFolder,
        ]
    };

    pub fn is_on_folder(self) -> bool {
        matches!(self, Self::RemoveFolder | Self::MakeFolder)
    }

    /// Whether the name is gone afterwards, rather than standing for the kept copy.
    pub fn removes_name(self) -> bool {
        matches!(
            self,
            Self::Trash | Self::Delete | Self::Move | Self::Save | Self::RemoveFolder
        )
    }

    /// "Move 3 copies to the Trash".
    pub fn order(self, what: &str) -> String {
        let (verb, _, rest) = self.words();
        format!("{verb} {what}{rest}")
    }

    /// "Moved 3 files to the Trash".
    pub fn deed(self, what: &str) -> String {
        let (_, verb, rest) = self.words();
        format!("{verb} {what}{rest}")
    }

    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Trash => ("Move", "Moved", " to the Trash"),
            Self::Delete => ("Delete", "Deleted", " permanently"),
            Self::Hardlink => ("Replace", "Replaced", " with hard links"),
            Self::Reflink => ("Replace", "Replaced", " with clones"),
            Self::Symlink => ("Replace", "Replaced", " with symbolic links"),
            Self::Move => ("Move", "Moved", " to another folder"),
            Self::Save => ("Save", "Saved", ""),
            Self::RemoveFolder => ("Remove", "Removed", ""),
            Self::MakeFolder => ("Make", "Made", ""),
        }
    }
}

/// The checked result for one file or folder.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub path: PathBuf,
    pub operation: Operation,
    pub size: u64,
    pub freed: u64,
    pub result: Result<(), Skip>,
    /// On a step that worked, but not in every detail.
    pub remark: Option<String>,
}
